package plan_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
)

func TestAWorkspaceDecidesWhoSeesAPlan(t *testing.T) {
	each(t, func(t *testing.T, s studio) {
		want(t, "a member's view", outline(s.seenBy(s.Modeler)), "[1:调研竞品:设计师 2:估算成本:建模师 3:写上新文案:]")
		want(t, "an outside assignee's view", outline(s.seenBy(s.Designer)), "[1:调研竞品:设计师]")
		for _, stranger := range []action.Actor{s.Buyer, s.Admin, action.Everyone()} {
			want(t, stranger.Name, refusal(s.Studio, stranger, plan.Get, s.plan), action.CodeNotFound)
			want(t, stranger.Name+"'s list", backendtest.Do(s.Studio, stranger, plan.List, plan.ListInput{}).Items, "[]")
		}
		want(t, "an outsider's free steps", backendtest.Do(s.Studio, s.Designer, plan.ListFreeSteps, struct{}{}).Items, "[]")

		change := plan.MembersInput{Workspace: "负责人的工作区", Add: []string{s.Buyer.Name}, Remove: []string{s.Modeler.Name}}
		want(t, "a change by a member", refusal(s.Studio, s.Modeler, plan.UpdateMembers, change), action.CodeForbidden)
		want(t, "a change by an agent", refusal(s.Studio, agentOf(s.Owner), plan.UpdateMembers, change), action.CodeForbidden)
		backendtest.Do(s.Studio, s.Owner, plan.UpdateMembers, change)
		want(t, "a new member's steps", len(s.seenBy(s.Buyer).Steps), 3)
		want(t, "a former member's view", outline(s.seenBy(s.Modeler)), "[2:估算成本:建模师]")
	})
}

func TestAPlanGoesOnlyIntoAWorkspaceOfItsCreators(t *testing.T) {
	each(t, func(t *testing.T, s studio) {
		in := plan.CreateWorkspaceInput{Name: "春节组", Members: []string{s.Buyer.Name}}
		shared := backendtest.Do(s.Studio, s.Owner, plan.CreateWorkspace, in)
		want(t, "the same name again", refusal(s.Studio, s.Buyer, plan.CreateWorkspace, in), action.CodeConflict)
		create := plan.CreateInput{Title: "备货", Workspace: shared.ID}
		want(t, "from outside", refusal(s.Studio, s.Modeler, plan.Create, create), action.CodeNotFound)
		backendtest.Do(s.Studio, s.Buyer, plan.Create, create)
		listed := backendtest.Do(s.Studio, s.Owner, plan.List, plan.ListInput{Workspace: shared.ID}).Items
		if len(listed) != 1 || listed[0].Title != "备货" {
			t.Errorf("the workspace holds %v", listed)
		}
	})
}

func TestOnlyTheCreatorAssignsOutsideTheWorkspace(t *testing.T) {
	each(t, func(t *testing.T, s studio) {
		add := func(actor, assignee action.Actor) action.ErrorCode {
			return refusal(s.Studio, actor, plan.AddStep, plan.AddStepInput{Input: s.plan, Title: "询价", Assignee: assignee.Name})
		}
		want(t, "a member, inside", add(s.Modeler, s.Owner), "")
		want(t, "a member, outside", add(s.Modeler, s.Buyer), action.CodeForbidden)
		want(t, "an outside assignee", add(s.Designer, s.Designer), action.CodeForbidden)
		want(t, "the creator, outside", add(s.Owner, s.Buyer), "")
	})
}

func TestAStepsFilesOpenForMembersAndForThoseWhoBuildOnThem(t *testing.T) {
	each(t, func(t *testing.T, s studio) {
		s.handIn(s.Designer, s.first, "看了三家")
		backendtest.Do(s.Studio, s.Owner, plan.Approve, s.first)
		backendtest.Do(s.Studio, s.Owner, plan.Assign, plan.AssignInput{StepInput: s.third, Assignee: s.Buyer.Name})
		file := s.Picture(s.Modeler)
		backendtest.Do(s.Studio, s.Modeler, plan.Claim, s.second)
		done := backendtest.Do(s.Studio, s.Modeler, plan.Submit, plan.SubmitInput{StepInput: s.second, Assets: []string{file.ID}})
		want(t, "the attachment", done.Step.Latest().Attachments, []plan.Attachment{{Name: file.Name, URL: file.URL, Type: "image/png"}})
		var opens []bool
		for _, reader := range []action.Actor{s.Owner, s.Buyer, s.Designer, s.Admin} {
			content, err := s.Files.Open(t.Context(), reader, file.ID, asset.Original)
			if opens = append(opens, err == nil); err == nil {
				content.Close()
			}
		}
		want(t, "the creator, a later assignee, an earlier one and a stranger", opens, "[true true false false]")
	})
}

func TestAPrivateProjectIsNotNamedToThoseWhoDoNotSeeIt(t *testing.T) {
	each(t, func(t *testing.T, s studio) {
		project := backendtest.Do(s.Studio, s.Owner, project.Create, project.CreateInput{Title: "联名款", Private: true}).ID
		tied := plan.CreateInput{Title: "备货", Project: project}
		want(t, "a stranger's tie", refusal(s.Studio, s.Modeler, plan.Create, tied), action.CodeNotFound)
		s.plan.Plan = backendtest.Do(s.Studio, s.Owner, plan.Create, plan.CreateInput{Title: "备货", Project: "联名"}).ID
		want(t, "the owner's view", s.seenBy(s.Owner).Project, project)
		want(t, "a member's view", s.seenBy(s.Modeler).Project, "")
		want(t, "the project's plans", len(backendtest.Do(s.Studio, s.Owner, plan.List, plan.ListInput{Project: project}).Items), 1)
	})
}
