package orchestrator

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/remote"
)

// passOver reports whether a step comes from someone who may not direct this machine, and says so once.
// Anyone can assign a step to anyone, so being its assignee is no reason to run it.
func (a *agent) passOver(step remote.Step) bool {
	// The assignee of every step that the server lists for us is the token's owner.
	creator := step.Task.Creator
	if creator.ID != "" && (creator.ID == step.AssigneeID || slices.Contains(a.server.Trust, creator.ID)) {
		return false
	}
	if !a.passedOver[step.ID] {
		a.passedOver[step.ID] = true
		a.Log.Warn("passing over a step, because its plan's creator is not this agent's owner and is not trusted",
			"step", step.ID, "plan", step.Task.ID, "creator", creator.Name, "to_allow", "--trust "+creator.ID)
	}
	return true
}
