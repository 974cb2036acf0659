// Package action is the one way into the backend. A business verb is declared once as an [Action],
// and every surface calls it through the [Runner], which does the same for each write, in one transaction:
//
//	validate → lock → permission → idempotency → the verb → history and audit
//
// Jobs that a verb enqueues join that transaction, so nothing leaves the process before the commit.
// A verb that needs an answer from the network gets it through [Prepare], outside the transaction.
package action

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
)

// Spec describes an action to people, to agents and to the runner.
type Spec struct {
	// Name is the stable snake_case name that callers use.
	Name string
	// Title is the Chinese label of its button.
	Title string
	// Description says in one English line what it does.
	Description string
	// Who may call it.
	Who Who
	// Reads marks an action that changes nothing.
	Reads bool
	// HighRisk marks a verb that calls [Call.Confirm], and that any change since the caller's view stops.
	HighRisk bool
	// Irreversible marks a write that never calls [Call.Reverse], such as one that is paid for.
	Irreversible bool
	// Creates marks a verb that an agent's retry would double. See [Request.Key].
	Creates bool
	// TeamMay lets a team agent run this write itself. Others it can only propose to a person.
	TeamMay bool
}

// Subject is the object that an action is about.
type Subject interface {
	// Code is what people type for it, such as P-12.
	Code() string
	// Label is its code and name, as a reply names it.
	Label() string
	// OwnedBy reports whether the actor has an owner's rights over it.
	OwnedBy(Actor) bool
	// Admits returns why its state does not allow the named write, or nil.
	Admits(action string) error
	// Next suggests what could be done now. The runner drops the steps that the actor may not take.
	Next(*Call) []Step
}

// Definition is an action whose types are known only at run time, as in the catalogue.
type Definition struct {
	Spec
	// Input and Result are the action's Go types.
	Input, Result reflect.Type

	// find locates the subject, if there is one, and returns the verb bound to it.
	find func(c *Call, input any) (Subject, func() (any, error), error)
}

// Action is a verb with typed input and result.
//
// An input is a flat struct. A field without omitempty is required; its `label` tag is its Chinese name,
// and its `max` tag limits its length. An input with a method Validate() error is checked by that too.
type Action[In, Out any] struct{ *Definition }

// Define declares an action that is about no existing object.
func Define[In, Out any](spec Spec, verb func(*Call, In) (Out, error)) Action[In, Out] {
	none := func(*Call, In) (Subject, error) { return nil, nil }
	return DefineOn(spec, none, func(c *Call, _ Subject, in In) (Out, error) { return verb(c, in) })
}

// DefineOn declares an action about the subject that find returns. Find must lock the subject
// with [Call.Lock] before it reads it, and must answer [NotFound] when the actor may not see it.
func DefineOn[In, Out any, S Subject](
	spec Spec, find func(*Call, In) (S, error), verb func(*Call, S, In) (Out, error),
) Action[In, Out] {
	return Action[In, Out]{&Definition{
		Spec: spec, Input: reflect.TypeFor[In](), Result: reflect.TypeFor[Out](),
		find: func(c *Call, input any) (Subject, func() (any, error), error) {
			in := input.(In)
			subject, err := find(c, in)
			return subject, func() (any, error) { return verb(c, subject, in) }, err
		},
	}}
}

// Run calls the action. When the reply holds a Confirmation, nothing was done and its Result is zero.
func (a Action[In, Out]) Run(ctx context.Context, r *Runner, req Request, in In) (Reply[Out], error) {
	input, err := json.Marshal(in)
	if err != nil {
		return Reply[Out]{}, err
	}
	return a.Do(ctx, r, req, input)
}

// Do is [Action.Run] on a JSON input.
func (a Action[In, Out]) Do(ctx context.Context, r *Runner, req Request, input json.RawMessage) (Reply[Out], error) {
	reply, err := r.run(ctx, a.Definition, req, input)
	typed := Reply[Out]{Outcome: reply.Outcome}
	if stored, ok := reply.Result.(json.RawMessage); ok {
		if err := json.Unmarshal(stored, &typed.Result); err != nil {
			return Reply[Out]{}, fmt.Errorf("read the first answer of %s: %w", a.Name, err)
		}
	} else {
		typed.Result, _ = reply.Result.(Out)
	}
	return typed, err
}

// Read calls the action as the actor and returns only its result. It suits actions that change nothing.
func (a Action[In, Out]) Read(ctx context.Context, r *Runner, actor Actor, in In) (Out, error) {
	reply, err := a.Run(ctx, r, Request{Actor: actor}, in)
	return reply.Result, err
}
