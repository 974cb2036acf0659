package factory_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

func TestAPromiseFillsInADueDateButNeverMovesOne(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		backendtest.Do(b.Studio, b.Owner, project.Update, project.UpdateInput{Input: b.Project, Private: new(true)})
		b.Buyer = b.Manager // A buyer who is no member does not see a private project.
		guest, task := b.InviteFactory()
		task.Round = 1
		producttest.Refused(b, guest, factory.PromiseDate, factory.PromiseInput{AnswerInput: task, Date: "2027-01-01"}, action.CodeInvalid, "过去")
		late := factory.PromiseInput{AnswerInput: task, Date: "2027/1/25"}
		producttest.Refused(b, guest, factory.PromiseDate, late, action.CodeInvalid, "原因")
		late.Reason = "排期满了"
		backendtest.Do(b.Studio, guest, factory.PromiseDate, late)
		if due := b.Shown().Tasks[0].Current().Due; due != "2027-01-20" || !b.WasTold(b.Owner, "晚 5 天") || !b.WasTold(b.Manager, "晚 5 天") {
			t.Errorf("the due date is %s, or the owner and the link's issuer were not told", due)
		}

		backendtest.Do(b.Studio, b.Owner, sample.Reject, sample.RejectInput{
			NextRoundInput: sample.NextRoundInput{TaskInput: b.Task},
		})
		producttest.Refused(b, guest, factory.PromiseDate, late, action.CodeConflict, "第 2 轮")
		late.Round = 2
		backendtest.Do(b.Studio, guest, factory.PromiseDate, late)
		if due := b.Shown().Tasks[0].Current().Due; due != "2027-01-25" {
			t.Errorf("a round with no date got %q", due)
		}
	})
}

func TestAFactoryShipsUntilTheSampleHasArrived(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		guest, task := b.InviteFactory()
		photo := b.Picture(guest)
		backendtest.Do(b.Studio, guest, factory.SendPhotos, factory.PhotosInput{AnswerInput: task, Assets: []string{photo.ID}})
		shipped := factory.ShipInput{AnswerInput: task, Tracking: "顺丰 SF100"}
		producttest.Refused(b, b.Member, factory.Ship, shipped, action.CodeForbidden, "权限")
		backendtest.Do(b.Studio, b.Buyer, factory.Ship, shipped)
		round := b.Shown().Tasks[0].Current()
		if round.Tracking != "顺丰 SF100" || round.Shipped != "2027-01-04" || round.Status != product.Making {
			t.Errorf("got %+v", round)
		}
		answers := backendtest.Do(b.Studio, b.Member, factory.ListAnswers, b.Project).Items
		if len(answers) != 2 || answers[0].EnteredBy != "" || answers[0].Files[0].ID != photo.ID || answers[1].EnteredBy != b.Buyer.Name ||
			!b.WasTold(b.Owner, "代录：东莞一厂 寄出了样品") {
			t.Errorf("got %+v, or the owner was not told", answers)
		}
		backendtest.Do(b.Studio, b.Owner, sample.Receive, sample.ReceiveInput{TaskInput: b.Task})
		producttest.Refused(b, guest, factory.Ship, shipped, action.CodeRefused, "已经收到")
	})
}

func TestAFactoryAnswersASentRevisionButNeverClosesIt(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		guest, task := b.InviteFactory()
		flaw := backendtest.Do(b.Studio, b.Owner, revision.Record, revision.RecordInput{TaskInput: b.Task, Text: "耳朵太长"})
		answer := factory.AnswerRevisionInput{AnswerInput: task, Revision: flaw.ID, Answer: product.AnswerFixed}
		producttest.Refused(b, guest, factory.AnswerRevision, answer, action.CodeNotFound, "没有这一条")
		backendtest.Do(b.Studio, b.Owner, revision.Send, b.Task)
		backendtest.Do(b.Studio, guest, factory.AnswerRevision, answer)
		if got := b.Shown().Tasks[0].Revisions[0].Status; got != product.ReportedFixed {
			t.Errorf("after the factory's word it is %s", got)
		}
		producttest.Refused(b, b.Owner, sample.Pass, sample.NextRoundInput{TaskInput: b.Task}, action.CodeRefused, "必改")

		answer.Answer = product.AnswerCannot
		producttest.Refused(b, guest, factory.AnswerRevision, answer, action.CodeInvalid, "为什么")
		answer.Note = "模具已经开了"
		backendtest.Do(b.Studio, guest, factory.AnswerRevision, answer)
		if got := b.Shown().Tasks[0].Revisions[0].Status; got != product.RevisionOpen {
			t.Errorf("after the factory took its word back it is %s", got)
		}
		backendtest.Do(b.Studio, b.Owner, revision.Resolve, revision.Input{Revision: flaw.ID})
		producttest.Refused(b, guest, factory.AnswerRevision, answer, action.CodeRefused, "已经有结论")
	})
}

func TestWhatAFactoryAsksForReachesOnlyThoseWhoSeePrices(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		guest, task := b.InviteFactory()
		flaw := backendtest.Do(b.Studio, b.Owner, revision.Record, revision.RecordInput{TaskInput: b.Task, Text: "改成电镀"})
		backendtest.Do(b.Studio, b.Owner, revision.Send, b.Task)
		b.WriteBrief(product.BriefSpec{Size: "120 mm"})
		backendtest.Do(b.Studio, guest, factory.SubmitQuote, factory.QuoteInput{
			AnswerInput: task, Prices: product.Prices{MouldFee: "76543.21"},
		})
		more := factory.AnswerRevisionInput{
			AnswerInput: task, Revision: flaw.ID, Answer: product.AnswerCostsMore, ExtraFee: "76543.21", Note: "76543.21 包干",
		}
		producttest.Refused(b, b.Owner, factory.AnswerRevision, more, action.CodeForbidden, "金额")
		backendtest.Do(b.Studio, guest, factory.AnswerRevision, more)

		mentions := func(results ...any) int {
			all, _ := json.Marshal(results)
			return strings.Count(string(all), "543.21") // With or without a comma before it.
		}
		for reader, want := range map[*action.Actor]int{&b.Buyer: 3, &b.Owner: 0, new(action.Everyone()): 0} {
			status := backendtest.Do(b.Studio, *reader, project.GetStatus, b.Project)
			if got := mentions(status, backendtest.Do(b.Studio, *reader, factory.ListAnswers, b.Project)); got != want {
				t.Errorf("%s sees the amount %d times, want %d", reader.Name, got, want)
			}
		}
		if mentions(backendtest.Do(b.Studio, b.Admin, notice.List, notice.ListInput{})) > 0 || !b.WasTold(b.Buyer, "提交了报价") {
			t.Error("a notice names the amount, or there is none")
		}
		if quote := b.Shown().Quotes[0]; !quote.ByFactory || quote.BriefVersion != 1 || mentions(b.GuestView(guest)) != 3 {
			t.Errorf("got %+v, want the factory's own quote for the brief that it saw", quote)
		}
	})
}
