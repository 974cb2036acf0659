package idea

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
)

// Next offers the agent that holds the claim its own moves only, so that it is never led to answer its own question.
func (e *entry) Next(c *action.Call) (steps []action.Step) {
	offer := func(page link.Page, names ...string) {
		for _, name := range names {
			step := action.Step{Action: name, Input: map[string]any{"idea_id": e.ID}, Page: string(page)}
			if isAgents(name) && e.Agent != "" {
				step.Input["agent_id"] = e.Agent
			}
			steps = append(steps, step)
		}
	}
	if e.heldBy(c.Actor) {
		offer("", startName, feedbackName, askName, completeName, failName)
		return steps
	}
	if c.Actor.Agent != "" {
		offer("", claimName)
	}
	if e.OwnedBy(c.Actor) {
		if e.status() == WaitingUser {
			offer(link.Idea, replyName)
		}
		offer("", executeName, releaseName, cancelName)
	}
	return steps
}
