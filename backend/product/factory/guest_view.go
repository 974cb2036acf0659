package factory

import (
	"context"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// GuestView is all that a factory sees of its task. Each part is copied field by field,
// so a field that a record gains later stays inside the studio until it is listed here.
type GuestView struct {
	Task    string     `json:"task"`
	Product string     `json:"product"`
	Kind    route.Kind `json:"kind,omitempty"`
	Factory string     `json:"factory"`
	Note    string     `json:"note,omitempty"`
	// TakesAnswers is false while the project is paused or being approved.
	TakesAnswers bool `json:"takes_answers"`

	// Brief is the latest confirmed version, and its Differences are from the confirmed one before.
	// Its Version is 0 while none is confirmed.
	Brief     product.Brief          `json:"brief"`
	Models    []asset.Asset          `json:"models"`
	Round     product.Round          `json:"round"`
	Revisions []product.Revision     `json:"revisions"`
	Answers   product.FactoryAnswers `json:"answers"`
	// Figures are those of a series that the round holds. Models holds what was delivered for them all.
	Figures product.Figures `json:"figures,omitempty"`
	// Quotes are those that the factory entered itself.
	Quotes []product.Quote `json:"quotes"`
	// Withheld counts the files that are left out, because they may hold a position that cannot be removed.
	Withheld int `json:"withheld,omitempty"`

	files []asset.Asset
}

// GetGuestView returns a guest's task. It is not in the catalogue, since nobody else can call it.
var GetGuestView = action.Define(action.Spec{
	Name: "get_factory_sheet", Title: "查看打样任务", Who: action.Only(action.Guest), Reads: true,
	Description: "Show a factory its sample task.",
}, getGuestView)

// OpenGuestFile returns a file that is on the guest's sheet, or that it has uploaded.
func OpenGuestFile(
	ctx context.Context, r *action.Runner, library *asset.Library, guest action.Actor, code string, variant asset.Variant,
) (*asset.File, error) {
	sheet, err := GetGuestView.Read(ctx, r, guest, struct{}{})
	if err != nil {
		return nil, err
	}
	file, err := library.OpenForGuest(ctx, guest, sheet.files, code, variant)
	if err != nil {
		return nil, err
	}
	if shown, ok := seq.Last(sheet.files, func(a asset.Asset) bool { return a.ID == code }); ok && shown.IsPicture() {
		file.Name = unnamed(shown).Name
	}
	return file, nil
}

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
	s := &GuestView{Product: o.Title, Kind: v.Kind()}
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
		Figures: seq.Map(round.Figures, namedFigure),
		RoundDetails: product.RoundDetails{
			Variant: round.Variant, Pieces: round.Pieces, Shipped: round.Shipped, Tracking: round.Tracking,
		},
	}
	s.Revisions = seq.Map(o.sentRevisions(), func(row db.Revision) product.Revision { return s.revision(v.Revision(row)) })
	return s.addAnswers(v)
}

// share notes the files as the guest's to open, and returns those that it can have.
func (s *GuestView) share(files ...asset.Asset) []asset.Asset {
	fit := seq.Where(files, asset.Asset.FitForGuests)
	s.files = append(s.files, fit...)
	s.Withheld += len(files) - len(fit)
	return fit
}

// unnamed calls a picture by its code, since the name that a colleague gave it was for colleagues.
func unnamed(file asset.Asset) asset.Asset {
	if file.IsPicture() {
		file.Name = file.ID + ".jpg"
	}
	return file
}

func (s *GuestView) addBrief(v state.View, row db.Brief, t state.Task) {
	brief := v.Brief(row.ID)
	s.Brief = product.Brief{
		BriefSpec: brief.ForFactory(), Version: brief.Version, Confirmed: true, ConfirmedAt: brief.ConfirmedAt,
	}
	if brief.Concept != nil {
		s.Brief.Concept = &product.Concept{Image: unnamed(brief.Concept.Image), AIMade: brief.Concept.AIMade}
		s.share(s.Brief.Concept.Image)
	}
	// A version from before the task is none of this factory's business.
	earlier, ok := seq.Last(v.Briefs, func(b db.Brief) bool { return state.Confirmed(b) && b.Version < row.Version })
	if ok && len(t.Rounds) > 0 && earlier.ID >= t.Rounds[0].BriefID {
		s.Brief.Differences = product.Differences(v.Spec(earlier).ForFactory().Lines(), s.Brief.Lines())
	}
}

// addModels adds the models and the figures, but no model that was sent back or made for an earlier concept.
func (s *GuestView) addModels(v state.View, t state.Task) error {
	history, err := v.Call.DB.HistorySince(v.Call, v.Code(), 0)
	chosen, _ := seq.Last(history, func(event db.History) bool {
		return event.FromStage == string(flow.Concept) && event.ToStage == string(flow.Modeling)
	})
	deliveries := seq.Where(v.ModelNotes, func(row db.ModelNote) bool {
		return row.Delivery && row.Verdict != string(product.ModelSentBack) && !row.CreatedAt.Before(chosen.CreatedAt.Time)
	})
	figures := v.Figures
	if t.ID != 0 {
		figures = v.HeldFigures(t.Round)
	}
	for _, row := range figures {
		s.addFigure(v, row, modelOf(row, deliveries))
	}
	if whole := modelOf(db.Figure{}, deliveries); whole.ID != 0 {
		s.Models = s.share(v.Files(asset.Models.Of(whole.ID))...)
	}
	return err
}

func (s *GuestView) revision(r product.Revision) product.Revision {
	shown := product.Revision{
		RevisionDetails: product.RevisionDetails{Part: r.Part, Kind: r.Kind, Wanted: r.Wanted}, ID: r.ID, Number: r.Number,
		Round: r.Round, Figure: r.Figure,
		Text: r.Text, Blocking: r.Blocking, Status: r.Status, Photos: s.share(seq.Map(r.Photos, unnamed)...),
		Pin: r.Pin, SentAt: r.SentAt,
	}
	if !r.Status.Settled() { // What is still wrong is for the factory; why a flaw was accepted is not.
		shown.Reason = r.Reason
		shown.JudgedRound = r.JudgedRound
	}
	return shown
}

func (s *GuestView) addAnswers(v state.View) error {
	answers, err := v.Call.DB.FactoryAnswers(v.Call, v.ID)
	if err != nil {
		return err
	}
	quotes, err := v.QuoteRows(v.Call)
	var own []db.QuotesRow
	for _, row := range answers {
		answer := v.FactoryAnswer(row)
		if answer.Task != s.Task {
			continue
		}
		answer.Files = s.share(answer.Files...)
		if answer.EnteredBy != "" {
			answer.EnteredBy = "工作室"
		}
		s.Answers.Items = append(s.Answers.Items, answer)
		i := slices.IndexFunc(quotes, func(q db.QuotesRow) bool { return q.Quote.ID == int64(row.QuoteID) })
		if i >= 0 && answer.EnteredBy == "" && (v.Call.Actor.Has(action.Guest) || v.Call.Actor.SeesPrices()) {
			own = append(own, quotes[i])
		}
	}
	s.Quotes = v.AmendedQuotes(own, answers)
	return err
}
