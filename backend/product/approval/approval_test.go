package approval_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

func setRules(b producttest.Bench, rules team.UpdateSettingsInput) {
	b.T.Helper()
	backendtest.Do(b.Studio, b.Admin, team.UpdateSettings, rules)
}

func passAndSubmit(b producttest.Bench) {
	b.T.Helper()
	backendtest.Do(b.Studio, b.Owner, sample.Pass, sample.NextRoundInput{TaskInput: b.Task})
	backendtest.Do(b.Studio, b.Owner, approval.Submit, approval.SubmitInput{TaskInput: b.Task})
}

func approvalSeenBy(b producttest.Bench, actor action.Actor) product.Review {
	b.T.Helper()
	return backendtest.Do(b.Studio, actor, approval.GetReview, approval.ReviewInput{Input: b.Project})
}

// twoLevels makes a chain of the studio's approver and then a new one, whom it returns.
func twoLevels(b producttest.Bench) action.Actor {
	b.T.Helper()
	final := b.Hire("终审人", "ou_final", action.Approver)
	setRules(b, team.UpdateSettingsInput{ApprovalLevels: []team.Level{
		{Name: "初审", Approvers: []string{b.Approver.Name}}, {Name: "终审", Approvers: []string{final.Name}},
	}})
	return final
}

func TestLevelsAreSignedInOrderAndCommentsStayWithThoseWhoMaySeeThem(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		final := twoLevels(b)
		passAndSubmit(b)
		setRules(b, team.UpdateSettingsInput{ApprovalLevels: []team.Level{{Name: "随便谁"}}, AllowSkipLevel: new(true)})
		yes := approval.ApproveInput{Input: b.Project, Comment: "单价再压一压"}
		producttest.Refused(b, final, approval.Approve, yes, action.CodeForbidden, "初审")
		producttest.Refused(b, b.Admin, approval.Approve, yes, action.CodeForbidden, "权限")
		if b.WasTold(final, "等你审批") {
			t.Error("the second level was called before its turn")
		}

		if got := backendtest.Do(b.Studio, b.Approver, approval.Approve, yes); got.Stage != flow.Approval || !b.WasTold(final, "等你审批") {
			t.Errorf("after one of two levels the stage is %s, or the next was not called", got.Stage)
		}
		producttest.Refused(b, b.Approver, approval.Approve, yes, action.CodeForbidden, "一人只能签一级")
		if owners, members := approvalSeenBy(b, b.Owner), approvalSeenBy(b, b.Member); owners.Approval.Levels[0].Comment != yes.Comment ||
			members.Approval.Levels[0].Comment != "" {
			t.Errorf("the owner sees %+v and a member %+v", owners.Approval.Levels, members.Approval.Levels)
		}
		if got := backendtest.Do(b.Studio, final, approval.Approve, yes); got.Stage != flow.Approved || !b.WasTold(b.Owner, "审批通过了") {
			t.Errorf("after the last level the stage is %s, or the owner was not told", got.Stage)
		}
	})
}

func TestALaterLevelSignsFirstWhenSkippingIsAllowed(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		final := twoLevels(b)
		setRules(b, team.UpdateSettingsInput{AllowSkipLevel: new(true)})
		passAndSubmit(b)
		backendtest.Do(b.Studio, final, approval.Approve, approval.ApproveInput{Input: b.Project})
		if got := approvalSeenBy(b, b.Owner).Approval; got.Status != product.Approved || got.Levels[0].Decision != "skipped" {
			t.Errorf("got %s with levels %+v", got.Status, got.Levels)
		}
	})
}

func TestAStudioOfOneIsToldWhichSettingLetsItApprove(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		roles := []action.Role{action.Manager, action.Approver}
		alone := backendtest.Do(b.Studio, b.Admin, team.UpdateUser, team.UpdateUserInput{User: b.Approver.Name, Roles: roles}).Actor()
		submit, yes := approval.SubmitInput{TaskInput: b.Task}, approval.ApproveInput{Input: b.Project}
		backendtest.Do(b.Studio, alone, sample.Pass, sample.NextRoundInput{TaskInput: b.Task})
		producttest.Refused(b, alone, approval.Submit, submit, action.CodeRefused, "允许自己审批")

		b.Hire("第二位审批人", "ou_second", action.Approver)
		backendtest.Do(b.Studio, alone, approval.Submit, submit)
		setRules(b, team.UpdateSettingsInput{AllowSelfApproval: new(true)})
		producttest.Refused(b, alone, approval.Approve, yes, action.CodeForbidden, "自己提交")

		backendtest.Do(b.Studio, alone, approval.Withdraw, product.ReasonInput{Input: b.Project})
		backendtest.Do(b.Studio, alone, approval.Submit, submit)
		if got := backendtest.Do(b.Studio, alone, approval.Approve, yes); got.Stage != flow.Approved {
			t.Errorf("the stage is %s", got.Stage)
		}
	})
}

func TestNobodySignsALevelThatWouldLeaveALaterOneEmpty(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		final := b.Hire("终审人", "ou_final", action.Approver)
		setRules(b, team.UpdateSettingsInput{ApprovalLevels: []team.Level{{Name: "初审"}, {Name: "终审", Approvers: []string{final.Name}}}})
		passAndSubmit(b)
		producttest.Refused(b, final, approval.Approve, approval.ApproveInput{Input: b.Project}, action.CodeRefused, "终审")
		producttest.Refused(b, b.Approver, approval.HandOver, approval.HandOverInput{Input: b.Project, StandIn: product.StandIn{To: final.Name}},
			action.CodeRefused, "不能转交")
		if got := approvalSeenBy(b, b.Owner).Approval.Levels[0].WaitingFor; !slices.Equal(got, []string{b.Approver.Name}) {
			t.Errorf("the first level waits for %v", got)
		}
	})
}

func TestOfTwoApproversWhoConfirmAtOnceOneSigns(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		approvers := []action.Actor{b.Approver, b.Hire("第二位审批人", "ou_second", action.Approver)}
		setRules(b, team.UpdateSettingsInput{ApprovalLevels: []team.Level{{Name: "初审"}, {Name: "终审"}}})
		passAndSubmit(b)
		var answers [2]action.ConfirmationInput
		for i, approver := range approvers {
			asked, err := approval.Approve.Run(t.Context(), b.Runner, action.Request{Actor: approver}, approval.ApproveInput{Input: b.Project})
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
		if levels := approvalSeenBy(b, b.Owner).Approval.Levels; levels[0].Decision != "approved" || levels[1].Decision != "" {
			t.Errorf("a yes to the first level reached the second: %+v", levels)
		}
	})
}

func TestALevelIsHandedToOneOtherApprover(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		final := twoLevels(b)
		backendtest.Do(b.Studio, b.Owner, project.Update, project.UpdateInput{Input: b.Project, Private: new(true)})
		passAndSubmit(b)
		standIn := b.Hire("代班审批人", "ou_stand_in", action.Approver)
		handOver := approval.HandOverInput{Input: b.Project, StandIn: product.StandIn{To: standIn.Name, Reason: "出差"}}
		producttest.Refused(b, final, approval.HandOver, handOver, action.CodeForbidden, "初审")
		producttest.Refused(b, b.Owner, approval.HandOver, handOver, action.CodeForbidden, "权限")
		producttest.Refused(b, b.Approver, approval.HandOver,
			approval.HandOverInput{Input: b.Project, StandIn: product.StandIn{To: b.Buyer.Name}},
			action.CodeRefused, "不能转交")

		backendtest.Do(b.Studio, b.Approver, approval.HandOver, handOver)
		producttest.Refused(b, b.Approver, approval.Approve, approval.ApproveInput{Input: b.Project}, action.CodeForbidden, "不在这一级")
		if got := approvalSeenBy(b, standIn).Approval; !got.MaySign || got.Levels[0].HandOvers[0].Reason != "出差" || !b.WasTold(standIn, "转交给你") {
			t.Errorf("the stand-in sees %+v, or was not told", got.Levels)
		}

		backendtest.Do(b.Studio, b.Admin, team.UpdateUser, team.UpdateUserInput{User: standIn.Name, Active: new(false)})
		handOver.To = b.Approver.Name
		backendtest.Do(b.Studio, b.Admin, approval.HandOver, handOver)
		backendtest.Do(b.Studio, b.Approver, approval.Approve, approval.ApproveInput{Input: b.Project})
	})
}
