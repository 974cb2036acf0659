package product_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func (b bench) guestLink(reissue bool) link.Link {
	b.t.Helper()
	return backendtest.Do(b.Studio, b.Buyer, product.CreateGuestLink, product.GuestLinkInput{TaskInput: b.task, Reissue: reissue})
}

func (b bench) follow(l link.Link) (action.Actor, error) {
	opened, err := link.Open(b.t.Context(), b.Runner, strings.TrimPrefix(l.Path(), "/p/"))
	if err != nil {
		return action.Actor{}, err
	}
	return product.Guest(b.t.Context(), b.Runner, opened)
}

// inviteFactory returns the guest behind the task's link, and what names that task in its answers.
func (b bench) inviteFactory() (action.Actor, product.AnswerInput) {
	b.t.Helper()
	guest, err := b.follow(b.guestLink(false))
	if err != nil {
		b.t.Fatal(err)
	}
	return guest, product.AnswerInput{Task: guest.Task}
}

func (b bench) sheet(guest action.Actor) product.Sheet {
	b.t.Helper()
	return backendtest.Do(b.Studio, guest, product.GetSheet, struct{}{})
}

func (b bench) guestOpens(guest action.Actor, file asset.Asset) bool {
	opened, err := product.OpenGuestFile(b.t.Context(), b.Runner, b.Files, guest, file.ID, asset.Original)
	return err == nil && opened.Close() == nil
}

func TestAGuestLinkLastsUntilItIsReplacedOrRevokedOrItsTaskCloses(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		shut := func(l link.Link, words string) {
			t.Helper()
			if _, err := b.follow(l); err == nil || !strings.Contains(err.Error(), words) {
				t.Errorf("following %s: got %v, want %q", l.ID, err, words)
			}
		}
		turnedDown(b, b.Owner, product.CreateGuestLink, product.GuestLinkInput{TaskInput: b.task}, action.CodeForbidden, "权限")
		turnedDown(b, b.Approver, product.ListGuestLinks, b.project, action.CodeForbidden, "权限")
		turnedDown(b, b.Admin, link.Create, link.CreateInput{Page: link.Factory, Project: b.project.Project}, action.CodeInvalid, "没有")
		first := b.guestLink(false)
		b.Skip(400 * 24 * time.Hour)
		if guest, err := b.follow(first); err != nil || guest.Name != "东莞一厂" || b.guestLink(false).URL != first.URL {
			t.Fatalf("a year on, the link lets in %+v (%v), or has changed", guest, err)
		}
		turnedDown(b, b.Member, link.Renew, link.Input{Link: first.ID}, action.CodeRefused, "不用续期")
		turnedDown(b, b.Owner, link.Revoke, link.Input{Link: first.ID}, action.CodeForbidden, "采购")

		second := b.guestLink(true)
		shut(first, "作废")
		backendtest.Do(b.Studio, b.Owner, product.Hold, product.ReasonInput{Input: b.project})
		backendtest.Do(b.Studio, b.Buyer, link.Revoke, link.Input{Link: second.ID})
		shut(second, "作废")

		backendtest.Do(b.Studio, b.Owner, product.Resume, b.project)
		third := b.guestLink(false)
		listed := func() []link.Record {
			return backendtest.Do(b.Studio, b.Admin, link.List, link.ListInput{GuestsOnly: true}).Items
		}
		if live := listed(); len(live) != 1 || live[0].ID != third.ID || live[0].Factory != "东莞一厂" || live[0].CreatedBy != b.Buyer.Name {
			t.Errorf("the live links are %+v", live)
		}
		backendtest.Do(b.Studio, b.Owner, product.CancelTask, product.CancelTaskInput{TaskInput: b.task})
		shut(third, "已经结束")
		if live := listed(); len(live) != 0 {
			t.Errorf("after the task closed, the live links are %+v", live)
		}
		shut(backendtest.Do(b.Studio, b.Owner, link.Create, link.CreateInput{Page: link.Quotes, Project: b.project.Project}), "不是发给工厂的")
	})
}

func TestAGuestCallsNothingButItsOwnFiveVerbs(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		guest, _ := b.inviteFactory()
		var reached []string
		for _, def := range backend.Catalogue() {
			_, err := b.Runner.Do(t.Context(), def.Name, action.Request{Actor: guest}, json.RawMessage("{}"))
			if !action.HasCode(err, action.CodeUnauthenticated) {
				reached = append(reached, def.Name)
			}
		}
		want := []string{"answer_revision", "promise_sample_date", "send_factory_photos", "ship_sample", "submit_factory_quote"}
		if slices.Sort(reached); !slices.Equal(reached, want) {
			t.Errorf("a guest reaches %v", reached)
		}

		other := backendtest.Do(b.Studio, b.Buyer, product.CreateTask, product.CreateTaskInput{
			Input: b.project, Factory: "汕头二厂", Due: "2027-02-01",
		})
		turnedDown(b, guest, product.ShipSample, product.ShipInput{AnswerInput: product.AnswerInput{Task: other.ID}, Tracking: "SF1"},
			action.CodeForbidden, guest.Task)
		dropped := b.status().Concepts[1].Image.ID
		borrowed := product.FactoryPhotosInput{AnswerInput: product.AnswerInput{Task: guest.Task}, Assets: []string{dropped}}
		turnedDown(b, guest, product.SendPhotos, borrowed, action.CodeNotFound, dropped)
	})
}

func TestAPausedProjectTellsItsFactoryNothingOfWhy(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		guest, task := b.inviteFactory()
		backendtest.Do(b.Studio, b.Owner, product.Hold, product.ReasonInput{Input: b.project, Reason: "想换一家"})
		_, err := product.ShipSample.Run(t.Context(), b.Runner, action.Request{Actor: guest, Seen: 1}, product.ShipInput{
			AnswerInput: task, Tracking: "SF1",
		})
		if err == nil || !strings.Contains(err.Error(), "暂时不需要答复") || b.sheet(guest).TakesAnswers {
			t.Errorf("got %v", err)
		}
	})
}

func TestAFactoryGetsTheAcceptedModelOfTheChosenConceptOnly(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		deliver := func() asset.Asset {
			file := b.Picture(b.Modeler)
			backendtest.Do(b.Studio, b.Modeler, product.DeliverModel, product.DeliverModelInput{Input: b.project, Assets: []string{file.ID}})
			return file
		}
		guest, _ := b.inviteFactory()
		sentBack := deliver()
		backendtest.Do(b.Studio, b.Owner, product.RejectModel, product.RejectModelInput{Input: b.project, Reason: "头太小"})
		if b.guestOpens(guest, sentBack) {
			t.Error("the factory opens a model that was sent back")
		}
		accepted := deliver()
		backendtest.Do(b.Studio, b.Owner, product.AcceptModel, b.project)
		if unjudged := deliver(); !b.guestOpens(guest, accepted) || b.guestOpens(guest, unjudged) {
			t.Errorf("the factory has %+v, want only %s", b.sheet(guest).Models, accepted.ID)
		}

		b.Skip(time.Hour)
		backendtest.Do(b.Studio, b.Owner, product.Return, product.ReturnInput{Input: b.project, Stage: flow.Concept, Reason: "换方案"})
		concepts := b.status().Concepts
		backendtest.Do(b.Studio, b.Owner, product.SelectConcept, product.ConceptInput{Concept: concepts[1].ID})
		b.writeBrief(product.BriefSpec{Size: "80 mm"})
		backendtest.Do(b.Studio, b.Owner, product.ConfirmBrief, b.project)
		backendtest.Do(b.Studio, b.Owner, product.CreateTask, product.CreateTaskInput{Input: b.project, Factory: "汕头二厂", Due: "2027-02-01"})
		next, _ := b.inviteFactory()
		if b.guestOpens(next, accepted) || b.guestOpens(next, concepts[0].Image) || !b.guestOpens(next, concepts[1].Image) ||
			len(b.sheet(next).Brief.Differences) > 0 {
			t.Errorf("after a change of concept the next factory has %+v", b.sheet(next))
		}
	})
}
