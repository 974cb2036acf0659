package sample_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/figure"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

func judging(b producttest.Bench, figures ...string) sample.NextRoundInput {
	return sample.NextRoundInput{TaskInput: b.Task, Figures: figures}
}

func TestTheNextRoundHoldsOnlyTheFiguresThatDidNotPass(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		b.AddFigures("鼓手", "采青", "睡狮")
		flaw := backendtest.Do(b.Studio, b.Member, revision.Record, revision.RecordInput{TaskInput: b.Task, Text: "气泡", Figure: "鼓手"})
		producttest.Refused(b, b.Buyer, sample.Pass, judging(b, "鼓手"), action.CodeRefused, "必改")
		producttest.Refused(b, b.Buyer, sample.Pass, judging(b, "金狮"), action.CodeNotFound, "现有：鼓手、采青、睡狮")
		producttest.Refused(b, b.Buyer, sample.Pass, judging(b, ""), action.CodeInvalid, "")
		backendtest.Do(b.Studio, b.Buyer, sample.Pass, judging(b, "睡狮"))
		producttest.Refused(b, b.Buyer, sample.Pass, judging(b, "睡狮"), action.CodeRefused, "不用再通过")
		producttest.Refused(b, b.Buyer, sample.Reject, sample.RejectInput{NextRoundInput: judging(b, "鼓手")}, action.CodeRefused, "采青还没有结论")
		backendtest.Do(b.Studio, b.Buyer, sample.Reject, sample.RejectInput{NextRoundInput: judging(b)})

		guest, _ := b.InviteFactory()
		if got := b.GuestView(guest); got.Figures.String() != "鼓手、采青" || got.Revisions[0].Figure != "鼓手" {
			t.Errorf("the factory is asked for %s, with %+v", got.Figures, got.Revisions)
		}
		if row := backendtest.Do(b.Studio, b.Owner, board.GetRow, b.Project); row.Figures.String() != "1/3 款通过" {
			t.Errorf("the board says %s", row.Figures)
		}
		backendtest.Do(b.Studio, b.Owner, revision.Resolve, revision.Input{Revision: flaw.ID})
		b.Pass()
		backendtest.Do(b.Studio, b.Owner, approval.Submit, approval.SubmitInput{TaskInput: b.Task})
		if got := b.Shown().Approvals[0].LineUp; got[0].PassedRound != 2 || got[2].PassedRound != 1 {
			t.Errorf("the line-up is %+v", got)
		}
	})
}

func TestAFigureThatIsAddedOrChangedAfterThePassHoldsUpApproval(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		b.AddFigures("鼓手", "采青", "睡狮")
		b.Pass()
		b.AddFigures("金狮")
		bigger := figure.UpdateInput{Input: figure.Input{Project: b.Project.Project, Figure: "鼓手"}}
		bigger.Size = "12 cm"
		backendtest.Do(b.Studio, b.Designer, figure.Update, bigger)
		producttest.Refused(b, b.Owner, approval.Submit, approval.SubmitInput{TaskInput: b.Task}, action.CodeRefused, "鼓手、金狮")
		if got := backendtest.Do(b.Studio, b.Owner, sample.OpenRound, judging(b)).Current().Figures.String(); got != "鼓手、金狮" {
			t.Errorf("the next round holds %s", got)
		}
	})
}

func TestAPassHoldsOnlyForItsTypeOfSample(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		b.AddFigures("鼓手", "采青")
		backendtest.Do(b.Studio, b.Buyer, sample.Pass, judging(b, "鼓手"))
		again := sample.RejectInput{NextRoundInput: sample.NextRoundInput{TaskInput: b.Task, Type: "产前样"}}
		if got := backendtest.Do(b.Studio, b.Buyer, sample.Reject, again).Current().Figures; len(got.Pending()) != 2 {
			t.Errorf("the next round holds %+v", got)
		}
	})
}
