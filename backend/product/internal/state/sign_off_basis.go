package state

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// Basis is what a sign-off rests on. A request stores it, and is out of date while the project's differs.
// So taking a change back makes the sign-off count again.
type Basis struct {
	BriefVersion int `json:"brief_version"`
	// Brief is a copy, since a draft changes under its version.
	Brief     product.BriefSpec `json:"brief"`
	ConceptID int64             `json:"concept_id"`
	// Models counts the deliveries.
	Models int `json:"models"`
	// RoundID is the last sample that had arrived. It is only shown: sampling goes on after a sign-off.
	RoundID int64 `json:"round_id"`
}

func newBasis(brief db.Brief, models int) Basis {
	return Basis{
		BriefVersion: int(brief.Version), Brief: Decode[product.BriefSpec](brief.Spec), ConceptID: int64(brief.ConceptID), Models: models,
	}
}

// Basis returns what a sign-off would rest on now.
func (p *Project) Basis() Basis {
	brief, _ := p.CurrentBrief()
	basis := newBasis(brief, len(p.deliveries()))
	arrived, _ := seq.Last(p.Rounds, func(r db.Round) bool { return r.Status != string(product.Making) && !r.Superseded })
	basis.RoundID = arrived.ID
	return basis
}

func (b Basis) namesLicensor() bool {
	return !slices.Contains([]string{"", "无", "没有", "不需要"}, b.Brief.Licensor)
}

// The fields of a brief that no sign-off is about, and those that one kind is not. Any other, also a new one, counts.
var (
	clericalFields  = []string{"modeler", "due", "quantity", "target_cost", "deliverables", "notes", "internal_notes"}
	unrelatedFields = map[route.SignOff][]string{
		route.Mould:    {"colors", "finish", "packaging", "age_grade", "licence", "licensor"},
		route.Licensor: {"tolerances", "age_grade"},
		route.Safety:   {"must_keep", "stamp", "licence", "licensor"},
	}
)

// About returns the part of the brief that a kind of sign-off is about.
func (b Basis) About(kind route.SignOff) product.BriefSpec {
	return Decode[product.BriefSpec](Encode(b.Brief), Blanks(clericalFields), Blanks(unrelatedFields[kind]))
}

// changesFrom says what has changed that a kind of sign-off is about.
func (b Basis) changesFrom(then Basis, kind route.SignOff) (changes []string) {
	if b.ConceptID != then.ConceptID {
		changes = append(changes, "换了方案")
	}
	if b.Models != then.Models {
		changes = append(changes, "有了新模型")
	}
	if labels := b.About(kind).ChangesFrom(then.About(kind)); len(labels) > 0 {
		changes = append(changes, "需求单改了"+strings.Join(labels, "、"))
	}
	return changes
}
