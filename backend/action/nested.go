package action

import (
	"encoding/json"
	"fmt"
)

// A verb can run another inside its own transaction, always as the same actor and with all of the other's checks.
// Delegate and Include share the call's subject and reply. RunIn and ReadIn leave them alone.

// Delegate runs another action of the catalogue in place of this one.
func (c *Call) Delegate(name string, input any) (any, error) {
	def, err := c.Lookup(name)
	if err != nil {
		return nil, err
	}
	verb, err := c.admitValue(def, input)
	if err != nil {
		return nil, err
	}
	return verb()
}

// Include runs another action of the catalogue as one step of this one, as if it came from a form that showed
// the given version of its subject. Unlike [Call.Delegate], it can be repeated, and the audit names this action.
func (c *Call) Include(name string, input any, seen int64) (any, error) {
	def, own := c.def, c.input
	c.seen = seen
	result, err := c.Delegate(name, input)
	if err == nil { // A step that asks for confirmation is what will be confirmed.
		c.def, c.input = def, own
	}
	return result, err
}

// RunIn runs a write as a step with a subject and a history of its own, so one call can make many objects.
// The audit names only the outer action. The step can neither ask for confirmation nor prepare.
func (a Action[In, Out]) RunIn(c *Call, in In) (result Out, err error) {
	step := c.step(c.writes)
	verb, err := step.admitValue(a.Definition, in)
	if err != nil {
		return result, err
	}
	made, err := verb()
	if err != nil {
		return result, err
	}
	result, _ = made.(Out)
	err = step.writeHistory()
	c.changed = append(c.changed, step.changed...)
	return result, err
}

// CheckIn makes the checks of [Action.RunIn] on the input and the actor's rights, and stops before the verb.
func (a Action[In, Out]) CheckIn(c *Call, in In) error {
	_, err := c.step(c.writes).admitValue(a.Definition, in)
	return err
}

// ReadIn calls a reading action as a step.
func (a Action[In, Out]) ReadIn(c *Call, in In) (Reply[Out], error) {
	if !a.Reads {
		return Reply[Out]{}, fmt.Errorf("%s is not a read", a.Name)
	}
	reply, err := c.step(false).read(a.Definition, in, "")
	result, _ := reply.Result.(Out)
	return Reply[Out]{Result: result, Outcome: reply.Outcome}, err
}

func (c *Call) step(writes bool) *Call {
	step := c.runner.newCall(c, c.tx, Request{Actor: c.Actor, Via: c.Via}, writes)
	step.locked = c.locked
	return step
}

// admitValue takes the input through JSON, so that it meets the same checks as one from outside.
func (c *Call) admitValue(def *Definition, in any) (func() (any, error), error) {
	raw, err := json.Marshal(in)
	if err != nil {
		return nil, err
	}
	input, err := def.decode(raw)
	if err != nil {
		return nil, err
	}
	return c.admit(def, input)
}
