package product

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// undone is the reason that a reversal gives.
const undone = "撤销"

func (p *project) input() Input { return Input{Project: p.Code()} }

func (t task) input() TaskInput { return TaskInput{Task: t.code()} }

// overwritten returns what brings back the fields that have changed: their old text, and the names of the empty ones.
func overwritten[T any](before, after T) (old T, empty []string) {
	texts := map[string]string{}
	now := lines(after)
	for _, line := range lines(before) {
		switch {
		case slices.Contains(now, line):
		case line.Value == "":
			empty = append(empty, line.Name)
		default:
			texts[line.Name] = line.Value
		}
	}
	return decode[T](encode(texts)), empty
}

// findWithOwn finds a project over which the actor has an owner's rights when the write is about their own work.
func findWithOwn[In interface {
	locate(*action.Call) (*project, error)
	isOwn(*action.Call, *project) (bool, error)
}](c *action.Call, in In) (authored, error) {
	p, err := in.locate(c)
	if err != nil || p.OwnedBy(c.Actor) {
		return authored{project: p}, err
	}
	own, err := in.isOwn(c, p)
	if !own {
		return authored{project: p}, err
	}
	return authored{project: p, authorID: c.Actor.UserID}, err
}
