package product

import (
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const topicBrief action.Topic = "brief"

// Brief is one version of a modeling brief. Once anything is based on its confirmation, it never changes.
type Brief struct {
	BriefSpec

	Version int      `json:"version"`
	Concept *Concept `json:"concept,omitempty"`
	// Changed holds the labels of the fields that differ from the version before.
	Changed []string `json:"changed,omitempty"`
	// Differences holds the same fields with their old and new text, after the concept if that was replaced.
	Differences []Difference `json:"differences,omitempty"`
	CarriedIn   bool         `json:"carried_in,omitempty"`
	Confirmed   bool         `json:"confirmed"`
	ConfirmedBy string       `json:"confirmed_by,omitempty"`
	ConfirmedAt time.Time    `json:"confirmed_at,omitzero"`
}

func (v view) brief(id int64) Brief {
	row := v.briefRow(id)
	brief := Brief{
		BriefSpec: v.spec(row), Version: int(row.Version), CarriedIn: row.CarriedIn,
		Confirmed: confirmed(row), ConfirmedBy: v.name(int64(row.ConfirmedBy)), ConfirmedAt: v.c.Local(row.ConfirmedAt),
	}
	if row.ConceptID != 0 {
		brief.Concept = new(v.concept(int64(row.ConceptID)))
	}
	if earlier, ok := last(v.briefs, func(b db.Brief) bool { return b.Version < row.Version && !b.Discarded }); ok {
		brief.Changed = brief.changesFrom(v.spec(earlier))
		brief.Differences = v.briefDifferences(earlier, row)
	}
	return brief
}

// spec is what a version says to this reader.
func (v view) spec(row db.Brief) BriefSpec {
	spec := decode[BriefSpec](row.Spec)
	if !v.showsCostTo(v.c.Actor) {
		spec.TargetCost = ""
	}
	return spec
}

// showsCostTo reports whether the actor may read and set the target cost, which is a price.
func (p *project) showsCostTo(actor action.Actor) bool { return actor.SeesPrices() || p.OwnedBy(actor) }

func confirmed(brief db.Brief) bool { return !brief.ConfirmedAt.IsZero() }

func (p *project) briefRow(id int64) db.Brief {
	row, _ := last(p.briefs, func(b db.Brief) bool { return b.ID == id })
	return row
}

// currentBrief is the latest version, confirmed or not.
func (p *project) currentBrief() (db.Brief, bool) {
	return last(p.briefs, func(b db.Brief) bool { return !b.Discarded })
}

// agreedBrief is the version that factories work to: the latest confirmed one.
// A project that was entered at sampling may have none yet, and then it is the draft.
func (p *project) agreedBrief() db.Brief {
	if agreed, ok := last(p.briefs, confirmed); ok {
		return agreed
	}
	draft, _ := p.currentBrief()
	return draft
}

// needBrief is currentBrief for a verb that cannot do without one.
func (p *project) needBrief() (db.Brief, error) {
	current, ok := p.currentBrief()
	if !ok {
		return current, action.Refused("%s 还没有建模需求单，请先生成一份。", p.Label())
	}
	return current, nil
}

// addBrief adds an unconfirmed version, based on the selected concept.
func (p *project) addBrief(c *action.Call, spec storage.JSON, carriedIn bool) (db.Brief, error) {
	selected, _ := last(p.concepts, func(row db.Concept) bool { return row.Selected })
	return c.DB.AddBrief(c, db.AddBriefParams{
		ProjectID: p.ID, Version: int64(len(p.briefs) + 1), ConceptID: storage.OptionalID(selected.ID),
		Spec: spec, CarriedIn: carriedIn, CreatedAt: c.Stamp(),
	})
}

// briefAfter returns the current brief as a verb leaves it.
func (p *project) briefAfter(c *action.Call) (Brief, error) {
	v, err := p.viewAfter(c)
	current, _ := p.currentBrief()
	return v.brief(current.ID), err
}
