package plan_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product/handover"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func (s studio) replace(leaver, successor action.Actor) plan.HandedOver {
	s.t.Helper()
	backendtest.Do(s.Studio, s.Admin, team.UpdateUser, team.UpdateUserInput{User: leaver.Name, Active: new(false)})
	in := handover.TransferInput{From: leaver.Name, To: successor.Name}
	return backendtest.Do(s.Studio, s.Manager, handover.Transfer, in).HandedOver
}

func TestASuccessorDecidesTheLeaversPlanWhichKeepsItsAuthors(t *testing.T) {
	each(t, func(t *testing.T, s studio) {
		backendtest.Do(s.Studio, s.Buyer, plan.Create, plan.CreateInput{Title: "自己的计划"})
		s.handIn(s.Designer, s.first, "看了三家")
		want(t, "handed over", s.replace(s.Owner, s.Buyer), plan.HandedOver{Plans: 1, Workspaces: 1})
		want(t, "told", s.notices(s.Buyer)[0], " 第 1 步「"+s.seenBy(s.Buyer).Steps[0].Title+"」，有步骤等待审核")

		backendtest.Do(s.Studio, s.Buyer, plan.Reject, plan.RejectInput{StepInput: s.first, Reason: "至少五家"})
		shown := s.seenBy(s.Buyer)
		want(t, "authors", authors(shown)[0], "[负责人 设计师 采购]")
		joining := plan.MembersInput{Workspace: shown.Workspace.ID, Add: []string{s.Member.Name}}
		backendtest.Do(s.Studio, s.Buyer, plan.UpdateMembers, joining)
		want(t, "the manager's sight", refusal(s.Studio, s.Manager, plan.Get, s.plan), action.CodeNotFound)
	})
}

func TestASuccessorDoesTheLeaversSteps(t *testing.T) {
	each(t, func(t *testing.T, s studio) {
		backendtest.Do(s.Studio, agentOf(s.Designer), plan.Claim, s.first)
		want(t, "a step in progress", s.replace(s.Designer, s.Buyer), plan.HandedOver{Steps: 1})
		s.handIn(agentOf(s.Buyer), s.first, "看了三家")

		want(t, "a step that waits", s.replace(s.Buyer, s.Member), plan.HandedOver{Steps: 1})
		want(t, "the successor approves", refusal(s.Studio, s.Member, plan.Approve, s.first), action.CodeForbidden)
		backendtest.Do(s.Studio, s.Owner, plan.Reject, plan.RejectInput{StepInput: s.first, Reason: "至少五家"})
		s.handIn(s.Member, s.first, "看了五家")
		backendtest.Do(s.Studio, s.Owner, plan.Approve, s.first)
		want(t, "a step that is done", s.replace(s.Member, s.Approver), plan.HandedOver{})
	})
}
