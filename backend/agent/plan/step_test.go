package plan_test

import (
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
)

func TestEachPersonIsToldWhenItIsTheirTurn(t *testing.T) {
	each(t, func(t *testing.T, s studio) {
		s.handIn(agentOf(s.Designer), s.first, "# 只看了一家")
		backendtest.Do(s.Studio, s.Owner, plan.Reject, plan.RejectInput{StepInput: s.first, Reason: "至少三家"})
		s.handIn(agentOf(s.Designer), s.first, "看了三家")
		backendtest.Do(s.Studio, s.Designer, plan.Approve, s.first)
		s.handIn(s.Modeler, s.second, "每只 18 元")
		backendtest.Do(s.Studio, s.Owner, plan.Approve, s.second)
		s.handIn(agentOf(s.Owner), s.third, "醒狮来了")
		last := backendtest.Do(s.Studio, s.Owner, plan.Approve, plan.StepInput{Plan: s.plan.Plan})

		const first = " 第 1 步「调研竞品」，"
		want(t, "the designer's notices", s.notices(s.Designer), []string{
			"，你有新任务了", first + "轮到你了", first + "有步骤等待审核：只看了一家", first + "需要修改：至少三家", first + "有步骤等待审核：看了三家",
		})
		want(t, "the modeler's notices", s.notices(s.Modeler), []string{"，你有新任务了", " 第 2 步「估算成本」，轮到你了"})
		want(t, "the creator's notices", s.notices(s.Owner), []string{
			first + "有步骤等待审核：只看了一家", first + "有步骤等待审核：看了三家",
			" 第 2 步「估算成本」，有步骤等待审核：每只 18 元", " 第 3 步「写上新文案」，有步骤等待审核：醒狮来了",
		})
		want(t, "the status", last.Plan.Status, plan.Finished)
		want(t, "the digest", last.Digest, "1. 调研竞品：看了三家\n2. 估算成本：每只 18 元\n3. 写上新文案：醒狮来了")
	})
}

func TestNextOffersEachReaderWhatTheyMayDo(t *testing.T) {
	each(t, func(t *testing.T, s studio) {
		next := func(actor action.Actor) (names []string) {
			reply, err := plan.Get.Run(t.Context(), s.Runner, action.Request{Actor: actor}, s.plan)
			want(t, "the error", err, nil)
			for _, step := range reply.Next {
				names = append(names, step.Action)
			}
			return names
		}
		all := func() any {
			return [][]string{next(s.Owner), next(s.Designer), next(agentOf(s.Designer)), next(s.Modeler)}
		}
		want(t, "pending", all(), "[[] [claim_plan_step] [claim_plan_step] []]")
		backendtest.Do(s.Studio, agentOf(s.Designer), plan.Claim, s.first)
		want(t, "in progress", all(), "[[] [submit_plan_step] [submit_plan_step] []]")
		backendtest.Do(s.Studio, agentOf(s.Designer), plan.Submit, plan.SubmitInput{StepInput: s.first, Result: "好了"})
		want(t, "waiting", all(), "[[approve_plan_step reject_plan_step] [approve_plan_step reject_plan_step] [] []]")
	})
}

func TestOnlyTheCreatorApprovesWhatWasDoneByHand(t *testing.T) {
	each(t, func(t *testing.T, s studio) {
		want(t, "who is awaited", s.handIn(s.Designer, s.first, "自己做的").Step.WaitingFor, "[负责人]")
		want(t, "approving one's own work", refusal(s.Studio, s.Designer, plan.Approve, s.first), action.CodeForbidden)
	})
}

func TestAResultSubmittedAfterTheViewIsNotApprovedUnread(t *testing.T) {
	each(t, func(t *testing.T, s studio) {
		s.handIn(agentOf(s.Designer), s.first, "第一稿")
		view, _ := plan.Get.Run(t.Context(), s.Runner, action.Request{Actor: s.Owner}, s.plan)
		backendtest.Do(s.Studio, s.Designer, plan.Reject, plan.RejectInput{StepInput: s.first, Reason: "重写"})
		s.handIn(agentOf(s.Designer), s.first, "第二稿")
		_, err := plan.Approve.Run(t.Context(), s.Runner, action.Request{Actor: s.Owner, Seen: view.Version}, s.first)
		if refused := action.Explain(err); refused.Code != action.CodeConflict || !strings.Contains(refused.Message, "设计师（通过 助手） 提交了") {
			t.Errorf("got %v, want to be told of the new submission", err)
		}
	})
}

func TestOfManyWhoClaimAtOnceOneWins(t *testing.T) {
	each(t, func(t *testing.T, s studio) {
		backendtest.Do(s.Studio, s.Owner, plan.Assign, plan.AssignInput{StepInput: s.first})
		var claims sync.WaitGroup
		var won, lost atomic.Int32
		for i := range 8 {
			claims.Go(func() {
				switch refusal(s.Studio, agentOf([]action.Actor{s.Owner, s.Modeler}[i%2]), plan.Claim, s.first) {
				case "":
					won.Add(1)
				case action.CodeForbidden, action.CodeRefused:
					lost.Add(1)
				}
			})
		}
		claims.Wait()
		want(t, "winners and losers", []int32{won.Load(), lost.Load()}, "[1 7]")
	})
}

func TestAStepIsInsertedOnlyBeforeStepsThatHaveNotBegun(t *testing.T) {
	each(t, func(t *testing.T, s studio) {
		insert := func(title string, after int64) action.ErrorCode {
			return refusal(s.Studio, s.Owner, plan.AddStep, plan.AddStepInput{Input: s.plan, Title: title, InsertAfter: &after, Assignee: "负责人"})
		}
		want(t, "at the start", insert("定预算", 0), "")
		want(t, "the step that was first", refusal(s.Studio, s.Designer, plan.Claim, s.first), action.CodeRefused)
		backendtest.Do(s.Studio, s.Owner, plan.Claim, plan.StepInput{Plan: s.plan.Plan})
		want(t, "before a step in progress", insert("太晚了", 0), action.CodeRefused)
		want(t, "at a negative place", insert("没有这个位置", -1), action.CodeInvalid)
		want(t, "in the middle", insert("问工厂", 2), "")
		want(t, "past the end", insert("复盘", 99), "")
		want(t, "the steps", outline(s.seenBy(s.Owner)), "[1:定预算:负责人 2:调研竞品:设计师 3:问工厂:负责人 4:估算成本:建模师 5:写上新文案: 6:复盘:负责人]")
	})
}

func TestReassigningTakesAStepFromASilentAgent(t *testing.T) {
	each(t, func(t *testing.T, s studio) {
		agent, to := agentOf(s.Designer), plan.AssignInput{StepInput: s.first, Assignee: s.Modeler.Name}
		backendtest.Do(s.Studio, agent, plan.Claim, s.first)
		want(t, "reporting", plan.ReportStatus(t.Context(), s.Runner, agent, plan.Working), nil)
		want(t, "the agent's status", s.seenBy(s.Owner).Steps[0].AgentStatus, plan.Working)
		s.Skip(2 * time.Hour)
		want(t, "the status of a silent agent", s.seenBy(s.Owner).Steps[0].AgentStatus, "")

		want(t, "reassigning by a member", refusal(s.Studio, s.Modeler, plan.Assign, to), action.CodeForbidden)
		backendtest.Do(s.Studio, s.Owner, plan.Assign, to)
		want(t, "a late result", refusal(s.Studio, agent, plan.Submit, plan.SubmitInput{StepInput: s.first, Result: "好了"}), action.CodeForbidden)
		s.handIn(s.Modeler, s.first, "接手做完了")
		want(t, "reassigning what waits", refusal(s.Studio, s.Owner, plan.Assign, to), action.CodeRefused)
	})
}

func TestACancelledPlanLeavesTheAgentsLists(t *testing.T) {
	each(t, func(t *testing.T, s studio) {
		backendtest.Do(s.Studio, s.Designer, plan.Claim, s.first)
		want(t, "cancelling by a member", refusal(s.Studio, s.Modeler, plan.Cancel, s.plan), action.CodeForbidden)
		want(t, "the status", backendtest.Do(s.Studio, s.Owner, plan.Cancel, s.plan).Status, plan.Cancelled)
		want(t, "assigned steps", backendtest.Do(s.Studio, s.Designer, plan.ListSteps, plan.ListStepsInput{}).Items, "[]")
		want(t, "free steps", backendtest.Do(s.Studio, s.Modeler, plan.ListFreeSteps, struct{}{}).Items, "[]")
		want(t, "submitting", refusal(s.Studio, s.Designer, plan.Submit, plan.SubmitInput{StepInput: s.first, Result: "好了"}), action.CodeRefused)
		want(t, "the last notice", s.notices(s.Designer)[2:], "[，计划已取消，你的步骤不用做了]")
	})
}
