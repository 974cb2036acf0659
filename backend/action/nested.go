package action

import "fmt"

// ReadIn calls a reading action inside another's transaction, as the same actor. It leaves that call's reply alone.
func (a Action[In, Out]) ReadIn(c *Call, in In) (Reply[Out], error) {
	if !a.Reads {
		return Reply[Out]{}, fmt.Errorf("%s is not a read", a.Name)
	}
	reply, err := c.runner.newCall(c, c.tx, Request{Actor: c.Actor, Via: c.Via}, false).read(a.Definition, in, "")
	result, _ := reply.Result.(Out)
	return Reply[Out]{Result: result, Outcome: reply.Outcome}, err
}

// Include runs another action of the catalogue as one step of this one, with all of its checks, as if it came from a form
// that showed the given version of its subject. Unlike [Call.Delegate], it can be repeated, and the audit names this action.
func (c *Call) Include(name string, input any, seen int64) (any, error) {
	step, err := c.Lookup(name)
	if err != nil {
		return nil, err
	}
	if err := c.Actor.Token.Permits(step.Spec); err != nil {
		return nil, err
	}
	def, own := c.def, c.input
	c.seen = seen
	result, err := c.Delegate(name, input)
	if err == nil { // A step that asks for confirmation is what will be confirmed.
		c.def, c.input = def, own
	}
	return result, err
}
