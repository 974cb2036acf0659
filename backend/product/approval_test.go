package product_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func (b bench) setRules(rules team.UpdateSettingsInput) {
	b.t.Helper()
	backendtest.Do(b.Studio, b.Admin, team.UpdateSettings, rules)
}

func (b bench) passAndSubmit() {
	b.t.Helper()
	backendtest.Do(b.Studio, b.Owner, product.PassRound, product.NextRoundInput{TaskInput: b.task})
	backendtest.Do(b.Studio, b.Owner, product.Submit, product.SubmitInput{TaskInput: b.task})
}

func (b bench) approvalSeenBy(actor action.Actor) product.Review {
	b.t.Helper()
	return backendtest.Do(b.Studio, actor, product.GetReview, product.ReviewInput{Input: b.project})
}

// twoLevels makes a chain of the studio's approver and then a new one, whom it returns.
func (b bench) twoLevels() action.Actor {
	b.t.Helper()
	final := b.Hire("终审人", "ou_final", action.Approver)
	b.setRules(team.UpdateSettingsInput{ApprovalLevels: []team.Level{
		{Name: "初审", Approvers: []string{b.Approver.Name}}, {Name: "终审", Approvers: []string{final.Name}},
	}})
	return final
}

func TestLevelsAreSignedInOrderAndCommentsStayWithThoseWhoMaySeeThem(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		final := b.twoLevels()
		b.passAndSubmit()
		b.setRules(team.UpdateSettingsInput{ApprovalLevels: []team.Level{{Name: "随便谁"}}, AllowSkipLevel: new(true)})
		yes := product.ApproveInput{Input: b.project, Comment: "单价再压一压"}
		turnedDown(b, final, product.Approve, yes, action.CodeForbidden, "初审")
		turnedDown(b, b.Admin, product.Approve, yes, action.CodeForbidden, "权限")
		if b.wasTold(final, "等你审批") {
			t.Error("the second level was called before its turn")
		}

		if got := backendtest.Do(b.Studio, b.Approver, product.Approve, yes); got.Stage != flow.Approval || !b.wasTold(final, "等你审批") {
			t.Errorf("after one of two levels the stage is %s, or the next was not called", got.Stage)
		}
		turnedDown(b, b.Approver, product.Approve, yes, action.CodeForbidden, "一人只能签一级")
		if owners, members := b.approvalSeenBy(b.Owner), b.approvalSeenBy(b.Member); owners.Approval.Levels[0].Comment != yes.Comment ||
			members.Approval.Levels[0].Comment != "" {
			t.Errorf("the owner sees %+v and a member %+v", owners.Approval.Levels, members.Approval.Levels)
		}
		if got := backendtest.Do(b.Studio, final, product.Approve, yes); got.Stage != flow.Approved || !b.wasTold(b.Owner, "审批通过了") {
			t.Errorf("after the last level the stage is %s, or the owner was not told", got.Stage)
		}
	})
}

func TestALaterLevelSignsFirstWhenSkippingIsAllowed(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		final := b.twoLevels()
		b.setRules(team.UpdateSettingsInput{AllowSkipLevel: new(true)})
		b.passAndSubmit()
		backendtest.Do(b.Studio, final, product.Approve, product.ApproveInput{Input: b.project})
		if got := b.approvalSeenBy(b.Owner).Approval; got.Status != product.Approved || got.Levels[0].Decision != "skipped" {
			t.Errorf("got %s with levels %+v", got.Status, got.Levels)
		}
	})
}

func TestAStudioOfOneIsToldWhichSettingLetsItApprove(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		roles := []action.Role{action.Manager, action.Approver}
		alone := backendtest.Do(b.Studio, b.Admin, team.UpdateUser, team.UpdateUserInput{User: b.Approver.Name, Roles: roles}).Actor()
		submit, yes := product.SubmitInput{TaskInput: b.task}, product.ApproveInput{Input: b.project}
		backendtest.Do(b.Studio, alone, product.PassRound, product.NextRoundInput{TaskInput: b.task})
		turnedDown(b, alone, product.Submit, submit, action.CodeRefused, "允许自己审批")

		b.Hire("第二位审批人", "ou_second", action.Approver)
		backendtest.Do(b.Studio, alone, product.Submit, submit)
		b.setRules(team.UpdateSettingsInput{AllowSelfApproval: new(true)})
		turnedDown(b, alone, product.Approve, yes, action.CodeForbidden, "自己提交")

		backendtest.Do(b.Studio, alone, product.Withdraw, product.ReasonInput{Input: b.project})
		backendtest.Do(b.Studio, alone, product.Submit, submit)
		if got := backendtest.Do(b.Studio, alone, product.Approve, yes); got.Stage != flow.Approved {
			t.Errorf("the stage is %s", got.Stage)
		}
	})
}

func TestNobodySignsALevelThatWouldLeaveALaterOneEmpty(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		final := b.Hire("终审人", "ou_final", action.Approver)
		b.setRules(team.UpdateSettingsInput{ApprovalLevels: []team.Level{{Name: "初审"}, {Name: "终审", Approvers: []string{final.Name}}}})
		b.passAndSubmit()
		turnedDown(b, final, product.Approve, product.ApproveInput{Input: b.project}, action.CodeRefused, "终审")
		turnedDown(b, b.Approver, product.HandOverApproval, product.HandOverApprovalInput{Input: b.project, To: final.Name},
			action.CodeRefused, "不能转交")
		if got := b.approvalSeenBy(b.Owner).Approval.Levels[0].WaitingFor; !slices.Equal(got, []string{b.Approver.Name}) {
			t.Errorf("the first level waits for %v", got)
		}
	})
}

func TestOfTwoApproversWhoConfirmAtOnceOneSigns(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		approvers := []action.Actor{b.Approver, b.Hire("第二位审批人", "ou_second", action.Approver)}
		b.setRules(team.UpdateSettingsInput{ApprovalLevels: []team.Level{{Name: "初审"}, {Name: "终审"}}})
		b.passAndSubmit()
		var answers [2]action.ConfirmationInput
		for i, approver := range approvers {
			asked, err := product.Approve.Run(t.Context(), b.Runner, action.Request{Actor: approver}, product.ApproveInput{Input: b.project})
			if err != nil {
				t.Fatal(err)
			}
			answers[i].Confirmation = asked.Confirmation.ID
		}
		var errs [2]error
		var racing sync.WaitGroup
		for i, approver := range approvers {
			racing.Go(func() {
				_, errs[i] = action.Confirm.Run(t.Context(), b.Runner, action.Request{Actor: approver}, answers[i])
			})
		}
		racing.Wait()
		lost := slices.DeleteFunc(errs[:], func(err error) bool { return err == nil })
		if len(lost) != 1 || action.Explain(lost[0]).Code != action.CodeConflict {
			t.Fatalf("got refusals %v, want one conflict", lost)
		}
		if levels := b.approvalSeenBy(b.Owner).Approval.Levels; levels[0].Decision != "approved" || levels[1].Decision != "" {
			t.Errorf("a yes to the first level reached the second: %+v", levels)
		}
	})
}

func TestALevelIsHandedToOneOtherApprover(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		final := b.twoLevels()
		backendtest.Do(b.Studio, b.Owner, product.Update, product.UpdateInput{Input: b.project, Private: new(true)})
		b.passAndSubmit()
		standIn := b.Hire("代班审批人", "ou_stand_in", action.Approver)
		handOver := product.HandOverApprovalInput{Input: b.project, To: standIn.Name, Reason: "出差"}
		turnedDown(b, final, product.HandOverApproval, handOver, action.CodeForbidden, "初审")
		turnedDown(b, b.Owner, product.HandOverApproval, handOver, action.CodeForbidden, "权限")
		turnedDown(b, b.Approver, product.HandOverApproval, product.HandOverApprovalInput{Input: b.project, To: b.Buyer.Name},
			action.CodeRefused, "不能转交")

		backendtest.Do(b.Studio, b.Approver, product.HandOverApproval, handOver)
		turnedDown(b, b.Approver, product.Approve, product.ApproveInput{Input: b.project}, action.CodeForbidden, "不在这一级")
		if got := b.approvalSeenBy(standIn).Approval; !got.MaySign || got.Levels[0].HandOvers[0].Reason != "出差" || !b.wasTold(standIn, "转交给你") {
			t.Errorf("the stand-in sees %+v, or was not told", got.Levels)
		}

		backendtest.Do(b.Studio, b.Admin, team.UpdateUser, team.UpdateUserInput{User: standIn.Name, Active: new(false)})
		handOver.To = b.Approver.Name
		backendtest.Do(b.Studio, b.Admin, product.HandOverApproval, handOver)
		backendtest.Do(b.Studio, b.Approver, product.Approve, product.ApproveInput{Input: b.project})
	})
}
