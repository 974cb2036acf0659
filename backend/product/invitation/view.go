package invitation

import (
	"context"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// Guest returns whom an invitation's link, fresh from [link.Open], lets in. It refuses once the invitation has ended.
func Guest(ctx context.Context, r *action.Runner, l link.Link) (action.Actor, error) {
	guest := action.Actor{Roles: []action.Role{action.Guest}, Task: l.Task}
	err := r.View(ctx, guest, func(c *action.Call) error {
		p, err := state.AsGuest(c, invitable...)
		if err == nil {
			guest.Name = p.CallersInvitation(c).Guest
		}
		return err
	})
	if err != nil {
		return action.Actor{}, err
	}
	return guest, nil
}

// GuestView is all that an invited guest sees. Like its design, it is copied field by field.
type GuestView struct {
	product.SharedDesign

	Invitation product.Invitation `json:"invitation"`
	// TakesAnswers is false while the project is paused or being approved.
	TakesAnswers bool `json:"takes_answers"`
	// Notes are a modeler's own deliveries, and the remarks on those.
	Notes []product.ModelNote `json:"notes,omitempty"`
	// Due is the day by which the studio wants their next delivery.
	Due string `json:"due,omitempty"`
	// Quotes are those that a factory entered through this invitation.
	Quotes []product.Quote `json:"quotes,omitempty"`
}

// GetGuestView returns what the caller was invited to.
var GetGuestView = action.Define(action.Spec{
	Name: "get_invitation", Title: "查看邀请", Who: action.Only(action.Guest), Reads: true,
}, func(c *action.Call, _ struct{}) (GuestView, error) {
	p, err := state.AsGuest(c, invitable...)
	if err != nil {
		return GuestView{}, err
	}
	v, err := p.View(c)
	if err != nil {
		return GuestView{}, err
	}
	return guestView(v, p.CallersInvitation(c))
})

// PreviewInput names an invitation, or the purpose of one that is yet to be made.
type PreviewInput struct {
	product.Input

	Of string `json:"of" label:"给谁看的" jsonschema:"An invitation, such as Y-12, or a purpose: model, quote or review."`
}

// Preview shows the studio what a guest sees, before or after they have a link.
var Preview = action.DefineOn(action.Spec{
	Name: "preview_invitation", Title: "看看对方会看到什么", Who: action.Only(action.Member), Reads: true,
	Description: "Show what a modeler, a factory asked to quote, or a licensor sees through their link.",
}, state.Find, func(c *action.Call, p *state.Project, in PreviewInput) (GuestView, error) {
	invited, found := seq.Last(p.Invitations, func(i state.Invitation) bool { return text.Key(i.Code()) == text.Key(in.Of) })
	if slices.Contains(invitable, product.Purpose(in.Of)) {
		invited = state.Invitation{Invitation: db.Invitation{Purpose: in.Of}, Guest: "对方"}
	} else if !found {
		return GuestView{}, action.NotFound("%s 里没有「%s」。请给邀请的编号，或 model、quote、review。", p.Label(), text.Clip(in.Of, 30)).In("of")
	}
	v, err := p.View(c)
	if err != nil {
		return GuestView{}, err
	}
	return guestView(v, invited)
})

func guestView(v state.View, invited state.Invitation) (GuestView, error) {
	own := v.Invitation(invited)
	s := &GuestView{SharedDesign: v.SharedDesign(), TakesAnswers: v.TakesGuestsWork()}
	s.Invitation = product.Invitation{
		ID: own.ID, Purpose: own.Purpose, Guest: own.Guest, Note: own.Note,
		Answer: own.Answer, Promised: own.Promised, Comment: own.Comment, AnsweredAt: own.AnsweredAt,
	}
	var err error
	switch own.Purpose {
	case product.ForModel:
		s.addForModeler(v, invited)
	case product.ForQuote:
		err = s.addForFactory(v, invited)
	default:
		err = s.addForLicensor(v, own)
	}
	return *s, err
}

func (s *GuestView) addForModeler(v state.View, invited state.Invitation) {
	if brief := v.AgreedBrief(); state.Confirmed(brief) {
		v.ShareBrief(&s.SharedDesign, brief)
		s.Brief.BriefSpec = v.Spec(brief).ForModeler()
		s.Brief.Modeler = "" // It may name someone else.
	}
	v.ShareFigures(&s.SharedDesign, v.Figures, nil)
	s.Due = v.ModelDue(invited)
	for _, row := range v.NotesFor(invited) {
		note := v.ModelNote(row)
		shown := product.ModelNote{
			Delivery: note.Delivery, Number: note.Number, About: note.About, Text: note.Text, Figure: note.Figure, Pin: note.Pin,
			Current: note.Current, CreatedAt: note.CreatedAt, Verdict: note.Verdict, ReworkDue: note.ReworkDue,
			Open: note.Open, Answer: note.Answer, AnswerNote: note.AnswerNote,
		}
		if note.Delivery {
			shown.Files = s.Share(note.Files...)
			shown.Size = product.CheckSize(note.Files, s.sizeOf(note.Figure))
		} else {
			shown.Files = s.ShareUnnamed(note.Files...)
		}
		s.Notes = append(s.Notes, shown)
	}
}

// sizeOf is what the guest has been told, which a draft of the brief may differ from.
func (s *GuestView) sizeOf(figure string) string {
	if named, found := seq.Last(s.Figures, func(f product.Figure) bool { return f.Name == figure && f.Size != "" }); found {
		return named.Size
	}
	return s.Brief.Size
}

func (s *GuestView) addForFactory(v state.View, invited state.Invitation) (err error) {
	if brief := v.AgreedBrief(); state.Confirmed(brief) {
		v.ShareBrief(&s.SharedDesign, brief)
	}
	var models []db.ModelNote
	if invited.WithModel {
		if models, err = v.UsableDeliveries(); err != nil {
			return err
		}
	}
	v.ShareFigures(&s.SharedDesign, v.Figures, models)
	if invited.ID == 0 || !v.Call.Actor.Has(action.Guest) && !v.Call.Actor.SeesPrices() {
		return nil
	}
	quotes, err := v.QuoteRows(v.Call)
	s.Quotes = v.AmendedQuotes(seq.Where(quotes, func(row db.QuotesRow) bool { return int64(row.Quote.InvitationID) == invited.ID }), nil)
	return err
}

func (s *GuestView) addForLicensor(v state.View, own product.Invitation) (err error) {
	if own.ID == "" {
		own.Files, err = reviewable(v)
	}
	for _, file := range own.Files {
		s.Invitation.Files = append(s.Invitation.Files, s.Share(file.Nameless())...)
	}
	for _, remark := range own.Remarks {
		if remark.Photo != nil {
			remark.Photo = &s.ShareUnnamed(*remark.Photo)[0]
		}
		s.Invitation.Remarks = append(s.Invitation.Remarks, remark)
	}
	return err
}
