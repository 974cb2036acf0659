package state

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// TopicBrief makes a form about the brief stale.
const TopicBrief action.Topic = "brief"

// Brief shows a version of the brief, with what changed since the one before.
func (v View) Brief(id int64) product.Brief {
	row := v.BriefRow(id)
	brief := product.Brief{
		BriefSpec: v.Spec(row), Version: int(row.Version), CarriedIn: row.CarriedIn,
		Confirmed: Confirmed(row), ConfirmedBy: v.NameOf(int64(row.ConfirmedBy)), ConfirmedAt: v.Call.Local(row.ConfirmedAt),
	}
	if row.ConceptID != 0 {
		brief.Concept = new(v.Concept(int64(row.ConceptID)))
	}
	if earlier, ok := seq.Last(v.Briefs, func(b db.Brief) bool { return b.Version < row.Version && !b.Discarded }); ok {
		brief.Changed = brief.ChangesFrom(v.Spec(earlier))
		brief.Differences = v.briefDifferences(earlier, row)
	}
	return brief
}

// Spec is what a version says to this reader.
func (v View) Spec(row db.Brief) product.BriefSpec {
	spec := Decode[product.BriefSpec](row.Spec)
	if !v.ShowsCostTo(v.Call.Actor) {
		spec.TargetCost = ""
	}
	// A brief from before the kind was known starts with a sculpture's deliverables, which nobody chose.
	if !v.Kind().Modeled() && spec.Deliverables == route.Default("").Deliverables {
		spec.Deliverables = route.Default(v.Kind()).Deliverables
	}
	return spec
}

// ShowsCostTo reports whether the actor may read and set the target cost, which is a price.
func (p *Project) ShowsCostTo(actor action.Actor) bool { return actor.SeesPrices() || p.OwnedBy(actor) }

// Confirmed reports whether a version of the brief has been confirmed.
func Confirmed(brief db.Brief) bool { return !brief.ConfirmedAt.IsZero() }

// BriefRow returns a version of the brief by its id, or the zero row.
func (p *Project) BriefRow(id int64) db.Brief {
	row, _ := seq.Last(p.Briefs, func(b db.Brief) bool { return b.ID == id })
	return row
}

// CurrentBrief is the latest version, confirmed or not.
func (p *Project) CurrentBrief() (db.Brief, bool) {
	return seq.Last(p.Briefs, func(b db.Brief) bool { return !b.Discarded })
}

// AgreedBrief is the version that factories work to: the latest confirmed one.
// A project that was entered at sampling may have none yet, and then it is the draft.
func (p *Project) AgreedBrief() db.Brief {
	if agreed, ok := seq.Last(p.Briefs, Confirmed); ok {
		return agreed
	}
	draft, _ := p.CurrentBrief()
	return draft
}

// NeedBrief is currentBrief for a verb that cannot do without one.
func (p *Project) NeedBrief() (db.Brief, error) {
	current, ok := p.CurrentBrief()
	if !ok {
		return current, action.Refused("%s 还没有%s，请先生成一份。", p.Label(), p.BriefName())
	}
	return current, nil
}

// AddBrief adds an unconfirmed version, based on the selected concept.
func (p *Project) AddBrief(c *action.Call, spec storage.JSON, carriedIn bool) (db.Brief, error) {
	concepts, err := c.DB.Concepts(c, p.ID) // The verb may have just selected one.
	if err != nil {
		return db.Brief{}, err
	}
	selected, _ := seq.Last(concepts, func(row db.Concept) bool { return row.Selected })
	return c.DB.AddBrief(c, db.AddBriefParams{
		ProjectID: p.ID, Version: int64(len(p.Briefs) + 1), ConceptID: storage.OptionalID(selected.ID),
		Spec: spec, CarriedIn: carriedIn, CreatedAt: c.Stamp(),
	})
}

// Stakes shows someone who is asked to confirm the brief all that a factory will read in it.
func (p *Project) Stakes(name string) []string {
	current, exists := p.CurrentBrief()
	if name != flow.ConfirmModelingBrief || !exists {
		return nil
	}
	lines := Decode[product.BriefSpec](current.Spec).ForFactory().Written()
	said := seq.Map(lines, func(line product.Line) string { return line.Label + "：" + line.Value })
	return append([]string{"确认后工厂会看到以下内容"}, said...)
}
