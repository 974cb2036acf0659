package factory_test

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
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

func guestOpens(b producttest.Bench, guest action.Actor, file asset.Asset) bool {
	opened, err := b.Files.OpenForGuest(b.T.Context(), guest, b.GuestView(guest).Shared, file.ID, asset.Original)
	return err == nil && opened.Close() == nil
}

func TestAGuestLinkLastsUntilItIsReplacedOrRevokedOrItsTaskCloses(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		shut := func(l link.Link, words string) {
			t.Helper()
			if _, err := b.Follow(l); err == nil || !strings.Contains(err.Error(), words) {
				t.Errorf("following %s: got %v, want %q", l.ID, err, words)
			}
		}
		producttest.Refused(b, b.Owner, invitation.CreateLink, invitation.LinkInput{TaskInput: b.Task}, action.CodeForbidden, "权限")
		producttest.Refused(b, b.Approver, invitation.ListLinks, b.Project, action.CodeForbidden, "权限")
		producttest.Refused(b, b.Admin, link.Create, link.CreateInput{Page: link.Factory, Project: b.Project.Project}, action.CodeInvalid, "没有")
		first := b.GuestLink(false)
		b.Skip(400 * 24 * time.Hour)
		if guest, err := b.Follow(first); err != nil || guest.Name != "东莞一厂" || b.GuestLink(false).URL != first.URL {
			t.Fatalf("a year on, the link lets in %+v (%v), or has changed", guest, err)
		}
		producttest.Refused(b, b.Member, link.Renew, link.Input{Link: first.ID}, action.CodeRefused, "不用续期")
		producttest.Refused(b, b.Owner, link.Revoke, link.Input{Link: first.ID}, action.CodeForbidden, "采购")

		second := b.GuestLink(true)
		shut(first, "作废")
		backendtest.Do(b.Studio, b.Owner, project.Hold, product.ReasonInput{Input: b.Project})
		backendtest.Do(b.Studio, b.Buyer, link.Revoke, link.Input{Link: second.ID})
		shut(second, "作废")

		backendtest.Do(b.Studio, b.Owner, project.Resume, b.Project)
		third := b.GuestLink(false)
		listed := func() []link.Record {
			return backendtest.Do(b.Studio, b.Admin, link.List, link.ListInput{GuestsOnly: true}).Items
		}
		if live := listed(); len(live) != 1 || live[0].ID != third.ID || live[0].Factory != "东莞一厂" || live[0].CreatedBy != b.Buyer.Name {
			t.Errorf("the live links are %+v", live)
		}
		backendtest.Do(b.Studio, b.Owner, sample.CancelTask, sample.CancelTaskInput{TaskInput: b.Task})
		shut(third, "已经结束")
		if live := listed(); len(live) != 0 {
			t.Errorf("after the task closed, the live links are %+v", live)
		}
		shut(backendtest.Do(b.Studio, b.Owner, link.Create, link.CreateInput{Page: link.Quotes, Project: b.Project.Project}), "不能做这件事")
	})
}

func TestAGuestCallsNothingButTheVerbsForGuests(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		guest, _ := b.InviteFactory()
		var reached []string
		for _, def := range backend.Catalogue() {
			_, err := b.Runner.Do(t.Context(), def.Name, action.Request{Actor: guest}, json.RawMessage("{}"))
			if !action.HasCode(err, action.CodeUnauthenticated) {
				reached = append(reached, def.Name)
			}
		}
		want := []string{
			"answer_model_remark", "answer_revision", "deliver_model",
			"promise_sample_date", "send_factory_photos", "ship_sample", "submit_factory_quote",
		}
		if slices.Sort(reached); !slices.Equal(reached, want) {
			t.Errorf("a guest reaches %v", reached)
		}

		other := backendtest.Do(b.Studio, b.Buyer, sample.CreateTask, sample.CreateTaskInput{
			Input: b.Project, Factory: "汕头二厂", Due: "2027-02-01",
		})
		producttest.Refused(b, guest, factory.Ship, factory.ShipInput{AnswerInput: factory.AnswerInput{Task: other.ID}, Tracking: "SF1"},
			action.CodeForbidden, guest.Task)
		dropped := b.Shown().Concepts[1].Image.ID
		borrowed := factory.PhotosInput{AnswerInput: factory.AnswerInput{Task: guest.Task}, Assets: []string{dropped}}
		producttest.Refused(b, guest, factory.SendPhotos, borrowed, action.CodeNotFound, dropped)
	})
}

func TestAPausedProjectTellsItsFactoryNothingOfWhy(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		guest, task := b.InviteFactory()
		backendtest.Do(b.Studio, b.Owner, project.Hold, product.ReasonInput{Input: b.Project, Reason: "想换一家"})
		_, err := factory.Ship.Run(t.Context(), b.Runner, action.Request{Actor: guest, Seen: 1}, factory.ShipInput{
			AnswerInput: task, Tracking: "SF1",
		})
		if err == nil || !strings.Contains(err.Error(), "暂时不需要答复") || b.GuestView(guest).TakesAnswers {
			t.Errorf("got %v", err)
		}
	})
}

func TestAFactoryGetsTheAcceptedModelOfTheChosenConceptOnly(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		deliver := func() asset.Asset {
			file := b.Picture(b.Modeler)
			backendtest.Do(b.Studio, b.Modeler, modeling.Deliver, modeling.DeliverInput{Input: b.Project, Assets: []string{file.ID}})
			return file
		}
		guest, _ := b.InviteFactory()
		sentBack := deliver()
		backendtest.Do(b.Studio, b.Owner, modeling.Reject, modeling.RejectInput{
			DeliveryInput: modeling.DeliveryInput{Input: b.Project}, Reason: "头太小",
		})
		if guestOpens(b, guest, sentBack) {
			t.Error("the factory opens a model that was sent back")
		}
		accepted := deliver()
		backendtest.Do(b.Studio, b.Owner, modeling.Accept, modeling.DeliveryInput{Input: b.Project})
		if unjudged := deliver(); !guestOpens(b, guest, accepted) || guestOpens(b, guest, unjudged) {
			t.Errorf("the factory has %+v, want only %s", b.GuestView(guest).Models, accepted.ID)
		}

		b.Skip(time.Hour)
		backendtest.Do(b.Studio, b.Owner, project.Return, product.ReturnInput{Input: b.Project, Stage: flow.Concept, Reason: "换方案"})
		concepts := b.Shown().Concepts
		backendtest.Do(b.Studio, b.Owner, concept.Select, concept.SelectInput{Input: concept.Input{Concept: concepts[1].ID}})
		b.WriteBrief(product.BriefSpec{Size: "80 mm"})
		backendtest.Do(b.Studio, b.Owner, brief.Confirm, b.Project)
		backendtest.Do(b.Studio, b.Owner, sample.CreateTask, sample.CreateTaskInput{Input: b.Project, Factory: "汕头二厂", Due: "2027-02-01"})
		next, _ := b.InviteFactory()
		if guestOpens(b, next, accepted) || guestOpens(b, next, concepts[0].Image) || !guestOpens(b, next, concepts[1].Image) ||
			len(b.GuestView(next).Brief.Differences) > 0 {
			t.Errorf("after a change of concept the next factory has %+v", b.GuestView(next))
		}
	})
}
