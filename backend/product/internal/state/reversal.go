package state

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
)

// Undone is the reason that a reversal gives.
const Undone = "撤销"

// Input names the project, as for a reversal.
func (p *Project) Input() product.Input { return product.Input{Project: p.Code()} }

// Input names the task, as for a reversal.
func (t Task) Input() product.TaskInput { return product.TaskInput{Task: t.Code()} }

// Overwritten returns what brings back the fields that have changed: their old text, and the names of the empty ones.
func Overwritten[T any](before, after T) (old T, empty []string) {
	texts := map[string]string{}
	now := product.LinesOf(after)
	for _, line := range product.LinesOf(before) {
		switch {
		case slices.Contains(now, line):
		case line.Value == "":
			empty = append(empty, line.Name)
		default:
			texts[line.Name] = line.Value
		}
	}
	return Decode[T](Encode(texts)), empty
}

// FindWithOwn returns a finder that gives the actor an owner's rights when the write is about their own work.
func FindWithOwn[In Referrer](
	isOwn func(*action.Call, *Project, In) (bool, error),
) func(*action.Call, In) (Authored, error) {
	return func(c *action.Call, in In) (Authored, error) {
		p, err := Find(c, in)
		if err != nil || p.OwnedBy(c.Actor) {
			return Authored{Project: p}, err
		}
		own, err := isOwn(c, p, in)
		if !own {
			return Authored{Project: p}, err
		}
		return Authored{Project: p, AuthorID: c.Actor.UserID}, err
	}
}
