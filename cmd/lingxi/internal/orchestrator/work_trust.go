package orchestrator

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/orchestrator/remote"
)

// passOver reports whether any of a step's authors may not direct this machine, and says so once.
// Anyone can assign a step to anyone, so being its assignee is no reason to run it.
func (a *agent) passOver(step remote.Step, authors []remote.Person) bool {
	var ids, names []string
	for _, author := range authors {
		// The assignee of every step that the server lists for us is the token's owner.
		if author.ID == "" || author.ID != step.AssigneeID && !slices.Contains(a.server.Trust, author.ID) {
			ids = append(ids, author.ID)
			names = append(names, author.Name)
		}
	}
	if len(authors) > 0 && len(ids) == 0 {
		return false
	}
	if a.passedOver[step.ID] {
		return true
	}
	a.passedOver[step.ID] = true
	if len(authors) == 0 {
		a.Log.Warn("passing over a step, because the server does not say who wrote it; upgrade the server",
			"step", step.ID, "plan", step.Task.ID)
		return true
	}
	a.Log.Warn("passing over a step, because it holds the words of someone who is not trusted",
		"step", step.ID, "plan", step.Task.ID,
		"authors", strings.Join(names, ","), "to_allow", "--trust "+strings.Join(ids, ","))
	return true
}
