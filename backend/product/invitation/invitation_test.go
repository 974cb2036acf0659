package invitation_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/backend/product/signoff"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// desk is a project in modeling, with its brief confirmed.
type desk struct{ producttest.Bench }

func each(t *testing.T, test func(*testing.T, desk)) {
	t.Helper()
	producttest.Each(t, flow.Modeling, func(t *testing.T, b producttest.Bench) {
		b.WriteBrief(product.BriefSpec{Size: "80 mm", Material: "PVC", Quantity: "3000 件"})
		backendtest.Do(b.Studio, b.Owner, brief.Confirm, b.Project)
		test(t, desk{b})
	})
}

func (d desk) invite(by action.Actor, purpose product.Purpose, name string) link.Link {
	d.T.Helper()
	in := invitation.LinkInput{TaskInput: d.Task, Purpose: purpose, Name: name, Factory: name}
	return backendtest.Do(d.Studio, by, invitation.CreateLink, in).Link
}

func (d desk) enter(l link.Link) action.Actor {
	d.T.Helper()
	guest, err := d.Follow(l)
	if err != nil {
		d.T.Fatal(err)
	}
	return guest
}

func (d desk) shut(l link.Link, words string) {
	d.T.Helper()
	if _, err := d.Follow(l); !action.HasCode(err, action.CodeForbidden) || !strings.Contains(err.Error(), words) {
		d.T.Errorf("%s: got %v, want it shut with %q", l.Task, err, words)
	}
}

func (d desk) seenBy(guest action.Actor) invitation.GuestView {
	d.T.Helper()
	return backendtest.Do(d.Studio, guest, invitation.GetGuestView, struct{}{})
}

func (d desk) deliver(by action.Actor) product.ModelNote {
	d.T.Helper()
	return backendtest.Do(d.Studio, by, modeling.Deliver, modeling.DeliverInput{Input: d.Project, Assets: []string{d.Picture(by).ID}})
}

func (d desk) remark(words string) {
	d.T.Helper()
	backendtest.Do(d.Studio, d.Member, modeling.Remark, modeling.RemarkInput{Input: d.Project, Text: words})
}

func TestAModelerPromisesDeliversAndAnswersUntilTheModelIsAccepted(t *testing.T) {
	each(t, func(t *testing.T, d desk) {
		d.deliver(d.Modeler)
		d.remark("自己人做的太丑")
		l := d.invite(d.Designer, product.ForModel, "阿杰")
		if again := d.invite(d.Owner, product.ForModel, " 阿杰"); again.URL != l.URL {
			t.Error("asking twice made two links")
		}
		modeler := d.enter(l)
		producttest.Refused(d.Bench, modeler, invitation.PromiseDate, invitation.PromiseInput{Date: "2026-01-01"}, action.CodeInvalid, "已经过去")
		backendtest.Do(d.Studio, modeler, invitation.PromiseDate, invitation.PromiseInput{Date: "2027-01-15"})
		if delivery := d.deliver(modeler); delivery.Author != "阿杰" || !d.WasTold(d.Designer, "阿杰 交付了第 2 版") {
			t.Errorf("the delivery is by %s, or whoever invited them was not told", delivery.Author)
		}
		d.remark("头太小")
		if notes := d.seenBy(modeler).Notes; len(notes) != 2 || notes[1].Text != "头太小" || notes[1].Author != "" {
			t.Errorf("the modeler sees %+v", notes)
		}
		answer := modeling.AnswerInput{RemarkNumberInput: modeling.RemarkNumberInput{Input: d.Project, Number: 1}, Answer: product.AnswerFixed}
		producttest.Refused(d.Bench, modeler, modeling.AnswerRemark, answer, action.CodeNotFound, "没有第 1 条")
		answer.Number = 2
		backendtest.Do(d.Studio, modeler, modeling.AnswerRemark, answer)

		latest := modeling.DeliveryInput{Input: d.Project}
		backendtest.Do(d.Studio, d.Owner, modeling.Accept, latest)
		d.shut(l, "建模已经结束")
		backendtest.Do(d.Studio, d.Owner, modeling.UndoVerdict, latest)
		d.enter(l)
		backendtest.Do(d.Studio, d.Owner, modeling.Accept, latest)
		if notes := d.seenBy(d.enter(d.invite(d.Owner, product.ForModel, "阿杰"))).Notes; len(notes) != 2 {
			t.Errorf("invited again, they see %+v", notes)
		}
		d.shut(l, "作废")
	})
}

func TestTheBoardWaitsForAnInvitedModelerByTheirDate(t *testing.T) {
	each(t, func(t *testing.T, d desk) {
		modeler := d.enter(d.invite(d.Owner, product.ForModel, "阿杰"))
		backendtest.Do(d.Studio, modeler, invitation.PromiseDate, invitation.PromiseInput{Date: "2027-01-06"})
		producttest.SkipDays(d.Studio, 5)
		if row := backendtest.Do(d.Studio, d.Owner, board.List, board.ListInput{}).Items[0]; row.WaitingFor != "等交付模型" || row.DaysLate != 3 {
			t.Errorf("it waits for %s, %d days late", row.WaitingFor, row.DaysLate)
		}
	})
}

func TestSeveralFactoriesQuoteAndTheOneOrderedFromKeepsItsLink(t *testing.T) {
	each(t, func(t *testing.T, d desk) {
		d.deliver(d.Modeler)
		request := invitation.QuotesInput{Input: d.Project, Factories: []string{"宏达", "星河", "永盛", "宏达"}}
		links := backendtest.Do(d.Studio, d.Buyer, invitation.RequestQuotes, request).Items
		chosen, rival := d.enter(links[0].Link), d.enter(links[1].Link)
		if seen := d.seenBy(chosen); len(links) != 3 || seen.Brief.Quantity != "3000 件" || seen.Brief.Concept == nil || len(seen.Models) > 0 {
			t.Errorf("there are %d links, and one shows %+v", len(links), seen)
		}
		request.Factories, request.WithModel = []string{"宏达"}, new(true)
		backendtest.Do(d.Studio, d.Buyer, invitation.RequestQuotes, request)
		backendtest.Do(d.Studio, chosen, invitation.SubmitQuote, invitation.QuoteInput{Prices: product.Prices{UnitPrice: "12.5"}})
		backendtest.Do(d.Studio, rival, invitation.Decline, invitation.DeclineInput{Reason: "低于 15 不做"})
		own, other := d.seenBy(chosen), d.seenBy(rival)
		if len(own.Models) != 1 || len(own.Quotes) != 1 || len(other.Models)+len(other.Quotes) > 0 {
			t.Errorf("one sees %+v, and the other %+v", own, other)
		}
		var answers []product.GuestAnswer
		for _, asked := range backendtest.Do(d.Studio, d.Owner, invitation.List, d.Project).Items {
			answers = append(answers, asked.Answer)
			if asked.Link != nil || asked.Comment != "" {
				t.Errorf("the owner, who sees no prices, gets %+v", asked)
			}
		}
		if !slices.Equal(answers, []product.GuestAnswer{product.GuestQuoted, product.GuestDeclined, ""}) {
			t.Errorf("they answered %q", answers)
		}
		if offer := backendtest.Do(d.Studio, d.Buyer, quote.Compare, quote.CompareInput{Input: d.Project}).Latest[0]; !offer.ByFactory {
			t.Errorf("the comparison has %+v", offer)
		}

		task := backendtest.Do(d.Studio, d.Owner, sample.CreateTask, sample.CreateTaskInput{Input: d.Project, Factory: "宏达", Due: "2027-02-01"})
		if seen := d.GuestView(d.enter(links[0].Link)); seen.Task != task.ID || len(seen.Quotes) != 1 {
			t.Errorf("its link opens %+v", seen)
		}
		d.shut(links[2].Link, "询价已经结束")
		backendtest.Do(d.Studio, d.Owner, sample.CancelTask, sample.CancelTaskInput{TaskInput: d.Task, Reason: "撤销", BackToModeling: true})
		d.seenBy(d.enter(links[0].Link))
		d.enter(links[2].Link)
	})
}

func TestALicensorsAnswerBecomesTheEvidenceOfThatSignOff(t *testing.T) {
	each(t, func(t *testing.T, d desk) {
		render := d.deliver(d.Modeler).Files[0].ID
		l := d.invite(d.Owner, product.ForReview, "省博")
		licensor := d.enter(l)
		if seen := d.seenBy(licensor); len(seen.Invitation.Files) != 2 || seen.Brief.Version != 0 {
			t.Errorf("the licensor sees %+v", seen)
		}
		back := invitation.VerdictInput{Answer: product.GuestSentBack}
		producttest.Refused(d.Bench, licensor, invitation.Judge, back, action.CodeInvalid, "要改哪里")
		remark := invitation.RemarkInput{Text: "胡须要三根", PinInput: product.PinInput{Photo: d.Picture(d.Owner).ID, X: 0.5, Y: 0.5}}
		producttest.Refused(d.Bench, licensor, invitation.Remark, remark, action.CodeNotFound, "没有这一张")
		remark.Photo = render
		backendtest.Do(d.Studio, licensor, invitation.Remark, remark)
		backendtest.Do(d.Studio, licensor, invitation.Judge, back)
		producttest.Refused(d.Bench, licensor, invitation.Judge, back, action.CodeRefused, "答复过")
		if !d.WasTold(d.Owner, "省博 答复「要求修改」，有 1 条意见") {
			t.Error("the owner was not told")
		}

		d.deliver(d.Modeler)
		request := signoff.RequestInput{SignOffInput: product.SignOffInput{Input: d.Project, Kind: route.Licensor}}
		if stale := backendtest.Do(d.Studio, d.Owner, signoff.Request, request).Review; stale != nil {
			t.Errorf("an answer about an earlier model is evidence: %+v", stale)
		}
		backendtest.Do(d.Studio, d.Owner, signoff.Withdraw, signoff.WithdrawInput{SignOffInput: request.SignOffInput})
		next := d.invite(d.Owner, product.ForReview, "省博")
		d.shut(l, "监修已经结束")
		backendtest.Do(d.Studio, d.enter(next), invitation.Judge, invitation.VerdictInput{Answer: product.GuestApproved, Comment: "同意"})
		if asked := backendtest.Do(d.Studio, d.Owner, signoff.Request, request); asked.Status != product.Pending || asked.Review.Comment != "同意" {
			t.Errorf("the sign-off is %+v", asked)
		}
		d.shut(next, "监修已经结束")
	})
}

func TestALicensorIsNeverGivenAQuote(t *testing.T) {
	each(t, func(_ *testing.T, d desk) {
		priceList := []string{d.Picture(d.Buyer).ID}
		backendtest.Do(d.Studio, d.Buyer, quote.Record, product.QuoteInput{Input: d.Project, Factory: "宏达", Assets: priceList})
		for _, files := range [][]string{priceList, {}} {
			in := invitation.LinkInput{TaskInput: d.Task, Purpose: product.ForReview, Name: "省博", Assets: &files}
			backendtest.Refused(d.Studio, d.Buyer, invitation.CreateLink, in, action.CodeInvalid)
		}
	})
}

func TestALinkServesOnlyItsOwnPurpose(t *testing.T) {
	each(t, func(t *testing.T, d desk) {
		backendtest.Do(d.Studio, d.Buyer, sample.CreateTask, sample.CreateTaskInput{Input: d.Project, Factory: "东莞一厂", Due: "2027-02-01"})
		maker, task := d.InviteFactory()
		guests := map[product.Purpose]action.Actor{product.ForSample: maker}
		for _, purpose := range []product.Purpose{product.ForModel, product.ForQuote, product.ForReview} {
			guests[purpose] = d.enter(d.invite(d.Buyer, purpose, "甲"))
		}
		failure := func(_ any, err error) error { return err }
		for purpose, guest := range guests {
			own := []string{d.Picture(guest).ID}
			for serves, err := range map[product.Purpose]error{
				product.ForSample: failure(backendtest.Try(d.Studio, guest, factory.Ship, factory.ShipInput{AnswerInput: task, Tracking: "SF1"})),
				product.ForModel:  failure(backendtest.Try(d.Studio, guest, modeling.Deliver, modeling.DeliverInput{Input: d.Project, Assets: own})),
				product.ForQuote:  failure(backendtest.Try(d.Studio, guest, invitation.Decline, invitation.DeclineInput{})),
				product.ForReview: failure(backendtest.Try(d.Studio, guest, invitation.Remark, invitation.RemarkInput{Text: "改"})),
			} {
				if (err == nil) != (serves == purpose) || err != nil && !action.HasCode(err, action.CodeForbidden) {
					t.Errorf("a guest for %s doing the work of %s: %v", purpose, serves, err)
				}
			}
		}
	})
}

func TestEveryLinkEndsWhenItIsRevokedOrItsMakerLeavesOrTheProjectCloses(t *testing.T) {
	each(t, func(t *testing.T, d desk) {
		enquiry := invitation.LinkInput{TaskInput: d.Task, Purpose: product.ForQuote, Factory: "宏达"}
		producttest.Refused(d.Bench, d.Owner, invitation.CreateLink, enquiry, action.CodeForbidden, "采购")
		for _, purpose := range []product.Purpose{product.ForModel, product.ForQuote, product.ForReview} {
			revoked := d.invite(d.Buyer, purpose, "甲")
			producttest.Refused(d.Bench, d.Member, link.Revoke, link.Input{Link: revoked.ID}, action.CodeForbidden, "只有")
			backendtest.Do(d.Studio, d.Buyer, link.Revoke, link.Input{Link: revoked.ID})
			d.shut(revoked, "作废")
		}
		leavers, kept := d.invite(d.Designer, product.ForModel, "乙"), d.invite(d.Buyer, product.ForQuote, "丙")
		backendtest.Do(d.Studio, d.Admin, team.UpdateUser, team.UpdateUserInput{User: d.Designer.Name, Active: new(false)})
		d.shut(leavers, "作废")
		live := backendtest.Do(d.Studio, d.Admin, link.List, link.ListInput{GuestsOnly: true}).Items
		if len(live) != 1 || live[0].Factory != "丙" {
			t.Errorf("the admin sees %+v", live)
		}

		backendtest.Do(d.Studio, d.Owner, project.Hold, product.ReasonInput{Input: d.Project, Reason: "没钱了"})
		_, err := backendtest.Try(d.Studio, d.enter(kept), invitation.Decline, invitation.DeclineInput{})
		if !action.HasCode(err, action.CodeRefused) || strings.Contains(err.Error(), "暂停") {
			t.Errorf("while it is paused: %v", err)
		}
		backendtest.Do(d.Studio, d.Owner, project.Cancel, product.ReasonInput{Input: d.Project})
		d.shut(kept, "询价已经结束")
	})
}
