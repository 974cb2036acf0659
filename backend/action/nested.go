package action

import (
	"encoding/json"
	"fmt"
)

// A verb has two ways to run another inside its own transaction: in its place, or as a step.
// Either way the actor is the same, and the other verb meets all of its own checks.

// Delegate runs another action of the catalogue in place of this one, which takes over its subject and adds to
// its reply. A verb may delegate several times. The audit log names each verb that it ran, and not the verb itself.
func (c *Call) Delegate(name string, input any) (any, error) {
	def, err := c.Lookup(name)
	if err != nil {
		return nil, err
	}
	said, ran := len(c.phrases), len(c.delegated)
	result, err := c.perform(def, input)
	if err == nil && len(c.delegated) == ran { // Else it delegated in its turn.
		c.delegated = append(c.delegated, c.auditEntry(c.phrases[said:]))
	}
	return result, err
}

// RunIn runs the action as a step with a subject and a history of its own, so one call can read or make many objects.
// The step is part of the outer action's audit entry, and can neither ask for confirmation nor prepare.
// Its reply holds only the result and the summary.
func (a Action[In, Out]) RunIn(c *Call, in In) (reply Reply[Out], err error) {
	if !a.Reads && !c.writes {
		return reply, fmt.Errorf("%s is a write, and cannot be a step of a read", a.Name)
	}
	step := c.newStep(a.Definition)
	result, err := step.perform(a.Definition, in)
	if err != nil {
		return reply, err
	}
	reply.Result, _ = result.(Out)
	reply.Summary = step.summary(step.phrases)
	err = step.writeHistory()
	c.changed = append(c.changed, step.changed...)
	return reply, err
}

// Check says whether the action would take the input from this actor. It does not run the verb.
func (a Action[In, Out]) Check(c *Call, in In) error {
	_, err := c.newStep(a.Definition).admitValue(a.Definition, in)
	return err
}

func (c *Call) newStep(def *Definition) *Call {
	step := c.runner.newCall(c, c.tx, Request{Actor: c.Actor, Via: c.Via}, c.writes && !def.Reads)
	step.locked = c.locked
	return step
}

func (c *Call) perform(def *Definition, in any) (any, error) {
	verb, err := c.admitValue(def, in)
	if err != nil {
		return nil, err
	}
	return verb()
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
