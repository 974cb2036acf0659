package sample_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

func TestSendingARoundBackCarriesItsOpenRevisionsOver(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		stillWrong := revision.ReopenInput{Input: revision.Input{Revision: b.Raise("耳朵太长").ID}}
		producttest.Refused(b, b.Owner, revision.Reopen, stillWrong, action.CodeRefused, "不需要重新打开")
		task := backendtest.Do(b.Studio, b.Owner, sample.Reject, sample.RejectInput{
			NextRoundInput: sample.NextRoundInput{TaskInput: b.Task, Due: "2027-02-01"}, Reason: "整体偏小",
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

		if got := backendtest.Do(b.Studio, b.Owner, revision.Reopen, stillWrong); got.JudgedRound != 2 || got.Number != 1 {
			t.Errorf("got %+v, want number 1 judged in round 2", got)
		}
		producttest.Refused(b, b.Owner, revision.Reopen, stillWrong, action.CodeRefused, "不需要重新打开")
	})
}

func TestPassingAWhiteModelLeadsToTheNextTypeAndNotToApproval(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		next := sample.NextRoundInput{TaskInput: b.Task}
		producttest.Refused(b, b.Owner, sample.OpenRound, next, action.CodeRefused, "还没有结论")
		backendtest.Do(b.Studio, b.Owner, sample.Pass, next)
		producttest.Refused(b, b.Owner, sample.Pass, next, action.CodeRefused, "已经通过")
		producttest.Refused(b, b.Owner, sample.OpenRound, sample.NextRoundInput{TaskInput: b.Task, Type: "泥稿"}, action.CodeInvalid, "白模")
		backendtest.Do(b.Studio, b.Owner, sample.OpenRound, sample.NextRoundInput{TaskInput: b.Task, Type: "白模"})

		task := backendtest.Do(b.Studio, b.Owner, sample.Pass, next)
		if now := task.Current(); !task.Rounds[0].Superseded || now.Type != "色板" || now.Number != 3 {
			t.Errorf("got rounds %+v", task.Rounds)
		}
		producttest.Refused(b, b.Owner, approval.Submit, approval.SubmitInput{TaskInput: b.Task}, action.CodeRefused, "签样")
	})
}

func TestARoundsDetailsAreAddedToAndEmptiedOneByOne(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		update := sample.UpdateInput{Due: "2027-01-28", Reason: "春节前排不开"}
		update.TaskInput, update.RoundDetails = b.Task, product.RoundDetails{Tracking: "SF100", Pieces: "2", Shipped: "2027/1/3"}
		backendtest.Do(b.Studio, b.Buyer, sample.Update, update)
		if !b.WasTold(b.Owner, "从 2027-01-20 改到 2027-01-28") {
			t.Error("the owner was not told of the new date")
		}
		update = sample.UpdateInput{Clear: []string{"pieces"}}
		update.TaskInput, update.Weight = b.Task, "85 g"
		round := backendtest.Do(b.Studio, b.Buyer, sample.Update, update).Current()
		want := product.RoundDetails{Tracking: "SF100", Shipped: "2027-01-03", Weight: "85 g"}
		if round.RoundDetails != want || round.Due != "2027-01-28" {
			t.Errorf("got %+v, want %+v", round, want)
		}
	})
}

func TestAnyoneAddsPhotosAndARemovedOneStaysWithItsRevision(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		photo := b.Picture(b.Member).ID
		round := backendtest.Do(b.Studio, b.Member, sample.AddPhotos, sample.PhotosInput{TaskInput: b.Task, Assets: []string{photo}}).Current()
		if len(round.Photos) != 1 || round.Status != product.Making {
			t.Errorf("got %+v, want one photo of a round still being made", round)
		}
		backendtest.Do(b.Studio, b.Designer, revision.Record, revision.RecordInput{
			TaskInput: b.Task, Text: "掉漆", PinInput: product.PinInput{Photo: photo, X: 0.5, Y: 0.5},
		})
		removal := sample.RemovePhotoInput{TaskInput: b.Task, Asset: photo}
		task := backendtest.Do(b.Studio, b.Owner, sample.RemovePhoto, removal)
		if len(task.Current().Photos) != 0 || len(task.Revisions[0].Photos) != 1 {
			t.Errorf("after the removal: %+v", task)
		}
		producttest.Refused(b, b.Owner, sample.RemovePhoto, removal, action.CodeRefused, "已经移除")
	})
}
