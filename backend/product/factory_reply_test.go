package product_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func TestAPromiseFillsInADueDateButNeverMovesOne(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		backendtest.Do(b.Studio, b.Owner, product.Update, product.UpdateInput{Input: b.project, Private: new(true)})
		b.Buyer = b.Manager // A buyer who is no member does not see a private project.
		guest, task := b.inviteFactory()
		task.Round = 1
		turnedDown(b, guest, product.PromiseDate, product.PromiseInput{AnswerInput: task, Date: "2027-01-01"}, action.CodeInvalid, "过去")
		late := product.PromiseInput{AnswerInput: task, Date: "2027/1/25"}
		turnedDown(b, guest, product.PromiseDate, late, action.CodeInvalid, "原因")
		late.Reason = "排期满了"
		backendtest.Do(b.Studio, guest, product.PromiseDate, late)
		if due := b.status().Tasks[0].Current().Due; due != "2027-01-20" || !b.wasTold(b.Owner, "晚 5 天") || !b.wasTold(b.Manager, "晚 5 天") {
			t.Errorf("the due date is %s, or the owner and the link's issuer were not told", due)
		}

		backendtest.Do(b.Studio, b.Owner, product.RejectRound, product.RejectRoundInput{
			NextRoundInput: product.NextRoundInput{TaskInput: b.task},
		})
		turnedDown(b, guest, product.PromiseDate, late, action.CodeConflict, "第 2 轮")
		late.Round = 2
		backendtest.Do(b.Studio, guest, product.PromiseDate, late)
		if due := b.status().Tasks[0].Current().Due; due != "2027-01-25" {
			t.Errorf("a round with no date got %q", due)
		}
	})
}

func TestAFactoryShipsUntilTheSampleHasArrived(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		guest, task := b.inviteFactory()
		photo := b.Picture(guest)
		backendtest.Do(b.Studio, guest, product.SendPhotos, product.FactoryPhotosInput{AnswerInput: task, Assets: []string{photo.ID}})
		shipped := product.ShipInput{AnswerInput: task, Tracking: "顺丰 SF100"}
		turnedDown(b, b.Member, product.ShipSample, shipped, action.CodeForbidden, "权限")
		backendtest.Do(b.Studio, b.Buyer, product.ShipSample, shipped)
		round := b.status().Tasks[0].Current()
		if round.Tracking != "顺丰 SF100" || round.Shipped != "2027-01-04" || round.Status != product.Making {
			t.Errorf("got %+v", round)
		}
		answers := backendtest.Do(b.Studio, b.Member, product.ListFactoryAnswers, b.project).Items
		if len(answers) != 2 || answers[0].EnteredBy != "" || answers[0].Files[0].ID != photo.ID || answers[1].EnteredBy != b.Buyer.Name ||
			!b.wasTold(b.Owner, "代录：东莞一厂 寄出了样品") {
			t.Errorf("got %+v, or the owner was not told", answers)
		}
		backendtest.Do(b.Studio, b.Owner, product.ReceiveRound, product.ReceiveInput{TaskInput: b.task})
		turnedDown(b, guest, product.ShipSample, shipped, action.CodeRefused, "已经收到")
	})
}

func TestAFactoryAnswersASentRevisionButNeverClosesIt(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		guest, task := b.inviteFactory()
		flaw := backendtest.Do(b.Studio, b.Owner, product.RecordFeedback, product.FeedbackInput{TaskInput: b.task, Text: "耳朵太长"})
		answer := product.AnswerRevisionInput{AnswerInput: task, Revision: flaw.ID, Answer: product.AnswerFixed}
		turnedDown(b, guest, product.AnswerRevision, answer, action.CodeNotFound, "没有这一条")
		backendtest.Do(b.Studio, b.Owner, product.SendRevisions, b.task)
		backendtest.Do(b.Studio, guest, product.AnswerRevision, answer)
		if got := b.status().Tasks[0].Revisions[0].Status; got != product.ReportedFixed {
			t.Errorf("after the factory's word it is %s", got)
		}
		turnedDown(b, b.Owner, product.PassRound, product.NextRoundInput{TaskInput: b.task}, action.CodeRefused, "必改")

		answer.Answer = product.AnswerCannot
		turnedDown(b, guest, product.AnswerRevision, answer, action.CodeInvalid, "为什么")
		answer.Note = "模具已经开了"
		backendtest.Do(b.Studio, guest, product.AnswerRevision, answer)
		if got := b.status().Tasks[0].Revisions[0].Status; got != product.RevisionOpen {
			t.Errorf("after the factory took its word back it is %s", got)
		}
		backendtest.Do(b.Studio, b.Owner, product.ResolveRevision, product.RevisionInput{Revision: flaw.ID})
		turnedDown(b, guest, product.AnswerRevision, answer, action.CodeRefused, "已经有结论")
	})
}

func TestWhatAFactoryAsksForReachesOnlyThoseWhoSeePrices(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		guest, task := b.inviteFactory()
		flaw := backendtest.Do(b.Studio, b.Owner, product.RecordFeedback, product.FeedbackInput{TaskInput: b.task, Text: "改成电镀"})
		backendtest.Do(b.Studio, b.Owner, product.SendRevisions, b.task)
		b.writeBrief(product.BriefSpec{Size: "120 mm"})
		backendtest.Do(b.Studio, guest, product.SubmitQuote, product.FactoryQuoteInput{
			AnswerInput: task, Prices: product.Prices{MouldFee: "76543.21"},
		})
		more := product.AnswerRevisionInput{
			AnswerInput: task, Revision: flaw.ID, Answer: product.AnswerCostsMore, ExtraFee: "76543.21", Note: "76543.21 包干",
		}
		turnedDown(b, b.Owner, product.AnswerRevision, more, action.CodeForbidden, "金额")
		backendtest.Do(b.Studio, guest, product.AnswerRevision, more)

		mentions := func(results ...any) int {
			all, _ := json.Marshal(results)
			return strings.Count(string(all), "76543.21")
		}
		for reader, want := range map[*action.Actor]int{&b.Buyer: 3, &b.Owner: 0, new(action.Everyone()): 0} {
			status := backendtest.Do(b.Studio, *reader, product.GetStatus, b.project)
			if got := mentions(status, backendtest.Do(b.Studio, *reader, product.ListFactoryAnswers, b.project)); got != want {
				t.Errorf("%s sees the amount %d times, want %d", reader.Name, got, want)
			}
		}
		if mentions(backendtest.Do(b.Studio, b.Admin, notice.List, notice.ListInput{})) > 0 || !b.wasTold(b.Buyer, "提交了报价") {
			t.Error("a notice names the amount, or there is none")
		}
		if quote := b.status().Quotes[0]; !quote.ByFactory || quote.BriefVersion != 1 || mentions(b.sheet(guest)) != 3 {
			t.Errorf("got %+v, want the factory's own quote for the brief that it saw", quote)
		}
	})
}
