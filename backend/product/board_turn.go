package product

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// Party is a side that can have the ball.
type Party string

// The parties.
const (
	PartyStudio   Party = "studio"
	PartyModeler  Party = "modeler"
	PartyFactory  Party = "factory"
	PartyCourier  Party = "courier"
	PartyApprover Party = "approver"
)

// Parties lists every party, in the order that a product meets them.
func Parties() []Party {
	return []Party{PartyStudio, PartyModeler, PartyFactory, PartyCourier, PartyApprover}
}

// Label is the party's Chinese name, or "" if it is none.
func (p Party) Label() string {
	return map[Party]string{PartyStudio: "我们", PartyModeler: "建模师", PartyFactory: "工厂", PartyCourier: "快递", PartyApprover: "审批人"}[p]
}

// turn says who has the ball in a project, and since when. The zero turn is that of a paused or closed one.
type turn struct {
	party Party
	words string
	// role must act, besides the owner. It is empty while the studio can only wait.
	role  action.Role
	page  link.Page
	since time.Time
	// due is the date by which the party has to deliver, if there is one.
	due string
}

// standing is a project with the latest of each record that decides whose turn it is.
type standing struct{ *db.Standing }

// loadStandings returns those of the projects that exist, in the order of the ids.
func loadStandings(c *action.Call, ids []int64) ([]standing, error) {
	rows, err := c.DB.Standings(c, ids)
	return each(rows, func(row *db.Standing) standing { return standing{row} }), err
}

func (s standing) turn(c *action.Call, today string) turn {
	switch stage := flow.Stage(s.Project.Stage); {
	case stage == flow.Collecting:
		return turn{party: PartyStudio, words: "等出图", role: action.Designer, page: link.ImageReview}
	case stage == flow.Concept:
		return turn{party: PartyStudio, words: "等选定方案", role: action.Designer, page: link.ImageReview}
	case stage == flow.Approval:
		t := turn{party: PartyApprover, words: "等审批", page: link.ApprovalReview}
		if n := len(s.Decisions); n > 0 {
			t.since = s.Decisions[n-1].CreatedAt.Time
		}
		return t
	case stage != flow.Modeling && stage != flow.Sampling:
		return turn{page: link.ProgressBoard}
	case s.Brief.ProjectID == 0:
		return turn{party: PartyStudio, words: "等写建模需求单", role: action.Modeler, page: link.ModelBrief}
	case s.Brief.ConfirmedAt.IsZero() && !s.sampledAhead():
		return turn{party: PartyStudio, words: "等确认建模需求单", role: action.Modeler, page: link.ModelBrief, since: s.Brief.CreatedAt.Time}
	case stage == flow.Modeling:
		return s.modelTurn(c)
	case len(s.Rounds) == 0:
		return orderSamples(s.Brief.ConfirmedAt.Time)
	}
	// With several factories, the one that most needs the studio speaks for the project.
	return slices.MinFunc(each(s.Rounds, func(row db.CurrentRound) turn { return s.roundTurn(c, row, today) }), func(a, b turn) int {
		return cmp.Or(cmp.Compare(a.patience(today), b.patience(today)), cmp.Compare(cmp.Or(a.due, "~"), cmp.Or(b.due, "~")))
	})
}

// sampledAhead reports whether a sample is under way on the first brief, as in a project that was entered at sampling.
func (s standing) sampledAhead() bool {
	underWay := func(row db.CurrentRound) bool { return undecided(row.Round) }
	return s.Brief.Version == 1 && slices.ContainsFunc(s.Rounds, underWay)
}

func orderSamples(since time.Time) turn {
	return turn{party: PartyStudio, words: "等下打样任务", role: action.Buyer, page: link.SampleFeedback, since: since}
}

// modelTurn waits for a model only if the brief says who makes it or by when: a flat product has none.
func (s standing) modelTurn(c *action.Call) turn {
	spec := decode[BriefSpec](s.Brief.Spec)
	modeling := turn{
		party: PartyModeler, words: "等交付模型", role: action.Modeler, page: link.ModelBrief,
		since: s.Brief.ConfirmedAt.Time, due: spec.Due,
	}
	switch delivered := s.Delivery.ProjectID != 0; {
	case !delivered && spec.Modeler == "" && spec.Due == "":
		return orderSamples(s.Brief.ConfirmedAt.Time)
	case !delivered:
		return modeling
	case s.deliveryOutdated():
	case ModelVerdict(s.Delivery.Verdict) == ModelSentBack:
		modeling.words = "等修改模型"
		modeling.since = s.Delivery.DecidedAt.Time
		modeling.due = cmp.Or(s.Delivery.ReworkDue, spec.Due)
	case ModelVerdict(s.Delivery.Verdict) == ModelAccepted:
		return orderSamples(s.Delivery.DecidedAt.Time)
	default:
		return turn{party: PartyStudio, words: "模型到了，等验收", role: action.Designer, page: link.ModelBrief, since: s.Delivery.CreatedAt.Time}
	}
	// A date that had passed when the rework began was for an earlier delivery.
	if modeling.due < dateAt(c, modeling.since) {
		modeling.due = ""
	}
	return modeling
}

// deliveryOutdated reports whether a newer brief asks for another model. A delivery that was never judged
// still waits for that, unless the project has been on and come back.
func (s standing) deliveryOutdated() bool {
	if s.Delivery.DecidedAt.IsZero() {
		return s.Delivery.BriefID != s.Brief.ID && s.Delivery.CreatedAt.Before(s.Project.MovedAt.Time)
	}
	return s.Delivery.DecidedAt.Before(s.Brief.ConfirmedAt.Time)
}

func (s standing) roundTurn(c *action.Call, row db.CurrentRound, today string) turn {
	round, details := row.Round, decode[RoundDetails](row.Round.Details)
	t := turn{party: PartyStudio, role: action.Buyer, page: link.SampleFeedback, since: round.DecidedAt.Time}
	switch status := RoundStatus(round.Status); {
	case status == Passed && round.SignOff && !round.Superseded && briefOf(round) != s.Brief.ID:
		t.words = "需求单改版了，等沿用样品或再打一轮"
	case status == Passed && round.SignOff && !round.Superseded:
		t.words, t.role = "样品已通过，等提交审批", action.Manager
	case !undecided(round) || round.Superseded:
		t.words = "等安排下一轮打样"
	case status == Received:
		t.words, t.since = "样品到了，等验样", round.ReceivedAt.Time
	case details.Shipped != "" || details.Tracking != "":
		shipped, _ := time.ParseInLocation(time.DateOnly, details.Shipped, c.Site.Zone)
		t.party, t.words, t.role, t.since, t.due = PartyCourier, row.Factory+" 的样品已寄出", "", cmp.Or(shipped, round.CreatedAt.Time), round.Due
	default:
		t.party, t.words, t.role, t.since, t.due = PartyFactory, "等 "+row.Factory+" 出样", "", round.CreatedAt.Time, round.Due
	}
	if t.party == PartyFactory && t.due == "" {
		t.words = "等定 " + row.Factory + " 的交期"
		t.role = action.Buyer
	}
	if t.late(today) && t.party == PartyFactory {
		t.words, t.role = fmt.Sprintf("%s 逾期 %d 天，等催样", row.Factory, daysSince(c, t.due)), action.Buyer
	}
	return t
}

// patience ranks a late sample before work for the studio, and that before plain waiting.
func (t turn) patience(today string) int {
	return slices.Index([]bool{t.late(today), t.role != "", true}, true)
}

func (t turn) late(today string) bool { return t.due != "" && t.due < today }
