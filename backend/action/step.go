package action

import "encoding/json"

// RunIn runs a write inside another's transaction, as the same actor and with all of its checks. Unlike [Call.Include],
// the step has a subject and a history of its own and leaves the call's reply alone, so one call can make many objects.
// The audit names only the outer action. The step can neither ask for confirmation nor prepare.
func (a Action[In, Out]) RunIn(c *Call, in In) (result Out, err error) {
	step, verb, err := a.admitIn(c, in)
	if err != nil {
		return result, err
	}
	made, err := verb()
	if err != nil {
		return result, err
	}
	result, _ = made.(Out)
	return result, step.writeHistory()
}

// CheckIn makes the checks of [Action.RunIn] on the input and the actor's rights, and stops before the verb.
func (a Action[In, Out]) CheckIn(c *Call, in In) error {
	_, _, err := a.admitIn(c, in)
	return err
}

func (a Action[In, Out]) admitIn(c *Call, in In) (step *Call, verb func() (any, error), err error) {
	raw, err := json.Marshal(in)
	if err != nil {
		return nil, nil, err
	}
	input, err := a.decode(raw)
	if err != nil {
		return nil, nil, err
	}
	step = c.runner.newCall(c, c.tx, Request{Actor: c.Actor, Via: c.Via}, c.writes)
	step.locked = c.locked
	verb, err = step.admit(a.Definition, input)
	return step, verb, err
}

// Runner returns the runner of the call. It opens transactions of its own, so use it only in the work of [Prepare].
func (c *Call) Runner() *Runner { return c.runner }
