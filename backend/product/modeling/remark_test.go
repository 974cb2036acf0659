package modeling_test

import (
	"slices"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
)

func deliverToy(b producttest.Bench, figure string, height float64) product.ModelNote {
	b.T.Helper()
	in := modeling.DeliverInput{Input: b.Project, Figure: figure, Assets: []string{b.Toy(b.Modeler, "醒狮.stl", height).ID}}
	return backendtest.Do(b.Studio, b.Modeler, modeling.Deliver, in)
}

func TestAPinOnAModelKeepsItsViewAndGetsAStill(t *testing.T) {
	producttest.Each(t, flow.Modeling, func(t *testing.T, b producttest.Bench) {
		b.RunJobs()
		b.AddFigures("鼓手", "采青")
		b.WriteBrief(product.BriefSpec{Size: "高 8 厘米"})
		old := deliverToy(b, "鼓手", 70).Files[0].ID
		drummer := deliverToy(b, "鼓手", 86)
		model := drummer.Files[0].ID
		if drummer.Size.Words != "高 86 mm，需求是 80 mm" {
			t.Errorf("its size is %v", drummer.Size)
		}
		if cover := backendtest.Do(b.Studio, b.Member, board.List, board.ListInput{}).Items[0].Cover; cover.ID != model {
			t.Errorf("the board shows %s", cover.Name)
		}
		pin := func(spot product.SpotInput) modeling.RemarkInput {
			return modeling.RemarkInput{Input: b.Project, Text: "鼻子太尖", SpotInput: spot}
		}
		remark := backendtest.Do(b.Studio, b.Member, modeling.Remark, pin(product.SpotInput{Model: model, At: "0, -36, 62", Eye: "0,-200,60"}))
		want := asset.Spot{Model: model, At: [3]float64{0, -36, 62}, Eye: [3]float64{0, -200, 60}, Target: [3]float64{0, -36, 62}, Up: "z"}
		if *remark.Pin.Spot != want || remark.Figure != "鼓手" || remark.Files[0].ID != remark.Pin.Photo || !remark.Files[0].IsPicture() {
			t.Errorf("got %+v at %+v", remark, remark.Pin.Spot)
		}
		producttest.Refused(b, b.Member, modeling.Remark, pin(product.SpotInput{Model: model, At: "0,0,900"}), action.CodeInvalid, "不在")
		producttest.Refused(b, b.Member, modeling.Remark, pin(product.SpotInput{Model: model, At: "0,NaN,1"}), action.CodeInvalid, "三个数")
		producttest.Refused(b, b.Member, modeling.Remark, pin(product.SpotInput{Model: old, At: "0,0,9"}), action.CodeNotFound, "没有")
	})
}

func TestAnOpenRemarkCarriesOverUntilItIsResolvedOrAModelIsAccepted(t *testing.T) {
	producttest.Each(t, flow.Modeling, func(t *testing.T, b producttest.Bench) {
		wantOpen := func(want ...int) {
			t.Helper()
			var open []int
			for _, note := range b.Shown().ModelNotes {
				if note.Open {
					open = append(open, note.Number)
				}
			}
			if !slices.Equal(open, want) {
				t.Errorf("%v are open, want %v", open, want)
			}
		}
		b.WriteBrief(product.BriefSpec{})
		deliver(b)
		for _, words := range []string{"头太小", "尾巴太短"} {
			backendtest.Do(b.Studio, b.Member, modeling.Remark, modeling.RemarkInput{Input: b.Project, Text: words})
		}
		first, latest := modeling.RemarkNumberInput{Input: b.Project, Number: 1}, modeling.DeliveryInput{Input: b.Project}
		backendtest.Do(b.Studio, b.Modeler, modeling.AnswerRemark, modeling.AnswerInput{RemarkNumberInput: first, Answer: product.AnswerFixed})
		deliver(b)
		wantOpen(1, 2)
		backendtest.Do(b.Studio, b.Designer, modeling.ResolveRemark, first)
		producttest.Refused(b, b.Designer, modeling.ResolveRemark, first, action.CodeRefused, "已经有结论")
		backendtest.Do(b.Studio, b.Designer, modeling.Reject, modeling.RejectInput{DeliveryInput: latest})
		if !b.WasTold(b.Modeler, "退回了第 2 版模型，有 1 条意见") {
			t.Error("the modeler was not told of the remark that is left")
		}
		b.Skip(time.Second)
		backendtest.Do(b.Studio, b.Designer, modeling.Accept, latest)
		wantOpen()
		backendtest.Do(b.Studio, b.Designer, modeling.UndoVerdict, latest)
		wantOpen(2)
	})
}
