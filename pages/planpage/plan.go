// Package planpage draws the list of plans, and the steps of each.
package planpage

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/pages"
)

// View is what the page of one plan shows.
type View struct {
	plan.Plan

	Reader action.Actor
	// Next is what the reader can do now.
	Next []action.Step
	// People are those whom a step could be given to.
	People []plan.Ref
	// Previous is what the earlier steps yielded, for a reader from outside who is doing the current one.
	Previous []plan.Output
}

// Offers reports whether the named action is among the reader's next steps.
func (s View) Offers(name string) bool {
	return slices.ContainsFunc(s.Next, func(step action.Step) bool { return step.Action == name })
}

func (s View) isOpen() bool { return s.Status != plan.Cancelled && !s.Partial }

func (s View) readByCreator() bool { return isReader(s.Reader, s.Creator) }

func isReader(reader action.Actor, person plan.Ref) bool {
	return person.ID == action.KindUser.Code(reader.UserID)
}

// ListView is what the list of plans shows.
type ListView struct {
	Reader     action.Actor
	Status     plan.Status
	Plans      plan.Plans
	Workspaces plan.Workspaces
	People     []plan.Ref
}

var (
	tones     = map[plan.Status]string{plan.Running: "info", plan.Finished: "good"}
	stepTones = map[plan.StepStatus]string{plan.InProgress: "info", plan.WaitingApproval: "warn", plan.Done: "good"}
)

func refOptions(refs []plan.Ref, first ...pages.Option) []pages.Option {
	for _, ref := range refs {
		first = append(first, pages.Option{Value: ref.ID, Label: ref.Name})
	}
	return first
}

var nobody = pages.Option{Value: "", Label: "先不指定"}

// stepDoer says who has the step, and through which agent.
func stepDoer(step plan.Step) string {
	switch {
	case step.Assignee.ID == "":
		return "还没有执行人"
	case step.Agent == "":
		return step.Assignee.Name
	}
	return strings.TrimSuffix(step.Assignee.Name+" 的 "+step.Agent+" · "+step.AgentStatus.Label(), " · ")
}

// planTurn says in a line where a plan stands.
func planTurn(p plan.Plan) string {
	i := slices.IndexFunc(p.Steps, func(step plan.Step) bool { return step.Current })
	switch {
	case len(p.Steps) == 0:
		return "还没有步骤"
	case i < 0:
		return ""
	case p.Steps[i].Status == plan.WaitingApproval:
		return p.Steps[i].Title + " · 待 " + strings.Join(p.Steps[i].WaitingFor, " 或 ") + " 审批"
	}
	return p.Steps[i].Title + " · " + p.Steps[i].Status.Label() + " · " + stepDoer(p.Steps[i])
}

func (l ListView) workspaceOptions() []pages.Option {
	options := []pages.Option{{Value: "", Label: "我自己的工作区"}}
	for _, workspace := range l.Workspaces.Items {
		if !workspace.Personal || !isReader(l.Reader, workspace.Owner) {
			options = append(options, pages.Option{Value: workspace.ID, Label: workspace.Name})
		}
	}
	return options
}

func without(people []plan.Ref, those ...plan.Ref) []plan.Ref {
	return slices.DeleteFunc(slices.Clone(people), func(person plan.Ref) bool { return slices.Contains(those, person) })
}

func refNames(refs []plan.Ref) string {
	names := make([]string, len(refs))
	for i, ref := range refs {
		names[i] = ref.Name
	}
	return strings.Join(names, "、")
}

func (l ListView) colleagues() []plan.Ref {
	return slices.DeleteFunc(slices.Clone(l.People), func(person plan.Ref) bool { return isReader(l.Reader, person) })
}
