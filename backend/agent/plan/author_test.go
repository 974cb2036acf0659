package plan_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
)

// authors lists the names of each step's authors.
func authors(p plan.Plan) (all [][]string) {
	for _, step := range p.Steps {
		var names []string
		for _, author := range step.Authors {
			names = append(names, author.Name)
		}
		all = append(all, names)
	}
	return all
}

func TestAStepNamesEveryoneWhoseWordsItsAssigneeIsGiven(t *testing.T) {
	each(t, func(t *testing.T, s studio) {
		added := plan.AddStepInput{Input: s.plan, Title: "顺便", Assignee: s.Owner.Name, InsertAfter: new(int64(2))}
		backendtest.Do(s.Studio, agentOf(s.Modeler), plan.AddStep, added)
		want(t, "after a member's step", authors(s.seenBy(s.Owner)),
			"[[负责人] [负责人] [负责人 建模师] [负责人 建模师]]")

		s.handIn(agentOf(s.Designer), s.first, "看了三家")
		backendtest.Do(s.Studio, s.Owner, plan.Approve, s.first)
		briefing := backendtest.Do(s.Studio, s.Modeler, plan.Claim, s.second)
		want(t, "after an earlier result", briefing.Step.Authors, "[{U-1 负责人} {U-3 设计师}]")
	})
}
