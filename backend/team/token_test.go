package team_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func wantTokenError(t *testing.T, what string, err error, code action.ErrorCode) {
	t.Helper()
	if !action.HasCode(err, code) {
		t.Errorf("%s gave %v, want %s", what, err, code)
	}
}

func TestATokenWorksUntilItExpiresOrIsRevokedOrItsOwnerLeaves(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		secrets := map[string]string{
			"expired": s.Token(team.TokenInput{User: s.Member.Name, Days: 1}),
			"left":    s.Token(team.TokenInput{User: s.Modeler.Name, Team: true}),
			"revoked": s.Token(team.TokenInput{User: s.Buyer.Name, Agent: "hermes", Scope: team.ScopeRead, Tools: "capture"}),
		}
		if unused := backendtest.Do(s, s.Admin, team.ListTokens, struct{}{}).Items[0]; !unused.LastUsedAt.IsZero() {
			t.Errorf("a new token was last used at %v", unused.LastUsedAt)
		}
		agent, err := s.People.ByToken(t.Context(), secrets["revoked"])
		if err != nil || !agent.Is(s.Buyer.UserID) || agent.Agent != "hermes" || !agent.Token.ReadOnly ||
			!slices.Contains(agent.Token.Actions, "search_inspirations") {
			t.Fatalf("the agent is %#v, %v", agent, err)
		}
		if shared, err := s.People.ByToken(t.Context(), secrets["left"]); err != nil || shared.UserID != 0 || shared.Has(action.Modeler) {
			t.Errorf("the team agent is %#v, %v", shared, err)
		}
		used := backendtest.Do(s, s.Admin, team.ListTokens, struct{}{}).Items[0]
		if used.LastUsedAt.IsZero() || used.Scope != team.ScopeRead || used.Tools != "capture" || used.User != s.Buyer.Name {
			t.Errorf("the list shows %+v", used)
		}

		_, err = backendtest.Try(s, s.Manager, team.RevokeToken, team.RevokeTokenInput{Token: used.ID})
		wantTokenError(t, "a manager revoking", err, action.CodeForbidden)
		backendtest.Do(s, s.Admin, team.RevokeToken, team.RevokeTokenInput{Token: used.ID})
		backendtest.Do(s, s.Admin, team.UpdateUser, team.UpdateUserInput{User: s.Modeler.Name, Active: new(false)})
		s.Skip(25 * time.Hour)
		for fate, secret := range secrets {
			_, err := s.People.ByToken(t.Context(), secret)
			wantTokenError(t, fate, err, action.CodeUnauthenticated)
		}
		if left := backendtest.Do(s, s.Admin, team.ListTokens, struct{}{}).Items; len(left) != 1 || !left[0].Expired {
			t.Errorf("the list shows %+v", left)
		}
	})
}

func TestOnlyASignedInAdminMakesATokenAndNoSecretIsKept(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	create := func(actor action.Actor, key string, in team.TokenInput) (team.NewToken, error) {
		in.User = s.Admin.Name
		return s.People.CreateTokenAs(t.Context(), action.Request{Actor: actor, Via: action.ViaPage, Key: key}, in)
	}
	token, err := create(s.Admin, "form", team.TokenInput{})
	if err != nil {
		t.Fatal(err)
	}
	if entry := backendtest.Do(s, s.Admin, team.ListAuditLog, team.AuditInput{}).Items[0]; entry.Actor != s.Admin.Name {
		t.Errorf("the audit log has %+v", entry)
	}
	_, err = create(s.Admin, "form", team.TokenInput{})
	wantTokenError(t, "the same form again", err, action.CodeConflict)
	_, err = backendtest.Try(s, s.Admin, team.RevokeToken, team.RevokeTokenInput{Token: token.Secret})
	if kept := fmt.Sprint(s.Contents(), err); err == nil || strings.Contains(kept, token.Secret[3:]) {
		t.Error("the secret is stored or repeated")
	}

	_, err = create(s.Manager, "", team.TokenInput{})
	wantTokenError(t, "a manager", err, action.CodeForbidden)
	for _, secret := range []string{token.Secret, s.Token(team.TokenInput{User: s.Admin.Name, Team: true})} {
		holder, err := s.People.ByToken(t.Context(), secret)
		if err != nil {
			t.Fatal(err)
		}
		_, err = create(holder, "", team.TokenInput{})
		wantTokenError(t, holder.Name+"'s token", err, action.CodeForbidden)
	}
	for _, in := range []team.TokenInput{{Scope: "admin"}, {Days: -1}, {Days: 4000}, {Tools: "core"}, {Agent: "hermes", Tools: "none"}} {
		_, err = create(s.Admin, "", in)
		wantTokenError(t, fmt.Sprintf("%+v", in), err, action.CodeInvalid)
	}
}

func TestToolSetsHoldNoActionThatConfirmsOrAdministers(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	for _, set := range team.ToolSets() {
		for _, name := range set.Actions {
			def, err := s.Runner.Lookup(name)
			if err != nil {
				t.Errorf("%s: %v", set.Name, err)
			} else if name == action.Confirm.Name || name == action.Decline.Name || slices.Equal(def.Who.Roles, []action.Role{action.Admin}) {
				t.Errorf("%s holds %s", set.Name, name)
			}
		}
	}
}

func TestEveryActionIsInAToolSetOrKeptFromAgentsForAReason(t *testing.T) {
	all, err := team.FindToolSet(team.WidestToolSet)
	if err != nil {
		t.Fatal(err)
	}
	listed := all.Actions
	for _, kept := range team.KeptFromAgents() {
		listed = append(listed, kept.Actions...)
	}
	var catalogue []string
	for _, def := range backend.Catalogue() {
		catalogue = append(catalogue, def.Name)
	}
	if diff := cmp.Diff(slices.Sorted(slices.Values(catalogue)), slices.Sorted(slices.Values(listed))); diff != "" {
		t.Errorf("each action belongs in a tool set or in KeptFromAgents, and not in both:\n%s", diff)
	}
}
