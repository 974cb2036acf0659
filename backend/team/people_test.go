package team_test

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func TestAPersonNeedsANameAndAnAccountOfTheirOwn(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		for want, inputs := range map[action.ErrorCode][]team.AddUserInput{
			action.CodeConflict: {{Name: "采 购"}, {Name: "新同事", FeishuOpenID: "ou_buyer"}},
			action.CodeInvalid:  {{Name: " "}, {Name: "新同事", Roles: []action.Role{action.Guest}}},
		} {
			for _, in := range inputs {
				if _, err := backendtest.Try(s, s.Admin, team.AddUser, in); !action.HasCode(err, want) {
					t.Errorf("adding %+v: got %v, want %s", in, err, want)
				}
			}
		}
		promotion := team.UpdateUserInput{User: s.Manager.Name, Roles: []action.Role{action.Admin}}
		if _, err := backendtest.Try(s, s.Manager, team.UpdateUser, promotion); !action.HasCode(err, action.CodeForbidden) {
			t.Errorf("a manager makes themselves admin: got %v", err)
		}
		if people := backendtest.Do(s, s.Member, team.ListUsers, struct{}{}).Items; people[0].FeishuOpenID != "" {
			t.Errorf("a member sees %+v", people[0])
		}
	})
}

func TestOneOfTwoNamesakesCanBeEditedUnderTheirName(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		namesake, err := s.People.Join(t.Context(), "ou_namesake", s.Buyer.Name)
		if err != nil {
			t.Fatal(err)
		}
		change := team.UpdateUserInput{User: action.KindUser.Code(namesake.UserID), Name: namesake.Name, Roles: []action.Role{action.Modeler}}
		if got := backendtest.Do(s, s.Admin, team.UpdateUser, change); !slices.Equal(got.Roles, []action.Role{action.Member, action.Modeler}) {
			t.Errorf("got %+v", got)
		}
	})
}

func TestTwoAdminsWhoSwitchEachOtherOffLeaveOne(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		admins := []action.Actor{s.Admin, s.Hire("第二位管理员", "ou_second", action.Admin)}
		var errs [2]error
		var racing sync.WaitGroup
		for i, admin := range admins {
			racing.Go(func() {
				_, errs[i] = backendtest.Try(s, admin, team.UpdateUser, team.UpdateUserInput{User: admins[1-i].Name, Active: new(false)})
			})
		}
		racing.Wait()
		if (errs[0] == nil) == (errs[1] == nil) || !strings.Contains(errors.Join(errs[:]...).Error(), "唯一的管理员") {
			t.Errorf("got %v, want just one refused", errs)
		}
	})
}

func TestTheAuditLogIsReadPageByPage(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		for hour := range 48 {
			backendtest.Do(s, s.Admin, team.UpdateSettings, team.UpdateSettingsInput{DigestHour: new(hour % 24)})
		}
		first := backendtest.Do(s, s.Admin, team.ListAuditLog, team.AuditInput{})
		rest := backendtest.Do(s, s.Admin, team.ListAuditLog, team.AuditInput{Before: first.Older})
		if len(first.Items) != 50 || first.Items[0].Input != `{"digest_hour":23}` || rest.Items[0].ID != first.Older-1 || rest.Older != 0 {
			t.Errorf("got %d entries from %+v, and then %+v", len(first.Items), first.Items[0], rest)
		}
		if _, err := backendtest.Try(s, s.Manager, team.ListAuditLog, team.AuditInput{}); err == nil {
			t.Error("a manager read the audit log")
		}
	})
}
