package handover

import (
	"fmt"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// AgentWork counts the plans and ideas that changed hands.
type AgentWork struct {
	plan.HandedOver

	Ideas int `json:"ideas"`
}

func handOverAgentWork(c *action.Call, from, to team.User) (work AgentWork, err error) {
	if work.HandedOver, err = plan.HandOver(c, from.Actor(), to.Actor()); err != nil {
		return work, err
	}
	work.Ideas, err = idea.HandOver(c, from.Actor(), to.Actor())
	return work, err
}

// inWords gives counts only, since whoever confirms may not see the plans.
func (w AgentWork) inWords() string {
	var parts []string
	add := func(count int, what string) {
		if count > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", count, what))
		}
	}
	add(w.Plans, "项计划")
	add(w.Steps, "个计划步骤")
	add(w.Workspaces, "个工作区")
	add(w.Ideas, "个想法（改回草稿，看过后再交给 Agent）")
	if len(parts) == 0 {
		return ""
	}
	return "，连同 " + strings.Join(parts, "、")
}
