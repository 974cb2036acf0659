// Package records reads the studio's records for one turn of a conversation, with the rights of those who will see
// the reply.
package records

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
)

// Reader remembers what it has read, so it lasts for one turn.
type Reader struct {
	context.Context

	Runner  *action.Runner
	Speaker action.Actor
	// InGroup says that the speaker is not the only one in the chat.
	InGroup bool
	// Private moves the reply from a group to the speaker's direct chat.
	Private bool

	names    *Names
	projects map[string]Project
}

// InPublic reports that a group will read the reply.
func (r *Reader) InPublic() bool { return r.InGroup && !r.Private }

// Audience holds the rights that the reply is built with.
func (r *Reader) Audience() action.Actor {
	if r.InPublic() {
		return action.Everyone()
	}
	return r.Speaker
}

// AsSpeaker is a call in the speaker's name.
func (r *Reader) AsSpeaker() action.Request {
	return action.Request{Actor: r.Speaker, Via: action.ViaChat}
}

// Read runs a reading action for the audience.
func Read[In, Out any](r *Reader, a action.Action[In, Out], in In) (Out, error) {
	return a.Read(r, r.Runner, r.Audience(), in)
}

// Forget drops what has been read, after a write.
func (r *Reader) Forget() {
	r.names = nil
	r.projects = nil
}

// Project returns a project as the audience sees it.
func (r *Reader) Project(code string) (Project, error) { return r.load(r.Audience(), code) }

// SpeakersProject returns a project as the speaker sees it. It is for filling in a request, and not for showing.
func (r *Reader) SpeakersProject(code string) (Project, error) { return r.load(r.Speaker, code) }

func (r *Reader) load(reader action.Actor, code string) (Project, error) {
	key := reader.Caller() + " " + code
	if p, ok := r.projects[key]; ok {
		return p, nil
	}
	reply, err := project.GetStatus.Run(r, r.Runner, action.Request{Actor: reader}, product.Input{Project: code})
	if err != nil {
		return Project{}, err
	}
	if r.projects == nil {
		r.projects = map[string]Project{}
	}
	r.projects[key] = Project{Status: reply.Result, Next: reply.Next, Version: reply.Version, Summary: reply.Summary}
	return r.projects[key], nil
}

// Refuses says why the speaker could not make a write on a project, so that nobody is asked questions in vain.
// The runner decides again when the write is made.
func (r *Reader) Refuses(def *action.Definition, code string) error {
	if !slices.Contains(flow.Actions(), def.Name) {
		return nil
	}
	return r.Runner.View(r, r.Speaker, func(c *action.Call) error {
		subject, err := c.Find(code)
		if err != nil || c.May(def.Name, subject) {
			return err
		}
		if err := subject.Admits(def.Name); err != nil {
			return err
		}
		return action.Forbidden("「%s」只有%s可以做。请找他们处理，或请管理员调整你的角色。", def.Title, def.Who)
	})
}

// BoundProjects returns the open projects that a group is bound to.
func (r *Reader) BoundProjects(groupID string) (codes []string, err error) {
	err = r.Runner.View(r, r.Audience(), func(c *action.Call) error {
		codes, err = project.BoundTo(c, groupID)
		return err
	})
	return codes, err
}

// Idea returns one of the speaker's ideas.
func (r *Reader) Idea(code string) (action.Reply[idea.Thread], error) {
	id, err := idea.ParseID(code)
	if err != nil {
		return action.Reply[idea.Thread]{}, err
	}
	return idea.Get.Run(r, r.Runner, r.AsSpeaker(), idea.Input{ID: id})
}

// Plan returns one of the speaker's plans.
func (r *Reader) Plan(code string) (action.Reply[plan.Plan], error) {
	return plan.Get.Run(r, r.Runner, r.AsSpeaker(), plan.Input{Plan: code})
}

// Is reports whether a code is of the kind.
func Is(kind action.Kind, code string) bool {
	found, _ := action.ParseCode(code)
	return found == kind
}

// IsWork reports the code of an idea or a plan. Those are never a group's business.
func IsWork(code string) bool { return Is(action.KindIdea, code) || Is(action.KindPlan, code) }

// Result reads an action's result, which is typed the first time and JSON when it is replayed.
func Result[T any](reply action.Reply[any]) (result T, err error) {
	raw, err := json.Marshal(reply.Result)
	if err == nil {
		err = json.Unmarshal(raw, &result)
	}
	return result, err
}
