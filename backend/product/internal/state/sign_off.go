package state

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// SignOffTopic makes a form about one kind of sign-off stale.
func SignOffTopic(kind route.SignOff) action.Topic { return action.Topic("sign-off " + kind) }

// SignOff is how one kind of sign-off stands in a project.
type SignOff struct {
	Kind     route.SignOff
	Required bool
	// Row is the latest request or waiver that was neither withdrawn nor voided, or the zero row.
	Row db.SignOffRequest
	// Changes says what has put the row out of date.
	Changes []string
}

// Is reports whether the row has the status, and is not out of date.
func (s SignOff) Is(status product.ApprovalStatus) bool {
	return s.Row.Status == string(status) && len(s.Changes) == 0
}

// Pending reports whether it waits for a signature that could still be given.
func (s SignOff) Pending() bool { return s.Is(product.Pending) }

// Holds reports whether final approval can rest on it.
func (s SignOff) Holds() bool { return s.Is(product.Approved) || s.Is(product.Excused) }

// Wanted reports whether someone has yet to ask for it, or to waive it.
func (s SignOff) Wanted() bool { return s.Required && !s.Holds() && !s.Pending() }

// newSignOffs returns each kind in order. The route says which a project needs.
func newSignOffs(rows []db.SignOffRequest, routed []route.SignOff, now Basis) []SignOff {
	return seq.Map(route.SignOffs(), func(kind route.SignOff) SignOff {
		s := SignOff{Kind: kind, Required: slices.Contains(routed, kind) && (kind != route.Licensor || now.namesLicensor())}
		s.Row, _ = seq.Last(rows, func(row db.SignOffRequest) bool { return row.Kind == string(kind) && counts(row) })
		if s.Row.ID != 0 && s.Row.Status != string(product.Rejected) {
			s.Changes = now.changesFrom(Decode[Basis](s.Row.Basis), kind)
		}
		return s
	})
}

func counts(row db.SignOffRequest) bool {
	return row.Status != string(product.Withdrawn) && row.Status != string(product.Voided)
}

// AllSignOffs returns how each kind of sign-off stands.
func (p *Project) AllSignOffs() []SignOff {
	return newSignOffs(p.SignOffs, p.routedSignOffs, p.Basis())
}

// SignOff returns how a kind of sign-off stands.
func (p *Project) SignOff(kind route.SignOff) SignOff {
	return p.AllSignOffs()[slices.Index(route.SignOffs(), kind)]
}

// loadSignOffs reads what only a project with a kind, or with a sign-off, has.
func (p *Project) loadSignOffs(c *action.Call) (err error) {
	if len(p.SignOffs) > 0 {
		Read(c, &err, &p.payees, c.DB.SignOffPayees, p.ID)
	}
	if err != nil || p.Kind() == "" {
		return err
	}
	r, err := p.LoadRoute(c)
	p.routedSignOffs = r.SignOffs
	return err
}

// SignOffBallot returns the state of a request's signing. It has one level.
func SignOffBallot(row db.SignOffRequest, roster team.Roster) Ballot {
	var decisions []db.ApprovalDecision
	if row.DecidedBy != 0 {
		decisions = []db.ApprovalDecision{{
			Level: 1, UserID: int64(row.DecidedBy), Approved: row.Status == string(product.Approved),
			Comment: row.Comment, CreatedAt: row.DecidedAt,
		}}
	}
	return NewBallot(db.Approval{Chain: row.Chain, HandOvers: row.HandOvers, SubmittedBy: row.RequestedBy}, roster, decisions)
}

// WaitsFor reports whether it is the user's turn to sign it.
func (s SignOff) WaitsFor(roster team.Roster, userID int64) bool {
	return s.Pending() && slices.Contains(SignOffBallot(s.Row, roster).WaitingFor(), userID)
}

// SignOffCall is the notice for those who can sign a request.
func (p *Project) SignOffCall(b Ballot) notice.Notice {
	return p.News(notice.ApprovalWaiting, link.SignOffs, "%s 申请的%s等你审批", p.NameOf(b.Submitter), b.Levels[0].Name)
}

func signOffLabels(all []SignOff) string {
	return strings.Join(seq.Map(all, func(s SignOff) string { return s.Kind.Label() }), "、")
}

// checkSignedOff refuses while a required sign-off is missing, or any still waits for its approver.
func (p *Project) checkSignedOff() error {
	var lacks []string
	for _, s := range p.AllSignOffs() {
		switch {
		case s.Pending():
			lacks = append(lacks, s.Kind.Title()+"还在等审批")
		case !s.Wanted():
		case s.Row.ID == 0:
			lacks = append(lacks, s.Kind.Title()+"还没有申请")
		case s.Is(product.Rejected):
			lacks = append(lacks, s.Kind.Title()+"被打回了")
		default:
			lacks = append(lacks, s.Kind.Title()+"已过时"+Because(strings.Join(s.Changes, "，")))
		}
	}
	if len(lacks) == 0 {
		return nil
	}
	return action.Refused("%s 的%s。请先办好签核再提交最终审批；确实不需要的，负责人可以写明原因免签。", p.Label(), strings.Join(lacks, "，")).
		Hinting("See get_sign_offs, request_sign_off and waive_sign_off.")
}

// ReportOutdatedSignOffs says which sign-offs the call's writes have put out of date, and tells those who relied on them.
func (p *Project) ReportOutdatedSignOffs(c *action.Call) error {
	if len(p.SignOffs) == 0 {
		return nil
	}
	now, err := p.Latest(c)
	if err != nil {
		return err
	}
	for _, before := range p.AllSignOffs() {
		changes := now.SignOff(before.Kind).Changes
		if len(changes) == 0 || len(before.Changes) > 0 {
			continue
		}
		what := before.Kind.Title() + "已过时" + Because(strings.Join(changes, "，")) + "，需要重新申请"
		c.RecordEvent(action.Event{Subject: p.Code(), Topic: SignOffTopic(before.Kind), Summary: what})
		if !c.Actor.Has(action.Guest) {
			c.Say("%s", what)
		}
		news := p.News(notice.ApprovalDecided, link.SignOffs, "%s", what)
		if err := news.Tell(c, p.OwnerID, before.Row.RequestedBy); err != nil {
			return err
		}
	}
	return nil
}
