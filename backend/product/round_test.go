package product_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func TestSendingARoundBackCarriesItsOpenRevisionsOver(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		stillWrong := product.ReopenInput{RevisionInput: product.RevisionInput{Revision: b.raise("耳朵太长").ID}}
		turnedDown(b, b.Owner, product.ReopenRevision, stillWrong, action.CodeRefused, "不需要重新打开")
		task := backendtest.Do(b.Studio, b.Owner, product.RejectRound, product.RejectRoundInput{
			NextRoundInput: product.NextRoundInput{TaskInput: b.task, Due: "2027-02-01"}, Reason: "整体偏小",
		})
		if now := task.Current(); task.Rounds[0].Status != product.SentBack || now.Number != 2 || now.Due != "2027-02-01" {
			t.Fatalf("got rounds %+v", task.Rounds)
		}
		if len(task.Revisions) != 2 {
			t.Fatalf("got revisions %+v, want the reason among them", task.Revisions)
		}
		for _, revision := range task.Revisions {
			if revision.Round != 1 || revision.SentAt.IsZero() || !revision.Blocking {
				t.Errorf("got %+v, want it blocking and sent from round 1", revision)
			}
		}

		if got := backendtest.Do(b.Studio, b.Owner, product.ReopenRevision, stillWrong); got.JudgedRound != 2 || got.Number != 1 {
			t.Errorf("got %+v, want number 1 judged in round 2", got)
		}
		turnedDown(b, b.Owner, product.ReopenRevision, stillWrong, action.CodeRefused, "不需要重新打开")
	})
}

func TestPassingAWhiteModelLeadsToTheNextTypeAndNotToApproval(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		next := product.NextRoundInput{TaskInput: b.task}
		turnedDown(b, b.Owner, product.OpenRound, next, action.CodeRefused, "还没有结论")
		backendtest.Do(b.Studio, b.Owner, product.PassRound, next)
		turnedDown(b, b.Owner, product.PassRound, next, action.CodeRefused, "已经通过")
		turnedDown(b, b.Owner, product.OpenRound, product.NextRoundInput{TaskInput: b.task, Type: "泥稿"}, action.CodeInvalid, "白模")
		backendtest.Do(b.Studio, b.Owner, product.OpenRound, product.NextRoundInput{TaskInput: b.task, Type: "白模"})

		task := backendtest.Do(b.Studio, b.Owner, product.PassRound, next)
		if now := task.Current(); !task.Rounds[0].Superseded || now.Type != "色板" || now.Number != 3 {
			t.Errorf("got rounds %+v", task.Rounds)
		}
		turnedDown(b, b.Owner, product.Submit, product.SubmitInput{TaskInput: b.task}, action.CodeRefused, "签样")
	})
}

func TestARoundsDetailsAreAddedToAndEmptiedOneByOne(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		update := product.UpdateRoundInput{Due: "2027-01-28", Reason: "春节前排不开"}
		update.TaskInput, update.RoundDetails = b.task, product.RoundDetails{Tracking: "SF100", Pieces: "2", Shipped: "2027/1/3"}
		backendtest.Do(b.Studio, b.Buyer, product.UpdateRound, update)
		if !b.wasTold(b.Owner, "从 2027-01-20 改到 2027-01-28") {
			t.Error("the owner was not told of the new date")
		}
		update = product.UpdateRoundInput{Clear: []string{"pieces"}}
		update.TaskInput, update.Weight = b.task, "85 g"
		round := backendtest.Do(b.Studio, b.Buyer, product.UpdateRound, update).Current()
		want := product.RoundDetails{Tracking: "SF100", Shipped: "2027-01-03", Weight: "85 g"}
		if round.RoundDetails != want || round.Due != "2027-01-28" {
			t.Errorf("got %+v, want %+v", round, want)
		}
	})
}

func TestAnyoneAddsPhotosAndARemovedOneStaysWithItsRevision(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		photo := b.Picture(b.Member).ID
		round := backendtest.Do(b.Studio, b.Member, product.AddPhotos, product.PhotosInput{TaskInput: b.task, Assets: []string{photo}}).Current()
		if len(round.Photos) != 1 || round.Status != product.Making {
			t.Errorf("got %+v, want one photo of a round still being made", round)
		}
		backendtest.Do(b.Studio, b.Designer, product.RecordFeedback, product.FeedbackInput{
			TaskInput: b.task, Text: "掉漆", PinInput: product.PinInput{Photo: photo, X: 0.5, Y: 0.5},
		})
		removal := product.RemovePhotoInput{TaskInput: b.task, Asset: photo}
		task := backendtest.Do(b.Studio, b.Owner, product.RemovePhoto, removal)
		if len(task.Current().Photos) != 0 || len(task.Revisions[0].Photos) != 1 {
			t.Errorf("after the removal: %+v", task)
		}
		turnedDown(b, b.Owner, product.RemovePhoto, removal, action.CodeRefused, "已经移除")
	})
}
