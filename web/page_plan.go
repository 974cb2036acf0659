package web

import (
	"cmp"

	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/pages/planpage"
)

var planTimeline = page{
	show: showPlans,
	actions: []*action.Definition{
		plan.Create.Definition, plan.Split.Definition, plan.AddStep.Definition, plan.Assign.Definition, plan.Cancel.Definition,
		plan.Claim.Definition, plan.Submit.Definition, plan.Approve.Definition, plan.Reject.Definition,
		plan.CreateWorkspace.Definition, plan.UpdateMembers.Definition,
	},
}

// showPlans shows the plan that the link or the address names, and otherwise the list.
func showPlans(v *visit) (_ templ.Component, err error) {
	code := cmp.Or(v.link.Subject, v.query("item"))
	if code != "" {
		return showPlan(v, code)
	}
	list := planpage.ListView{Reader: v.actor, Status: plan.Status(v.query("status"))}
	if list.Plans, err = read(v, plan.List, plan.ListInput{Status: list.Status, Before: int64(v.number("before"))}); err != nil {
		return nil, err
	}
	if list.Workspaces, err = read(v, plan.ListWorkspaces, struct{}{}); err != nil {
		return nil, err
	}
	people, err := read(v, plan.ListPeople, struct{}{})
	list.People = people.Items
	return planpage.Plans(list), err
}

func showPlan(v *visit, code string) (templ.Component, error) {
	reply, err := plan.Get.Run(v.r.Context(), v.Backend.Runner, v.request(), plan.Input{Plan: code})
	if err != nil {
		return nil, err
	}
	v.frame.Seen = reply.Version
	view := planpage.View{Plan: reply.Result, Reader: v.actor, Next: reply.Next}
	if view.Partial && view.Offers(plan.Submit.Name) { // From outside, this is the only sight of what the step builds on.
		briefing, err := read(v, plan.GetBriefing, plan.StepInput{Plan: code})
		if err != nil {
			return nil, err
		}
		view.Previous = briefing.Previous
	}
	people, err := read(v, plan.ListPeople, struct{}{})
	view.People = people.Items
	return planpage.Plan(view), err
}
