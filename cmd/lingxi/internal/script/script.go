// Package script fills a studio through its actions, for the demo and the bench.
package script

import (
	"bytes"
	"context"
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// Script is a run of actions. After the first failure, the rest do nothing.
type Script struct {
	ctx     context.Context
	backend *backend.Backend
	actor   action.Actor
	err     *error
}

// New starts a script in which the system acts.
func New(ctx context.Context, b *backend.Backend) Script {
	return Script{ctx: ctx, backend: b, actor: action.System(), err: new(error)}
}

// As goes on with the same script as someone else.
func (s Script) As(actor action.Actor) Script {
	s.actor = actor
	return s
}

// Err returns the first failure.
func (s Script) Err() error { return *s.err }

func (s Script) request() action.Request {
	return action.Request{Actor: s.actor, Via: action.ViaCommand}
}

// Upload stores a file, and returns its id.
func (s Script) Upload(name string, content []byte) string {
	if s.Err() != nil {
		return ""
	}
	reply, err := s.backend.Files.Upload(s.ctx, s.request(), name, bytes.NewReader(content))
	*s.err = err
	return reply.Result.ID
}

// Do runs an action, and confirms it if asked, in which case there is no result.
func Do[In, Out any](s Script, a action.Action[In, Out], in In) (result Out) {
	if s.Err() != nil {
		return result
	}
	reply, err := a.Run(s.ctx, s.backend.Runner, s.request(), in)
	if err == nil && reply.Confirmation != nil {
		_, err = action.Confirm.Run(s.ctx, s.backend.Runner, s.request(), action.ConfirmationInput{Confirmation: reply.Confirmation.ID})
	}
	if err != nil {
		*s.err = fmt.Errorf("%s: %w", a.Name, err)
	}
	return reply.Result
}
