package team_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

// credentials issues one of each kind to a person, and returns how to try it.
func credentials(t *testing.T, s *backendtest.Studio, person action.Actor) map[string]func() error {
	t.Helper()
	ctx := t.Context()
	session, sessionErr := s.People.StartSession(ctx, person)
	token, tokenErr := s.People.CreateToken(ctx, team.TokenInput{User: person.Name})
	address, addressErr := s.People.SignInURL(ctx, person.Name)
	projectID := backendtest.Do(s, person, project.Create, project.CreateInput{Title: person.Name + "的项目"}).ID
	cancel := product.ReasonInput{Input: product.Input{Project: projectID}}
	asked, askErr := project.Cancel.Run(ctx, s.Runner, action.Request{Actor: person}, cancel)
	for _, err := range []error{sessionErr, tokenErr, addressErr, askErr} {
		if err != nil {
			t.Fatal(err)
		}
	}
	errorOf := func(_ any, err error) error { return err }
	_, code, _ := strings.Cut(address, "/signin/")
	question := action.ConfirmationInput{Confirmation: asked.Confirmation.ID}
	return map[string]func() error{
		"session":      func() error { return errorOf(s.People.BySession(ctx, session)) },
		"token":        func() error { return errorOf(s.People.ByToken(ctx, token)) },
		"sign-in link": func() error { return errorOf(s.People.SignIn(ctx, code)) },
		"confirmation": func() error { return errorOf(backendtest.Try(s, person, action.Confirm, question)) },
	}
}

func TestSwitchingAPersonOnAgainRevivesNoCredential(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		switchedOff := credentials(t, s, s.Buyer)
		left := credentials(t, s, s.Modeler)
		colleagues := credentials(t, s, s.Designer)
		backendtest.Do(s, s.Admin, team.UpdateUser, team.UpdateUserInput{User: s.Buyer.Name, Active: new(false)})
		if _, err := s.People.Leave(t.Context(), "ou_modeler"); err != nil {
			t.Fatal(err)
		}
		if _, err := s.People.StartSession(t.Context(), s.Buyer); !action.HasCode(err, action.CodeForbidden) {
			t.Errorf("starting a session while switched off: got %v", err)
		}
		for _, name := range []string{s.Buyer.Name, s.Modeler.Name} {
			backendtest.Do(s, s.Admin, team.UpdateUser, team.UpdateUserInput{User: name, Active: new(true)})
		}
		for kind, try := range colleagues {
			if err := try(); err != nil {
				t.Errorf("a colleague's %s: %v", kind, err)
			}
			for _, err := range []error{switchedOff[kind](), left[kind]()} {
				if !action.HasCode(err, action.CodeUnauthenticated) && !action.HasCode(err, action.CodeConflict) {
					t.Errorf("the old %s: got %v, want it refused", kind, err)
				}
			}
		}
	})
}

func TestASessionEndsWithItsLifeOrItsFeishuAccount(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		unbound := credentials(t, s, s.Buyer)["session"]
		aging := credentials(t, s, s.Modeler)["session"]
		buyer := backendtest.Do(s, s.Admin, team.UpdateUser, team.UpdateUserInput{User: s.Buyer.Name, FeishuOpenID: new("")})
		if buyer.FeishuOpenID != "" || unbound() == nil {
			t.Errorf("after unbinding, the buyer is %+v and their session gives %v", buyer, unbound())
		}
		s.Skip(team.SessionLife - time.Minute)
		if err := aging(); err != nil {
			t.Fatal(err)
		}
		s.Skip(2 * time.Minute)
		if aging() == nil {
			t.Error("the session outlives its 30 days")
		}
	})
}

func TestALeaversGuestLinksEndAndTheBuyersAreTold(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		grant := func(actor action.Actor, title string) string {
			in := invitation.LinkInput{TaskInput: product.TaskInput{Project: s.ProjectAt(title, flow.Sampling)}}
			return strings.TrimPrefix(backendtest.Do(s, actor, invitation.CreateLink, in).Path(), "/p/")
		}
		colleague := s.Hire("另一位采购", "ou_other", action.Buyer)
		leavers := grant(s.Buyer, "醒狮")
		colleagues := grant(colleague, "月兔")
		backendtest.Do(s, s.Admin, team.UpdateUser, team.UpdateUserInput{User: s.Buyer.Name, Active: new(false)})
		if _, err := link.Open(t.Context(), s.Runner, leavers); !action.HasCode(err, action.CodeForbidden) {
			t.Errorf("the leaver's link: got %v", err)
		}
		if _, err := link.Open(t.Context(), s.Runner, colleagues); err != nil {
			t.Errorf("a colleague's link: %v", err)
		}

		s.Work(func(queue *storage.Queue) { s.Serve(queue, nil) })
		var told []string
		storagetest.Await(t, "someone was told", func() bool {
			for _, record := range backendtest.Do(s, s.Admin, notice.List, notice.ListInput{}).Items {
				if strings.Contains(record.Text, "醒狮：采购 已停用，其发给 东莞一厂 的链接") {
					told = append(told, record.Recipient)
				}
			}
			return len(told) > 0
		})
		if want := []string{colleague.Name, s.Admin.Name, s.Manager.Name}; !slices.Equal(told, want) {
			t.Errorf("told %q, want %q", told, want)
		}
	})
}
