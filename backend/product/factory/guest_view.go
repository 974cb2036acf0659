package factory

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// GuestView is all that a factory sees of its task. Like its design, it is copied field by field.
// Its figures are those that the round holds, and its brief's differences are from the confirmed version before.
type GuestView struct {
	product.SharedDesign

	Task    string `json:"task"`
	Factory string `json:"factory"`
	Note    string `json:"note,omitempty"`
	// TakesAnswers is false while the project is paused or being approved.
	TakesAnswers bool                   `json:"takes_answers"`
	Round        product.Round          `json:"round"`
	Revisions    []product.Revision     `json:"revisions"`
	Answers      product.FactoryAnswers `json:"answers"`
	// Quotes are those that the factory entered itself.
	Quotes []product.Quote `json:"quotes"`
}

// GetGuestView returns a guest's task. It is not in the catalogue, since nobody else can call it.
var GetGuestView = action.Define(action.Spec{
	Name: "get_factory_sheet", Title: "查看打样任务", Who: action.Only(action.Guest), Reads: true,
	Description: "Show a factory its sample task.",
}, getGuestView)

func getGuestView(c *action.Call, _ struct{}) (GuestView, error) {
	o, err := guestOrder(c)
	if err != nil {
		return GuestView{}, err
	}
	return o.guestView(c, o.AgreedBrief(), false)
}

// guestView shows the given version of the brief. One that is unconfirmed is left out, unless the studio is rehearsing.
func (o order) guestView(c *action.Call, brief db.Brief, rehearsal bool) (GuestView, error) {
	v, err := o.View(c)
	if err != nil {
		return GuestView{}, err
	}
	s := &GuestView{SharedDesign: v.SharedDesign()}
	if state.Confirmed(brief) || rehearsal {
		s.addBrief(v, brief, o.task)
	}
	if err := s.addModels(v, o.task); err != nil {
		return GuestView{}, err
	}
	if o.task.ID != 0 {
		err = s.addTask(v, o)
	}
	return *s, err
}

func (s *GuestView) addTask(v state.View, o order) error {
	s.Task = o.task.Code()
	s.Factory = o.task.Factory.Name
	s.Note = o.task.Note
	s.TakesAnswers = o.takesAnswers()
	round := v.Round(o.task.Round)
	s.Round = product.Round{
		Number: round.Number, Type: round.Type, BriefVersion: round.HoldsFor(), Status: round.Status, Due: round.Due,
		Figures: seq.Map(round.Figures, product.Figure.Named),
		RoundDetails: product.RoundDetails{
			Variant: round.Variant, Pieces: round.Pieces, Shipped: round.Shipped, Tracking: round.Tracking,
		},
	}
	s.Revisions = seq.Map(o.sentRevisions(), func(row db.Revision) product.Revision { return s.revision(v.Revision(row)) })
	return s.addAnswers(v, o.task)
}

func (s *GuestView) addBrief(v state.View, row db.Brief, t state.Task) {
	v.ShareBrief(&s.SharedDesign, row)
	// A version from before the task is none of this factory's business.
	earlier, ok := seq.Last(v.Briefs, func(b db.Brief) bool { return state.Confirmed(b) && b.Version < row.Version })
	if ok && len(t.Rounds) > 0 && earlier.ID >= t.Rounds[0].BriefID {
		s.Brief.Differences = product.Differences(v.Spec(earlier).ForFactory().Lines(), s.Brief.Lines())
	}
}

func (s *GuestView) addModels(v state.View, t state.Task) error {
	figures := v.Figures
	if t.ID != 0 {
		figures = v.HeldFigures(t.Round)
	}
	deliveries, err := v.UsableDeliveries()
	v.ShareFigures(&s.SharedDesign, figures, deliveries)
	return err
}

func (s *GuestView) revision(r product.Revision) product.Revision {
	shown := product.Revision{
		RevisionDetails: product.RevisionDetails{Part: r.Part, Kind: r.Kind, Wanted: r.Wanted}, ID: r.ID, Number: r.Number,
		Round: r.Round, Figure: r.Figure,
		Text: r.Text, Blocking: r.Blocking, Status: r.Status, Photos: s.ShareUnnamed(r.Photos...),
		Pin: r.Pin, EarlierPins: r.EarlierPins, SentAt: r.SentAt,
	}
	if !r.Status.Settled() { // What is still wrong is for the factory; why a flaw was accepted is not.
		shown.Reason = r.Reason
		shown.JudgedRound = r.JudgedRound
	}
	return shown
}

func (s *GuestView) addAnswers(v state.View, t state.Task) error {
	answers, err := v.Call.DB.FactoryAnswers(v.Call, v.ID)
	if err != nil {
		return err
	}
	quotes, err := v.QuoteRows(v.Call)
	entered := map[int64]bool{}
	for _, row := range answers {
		answer := v.FactoryAnswer(row)
		if answer.Task != s.Task {
			continue
		}
		answer.Files = s.Share(answer.Files...)
		if answer.EnteredBy != "" {
			answer.EnteredBy = "工作室"
		}
		s.Answers.Items = append(s.Answers.Items, answer)
		entered[int64(row.QuoteID)] = answer.EnteredBy == ""
	}
	own := seq.Where(quotes, func(row db.QuotesRow) bool {
		asked := row.Quote.InvitationID != 0 && row.Quote.FactoryID == t.FactoryID
		return (asked || entered[row.Quote.ID]) && (v.Call.Actor.Has(action.Guest) || v.Call.Actor.SeesPrices())
	})
	s.Quotes = v.AmendedQuotes(own, answers)
	return err
}
