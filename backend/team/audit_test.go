package team_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/handover"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func TestAProjectsAuditLogHoldsAllThatChangedItAndNoButtonsLink(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		table := strings.NewReader("项目名,阶段,负责人\n醒狮,,负责人\n月兔,,设计师\n")
		file, err := s.Files.Upload(t.Context(), action.Request{Actor: s.Admin}, "项目.csv", table)
		if err != nil {
			t.Fatal(err)
		}
		backendtest.Do(s, s.Admin, sheet.Import, sheet.Input{File: file.Result.ID})
		backendtest.Do(s, s.Manager, handover.Transfer, handover.TransferInput{From: s.Owner.Name, To: s.Buyer.Name})
		for _, via := range []action.Channel{action.ViaChat, action.ViaPage, action.ViaAPI} {
			in := link.CreateInput{Page: link.ProgressBoard, Project: "P-1"}
			if _, err := link.Create.Run(t.Context(), s.Runner, action.Request{Actor: s.Buyer, Via: via}, in); err != nil {
				t.Fatal(err)
			}
		}
		for subject, want := range map[string][]string{
			"P-1": {link.Create.Name, handover.Transfer.Name, sheet.Import.Name},
			"P-2": {sheet.Import.Name},
			"":    {link.Create.Name, handover.Transfer.Name, sheet.Import.Name},
		} {
			var got []string
			for _, entry := range backendtest.Do(s, s.Admin, team.ListAuditLog, team.AuditInput{Subject: subject}).Items {
				got = append(got, entry.Action)
			}
			if subject == "" {
				got = got[:len(want)]
			}
			if !slices.Equal(got, want) {
				t.Errorf("the log of %q holds %q, want %q", subject, got, want)
			}
		}
	})
}

func TestTheAuditLogSaysWhatChangedOfAPerson(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		change := team.UpdateUserInput{User: "U-5", Name: "跟单", Roles: []action.Role{action.Approver}, Active: new(false)}
		for _, want := range []string{
			"更新了成员 采购：改名为 跟单，角色从「采购」改为「审批人」，停用了账号。",
			"更新了成员 跟单：没有改动。",
		} {
			backendtest.Do(s, s.Admin, team.UpdateUser, change)
			if got := backendtest.Do(s, s.Admin, team.ListAuditLog, team.AuditInput{}).Items[0].Summary; got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	})
}
