package product

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// Difference is one field as it was and as it is. Either may be empty.
type Difference struct {
	Label  string `json:"label"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// differences compares the lines of two values of one type.
func differences(before, after []Line) []Difference {
	var all []Difference
	for i, line := range after {
		if line.Value != before[i].Value {
			all = append(all, Difference{Label: line.Label, Before: before[i].Value, After: line.Value})
		}
	}
	return all
}

func (v view) briefDifferences(before, after db.Brief) []Difference {
	compared := func(row db.Brief) []Line {
		concept := Line{Label: "方案图", Value: action.KindConcept.Code(int64(row.ConceptID))}
		return append([]Line{concept}, v.spec(row).Lines()...)
	}
	return differences(compared(before), compared(after))
}
