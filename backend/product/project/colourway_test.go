package project_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
)

func TestAColourwayTakesTheDesignAndNoneOfTheDealings(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		b.AddFigures("鼓手", "采青")
		chosen := concept.SelectInput{Input: concept.Input{Concept: "C-2"}, Figure: "采青"}
		backendtest.Do(b.Studio, b.Owner, concept.Select, chosen)
		model := b.Picture(b.Modeler).ID
		backendtest.Do(b.Studio, b.Modeler, modeling.Deliver, modeling.DeliverInput{Input: b.Project, Figure: "采青", Assets: []string{model}})
		b.RecordQuote("东莞一厂", product.Prices{UnitPrice: "12"})
		backendtest.Do(b.Studio, b.Owner, project.Update, project.UpdateInput{Input: b.Project, Private: new(true)})

		got := b.Status(backendtest.Do(b.Studio, b.Owner, project.CopyAsColourway, project.ColourwayInput{Input: b.Project, Colors: "薄荷绿"}).ID)
		if got.Title != "醒狮（薄荷绿）" || got.Stage != flow.Modeling || !got.Private || len(got.Tasks)+len(got.Quotes) > 0 {
			t.Errorf("the copy is %+v", got)
		}
		if written := got.Briefs[0]; written.Confirmed || written.Colors != "薄荷绿" || written.Size != "100 mm" || written.Concept == nil {
			t.Errorf("its brief is %+v", written)
		}
		original, copied := b.Shown().Figures[1], got.Figures[1]
		if copied.ID == original.ID || copied.Concept.Image.ID != original.Concept.Image.ID || copied.Model.Files[0].ID != model {
			t.Errorf("its second figure is %+v", copied)
		}
	})
}
