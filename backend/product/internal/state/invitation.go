package state

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Invitation is an invitation's row, with the name of its guest.
type Invitation struct {
	db.Invitation
	Guest string
}

// Code is what people type for it.
func (i Invitation) Code() string { return action.KindInvitation.Code(i.ID) }

// Is reports whether it has the purpose.
func (i Invitation) Is(purpose product.Purpose) bool { return i.Purpose == string(purpose) }

// Open reports whether its purpose is still to be served.
func (i Invitation) Open() bool { return i.ID != 0 && i.EndedAt.IsZero() }

// InvitationsFor returns the invitations with one purpose, oldest first.
func (p *Project) InvitationsFor(purpose product.Purpose) []Invitation {
	return seq.Where(p.Invitations, func(i Invitation) bool { return i.Is(purpose) })
}

// InvitationByID returns the zero one if the project has none with that id.
func (p *Project) InvitationByID(id storage.OptionalID) Invitation {
	found, _ := seq.Last(p.Invitations, func(i Invitation) bool { return i.ID == int64(id) })
	return found
}

// CallersInvitation returns the one that let the caller in, or the zero one.
func (p *Project) CallersInvitation(c *action.Call) Invitation {
	found, _ := seq.Last(p.Invitations, func(i Invitation) bool { return i.Code() == c.Actor.Task })
	return found
}

// TakesGuestsWork is false while the project is paused or being approved.
func (p *Project) TakesGuestsWork() bool { return flow.Allows(flow.DeliverModel, p.Stage()) }

var endings = map[product.Purpose]string{
	product.ForModel:  "这次建模已经结束",
	product.ForQuote:  "这次询价已经结束",
	product.ForReview: "这次监修已经结束",
}

// AsGuest locks and returns the project that the caller was invited to for one of the purposes, whether or not it is private.
// It refuses for the stage itself. The runner's own refusal would tell who changed what, and why.
func AsGuest(c *action.Call, purposes ...product.Purpose) (*Project, error) {
	kind, id := action.ParseCode(c.Actor.Task)
	if kind != action.KindInvitation {
		return nil, notThisLink()
	}
	projectID, err := c.DB.ProjectOfInvitation(c, id)
	if err != nil {
		return nil, err
	}
	if err := c.Lock(action.KindProject.Code(projectID)); err != nil {
		return nil, err
	}
	p, err := Load(c, projectID)
	if err != nil {
		return nil, err
	}
	switch invited := p.CallersInvitation(c); {
	case !slices.ContainsFunc(purposes, invited.Is):
		return nil, notThisLink()
	case !invited.Open():
		return nil, action.Forbidden("%s，链接不再有效。有问题请直接联系工作室。", endings[product.Purpose(invited.Purpose)])
	case c.Writes() && !p.TakesGuestsWork():
		return nil, action.Refused("现在暂时不需要答复，请等工作室的消息。")
	}
	return p, nil
}

func notThisLink() error {
	return action.Forbidden("这个链接不能做这件事，有问题请直接联系工作室。")
}

// EndInvitations ends those of the invitations that are open, and returns how many those were.
func EndInvitations(c *action.Call, invitations []Invitation) (int, error) {
	open := seq.Where(invitations, Invitation.Open)
	for _, i := range open {
		if err := c.DB.SetInvitationEnded(c, i.ID, c.Stamp()); err != nil {
			return 0, err
		}
	}
	return len(open), nil
}

// ReopenInvitations takes back the ending of those that a step ended at the given time.
func ReopenInvitations(c *action.Call, invitations []Invitation, endedAt storage.Time) error {
	for _, i := range invitations {
		if i.Open() || !i.EndedAt.Equal(endedAt.Time) {
			continue
		}
		if err := c.DB.SetInvitationEnded(c, i.ID, storage.Time{}); err != nil {
			return err
		}
	}
	return nil
}

// StoredRemark is a licensor's remark as it is stored. A deleted one keeps its number from being used again.
type StoredRemark struct {
	Text    string       `json:"text"`
	Pin     *product.Pin `json:"pin,omitempty"`
	Deleted bool         `json:"deleted,omitempty"`
}

// Invitation shows an invitation, without its link.
func (v View) Invitation(i Invitation) product.Invitation {
	shown := product.Invitation{
		ID: i.Code(), Purpose: product.Purpose(i.Purpose), Guest: i.Guest, Note: i.Note, WithModel: i.WithModel,
		InvitedAt: v.Call.Local(i.CreatedAt), Ended: !i.EndedAt.IsZero(),
		Answer: product.GuestAnswer(i.Answer), Promised: i.Promised, AnsweredAt: v.Call.Local(i.AnsweredAt),
	}
	if !i.Is(product.ForQuote) || v.Call.Actor.SeesPrices() || v.Call.Actor.Task == i.Code() {
		shown.Comment = i.Comment
	}
	if !i.Is(product.ForReview) {
		return shown
	}
	shown.Files = v.Files(asset.Reviewed.Of(i.ID))
	shown.Outdated = v.ReviewIsOutdated(i)
	pictures := slices.Concat(shown.Files, v.Files(asset.ReviewStills.Of(i.ID)))
	for n, stored := range Decode[[]StoredRemark](i.Remarks) {
		remark := product.ReviewRemark{Number: n + 1, Text: stored.Text, Pin: stored.Pin}
		if photo, found := seq.Last(pictures, func(a asset.Asset) bool { return stored.Pin != nil && a.ID == stored.Pin.Photo }); found {
			remark.Photo = &photo
		}
		if !stored.Deleted {
			shown.Remarks = append(shown.Remarks, remark)
		}
	}
	return shown
}

// ReviewIsOutdated reports whether anything that a licensor's sign-off is about has changed since they were asked.
func (p *Project) ReviewIsOutdated(i Invitation) bool {
	return len(p.Basis().changesFrom(Decode[Basis](i.Basis), route.Licensor)) > 0
}
