package main

import (
	"context"
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// script is one person's run of actions. After the first failure, the rest do nothing.
type script struct {
	context.Context

	runner *action.Runner
	actor  action.Actor
	err    error
}

func (s *script) request() action.Request {
	return action.Request{Actor: s.actor, Via: action.ViaCommand}
}

// do runs an action, and confirms it if asked, in which case there is no result.
func do[In, Out any](s *script, a action.Action[In, Out], in In) (result Out) {
	if s.err != nil {
		return result
	}
	reply, err := a.Run(s, s.runner, s.request(), in)
	if err == nil && reply.Confirmation != nil {
		_, err = action.Confirm.Run(s, s.runner, s.request(), action.ConfirmationInput{Confirmation: reply.Confirmation.ID})
	}
	if err != nil {
		s.err = fmt.Errorf("%s: %w", a.Name, err)
	}
	return reply.Result
}
