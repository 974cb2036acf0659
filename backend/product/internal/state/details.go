package state

import (
	"encoding/json"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// Encode returns the JSON of one of this package's plain structs, which cannot fail.
func Encode(details any) storage.JSON {
	stored, _ := json.Marshal(details)
	return storage.JSON(stored)
}

// Decode reads what encode wrote. Each later text overrides the fields that it holds.
func Decode[T any](stored ...storage.JSON) (details T) {
	for _, text := range stored {
		_ = json.Unmarshal([]byte(text), &details) // A damaged text was refused when it was loaded.
	}
	return details
}

// Blanks returns a text for decode that empties the named fields.
func Blanks(names []string) storage.JSON {
	fields := map[string]string{}
	for _, name := range names {
		fields[name] = ""
	}
	return Encode(fields)
}

func (v View) briefDifferences(before, after db.Brief) []product.Difference {
	compared := func(row db.Brief) []product.Line {
		concept := product.Line{Label: "方案图", Value: action.KindConcept.Code(int64(row.ConceptID))}
		return append([]product.Line{concept}, v.Spec(row).Lines()...)
	}
	return product.Differences(compared(before), compared(after))
}
