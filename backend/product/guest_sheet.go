package product

import (
	"context"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// Sheet is all that a factory sees of its task. Each part is copied field by field,
// so a field that a record gains later stays inside the studio until it is listed here.
type Sheet struct {
	Task    string `json:"task"`
	Product string `json:"product"`
	Factory string `json:"factory"`
	Note    string `json:"note,omitempty"`
	// TakesAnswers is false while the project is paused or being approved.
	TakesAnswers bool `json:"takes_answers"`

	// Brief is the latest confirmed version, and its Differences are from the confirmed one before.
	// Its Version is 0 while none is confirmed.
	Brief     Brief          `json:"brief"`
	Models    []asset.Asset  `json:"models"`
	Round     Round          `json:"round"`
	Revisions []Revision     `json:"revisions"`
	Answers   FactoryAnswers `json:"answers"`
	// Quotes are those that the factory entered itself.
	Quotes []Quote `json:"quotes"`
	// Withheld counts the files that are left out, because they may hold a position that cannot be removed.
	Withheld int `json:"withheld,omitempty"`

	files []asset.Asset
}

// GetSheet returns a guest's task. It is not in the catalogue, since nobody else can call it.
var GetSheet = action.Define(action.Spec{
	Name: "get_factory_sheet", Title: "查看打样任务", Who: action.Only(action.Guest), Reads: true,
	Description: "Show a factory its sample task.",
}, getSheet)

// OpenGuestFile returns a file that is on the guest's sheet, or that it has uploaded.
func OpenGuestFile(
	ctx context.Context, r *action.Runner, library *asset.Library, guest action.Actor, code string, variant asset.Variant,
) (*asset.File, error) {
	sheet, err := GetSheet.Read(ctx, r, guest, struct{}{})
	if err != nil {
		return nil, err
	}
	file, err := library.OpenForGuest(ctx, guest, sheet.files, code, variant)
	if err != nil {
		return nil, err
	}
	if shown, ok := last(sheet.files, func(a asset.Asset) bool { return a.ID == code }); ok && shown.IsPicture() {
		file.Name = unnamed(shown).Name
	}
	return file, nil
}

func getSheet(c *action.Call, _ struct{}) (Sheet, error) {
	o, err := guestOrder(c)
	if err != nil {
		return Sheet{}, err
	}
	return o.sheet(c, o.agreedBrief(), false)
}

// sheet shows the given version of the brief. One that is unconfirmed is left out, unless the studio is rehearsing.
func (o order) sheet(c *action.Call, brief db.Brief, rehearsal bool) (Sheet, error) {
	v, err := o.view(c)
	if err != nil {
		return Sheet{}, err
	}
	s := &Sheet{Product: o.Title}
	if confirmed(brief) || rehearsal {
		s.addBrief(v, brief, o.task)
	}
	if err := s.addModels(v); err != nil {
		return Sheet{}, err
	}
	if o.task.ID != 0 {
		err = s.addTask(v, o)
	}
	return *s, err
}

func (s *Sheet) addTask(v view, o order) error {
	s.Task = o.task.code()
	s.Factory = o.task.factory.Name
	s.Note = o.task.Note
	s.TakesAnswers = o.takesAnswers()
	round := v.round(o.task.round)
	s.Round = Round{
		Number: round.Number, Type: round.Type, BriefVersion: round.HoldsFor(), Status: round.Status, Due: round.Due,
		RoundDetails: RoundDetails{
			Variant: round.Variant, Pieces: round.Pieces, Shipped: round.Shipped, Tracking: round.Tracking,
		},
	}
	s.Revisions = each(o.sentRevisions(), func(row db.Revision) Revision { return s.revision(v.revision(row)) })
	return s.addAnswers(v)
}

// share notes the files as the guest's to open, and returns those that it can have.
func (s *Sheet) share(files ...asset.Asset) []asset.Asset {
	fit := where(files, asset.Asset.FitForGuests)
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

func (s *Sheet) addBrief(v view, row db.Brief, t task) {
	brief := v.brief(row.ID)
	s.Brief = Brief{BriefSpec: brief.ForFactory(), Version: brief.Version, Confirmed: true, ConfirmedAt: brief.ConfirmedAt}
	if brief.Concept != nil {
		s.Brief.Concept = &Concept{Image: unnamed(brief.Concept.Image), AIMade: brief.Concept.AIMade}
		s.share(s.Brief.Concept.Image)
	}
	// A version from before the task is none of this factory's business.
	earlier, ok := last(v.briefs, func(b db.Brief) bool { return confirmed(b) && b.Version < row.Version })
	if ok && len(t.rounds) > 0 && earlier.ID >= t.rounds[0].BriefID {
		s.Brief.Differences = differences(v.spec(earlier).ForFactory().Lines(), s.Brief.Lines())
	}
}

// addModels adds the latest accepted delivery, or else the latest that awaits a verdict, but none made for an earlier concept.
func (s *Sheet) addModels(v view) error {
	history, err := v.c.DB.HistorySince(v.c, v.Code(), 0)
	chosen, _ := last(history, func(event db.History) bool {
		return event.FromStage == string(flow.Concept) && event.ToStage == string(flow.Modeling)
	})
	deliveries := where(v.modelNotes, func(row db.ModelNote) bool {
		return row.Delivery && row.Verdict != string(ModelSentBack) && !row.CreatedAt.Before(chosen.CreatedAt.Time)
	})
	deliveries = prefer(deliveries, func(row db.ModelNote) bool { return row.Verdict == string(ModelAccepted) })
	if len(deliveries) > 0 {
		s.Models = s.share(v.files(asset.Models.Of(deliveries[len(deliveries)-1].ID))...)
	}
	return err
}

func (s *Sheet) revision(r Revision) Revision {
	shown := Revision{
		RevisionDetails: RevisionDetails{Part: r.Part, Kind: r.Kind, Wanted: r.Wanted}, ID: r.ID, Number: r.Number, Round: r.Round,
		Text: r.Text, Blocking: r.Blocking, Status: r.Status, Photos: s.share(each(r.Photos, unnamed)...),
		Pin: r.Pin, SentAt: r.SentAt,
	}
	if !r.Status.Settled() { // What is still wrong is for the factory; why a flaw was accepted is not.
		shown.Reason, shown.JudgedRound = r.Reason, r.JudgedRound
	}
	return shown
}

func (s *Sheet) addAnswers(v view) error {
	answers, err := v.c.DB.FactoryAnswers(v.c, v.ID)
	if err != nil {
		return err
	}
	quotes, err := v.quoteRows(v.c)
	var own []db.QuotesRow
	for _, row := range answers {
		answer := v.factoryAnswer(row)
		if answer.Task != s.Task {
			continue
		}
		if answer.Files = s.share(answer.Files...); answer.EnteredBy != "" {
			answer.EnteredBy = "工作室"
		}
		s.Answers.Items = append(s.Answers.Items, answer)
		i := slices.IndexFunc(quotes, func(q db.QuotesRow) bool { return q.Quote.ID == int64(row.QuoteID) })
		if i >= 0 && answer.EnteredBy == "" && (v.c.Actor.Has(action.Guest) || v.c.Actor.SeesPrices()) {
			own = append(own, quotes[i])
		}
	}
	s.Quotes = v.amendedQuotes(own, answers)
	return err
}
