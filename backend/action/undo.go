package action

import (
	"encoding/json"
	"slices"
)

// Reverse declares a step that takes back what the verb has just done: an action, with its input.
// When a verb declares several, the last is taken first. The step meets all of its own checks when it runs.
func (c *Call) Reverse(name string, input any) error {
	def, err := c.Lookup(name)
	if err != nil {
		return err
	}
	raw, err := json.Marshal(input)
	if err != nil {
		return err
	}
	step := Step{Action: name, Label: def.Title}
	if err := json.Unmarshal(raw, &step.Input); err != nil {
		return err
	}
	c.undo = slices.Insert(c.undo, 0, step)
	return nil
}

// ForgoReversal says that, this time, part of what the verb did cannot be taken back by the actor.
// The reply then offers no steps, since half a reversal would pass for a whole one.
func (c *Call) ForgoReversal() { c.irreversible = true }
