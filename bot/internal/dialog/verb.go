package dialog

import (
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// Verb is one thing that a person can say. Its example sentences are in a text file of the same name.
type Verb struct {
	// Name and Title default to the action's.
	Name, Title string
	Action      *action.Definition
	// Also lists the other actions that the verb may come down to.
	Also []*action.Definition
	// Topic and Says place it in the help and in the guide. Common puts its first phrase on the help card.
	Topic  string
	Says   []string
	Common bool
	// Intent is what `lingxi intent` calls it.
	Intent string
	// Done heads the card of its result, after the subject.
	Done string

	About   Scope
	Factory Tie
	// Cue matches the words that make the request. Without them a write is only ever offered, the guards look at what
	// stands around them, and what is left is the request's text or reason.
	Cue    intent.Pattern
	Manner intent.Manner
	// Sign matches what makes the verb worth trying whatever the ranker says, as a numbered list does a plan.
	Sign intent.Pattern
	// Loose marks a verb that is known by its content, as a complaint is. Beside another request, it is that one's reason.
	Loose bool
	// Implies lists the verbs that are only its details when one message has both.
	Implies []*action.Definition
	// Relayed marks a factory's news, which is looked for all through a pasted message.
	// Its Fill calls [Scene.Evident] when it finds its values.
	Relayed bool
	// Figures marks a write that can be about some figures of a series. Any other is in doubt when a figure is named.
	Figures bool
	// Attaches marks a verb that takes pictures or files.
	Attaches bool
	// Private sends the reply to the speaker alone.
	Private bool

	// Asks says how a field is asked for, where the usual question does not suit the verb.
	Asks map[string]string

	// Fill returns the writes that the words ask for. Without it, the action gets the project alone.
	Fill func(*Scene) ([]view.Request, error)
	// Prepare completes a request from the records, whether it came from words or from a button.
	Prepare func(*Scene, *view.Request) error
	// Report adds to the card of a write that succeeded.
	Report func(*Scene, *view.View, view.Request, action.Reply[any]) error
	// Amend returns the writes that correct a value of one that was done, for a verb that cannot simply run again.
	Amend func(s *Scene, done view.Request) []view.Request
	// Answer makes the verb a read, and fills in its card.
	Answer func(*Scene, *view.View) error
}

// Scope says how a verb stands to projects.
type Scope int

// The scopes.
const (
	// NoProject takes a project's name for words like any other.
	NoProject Scope = iota
	// OneProject needs a project, and asks for it if need be.
	OneProject
	// OneRevision needs a project too, which the words of one of its revisions may tell.
	OneRevision
	// AnyProject takes a project if the words name or point at one.
	AnyProject
)

// Tie says what a factory's name tells about the project that is meant.
type Tie int

// The ties.
const (
	// SamplingFactory has an open task in the project.
	SamplingFactory Tie = iota
	// AnyFactory may have none, as a factory quotes for more than it samples. The conversation's project comes first.
	AnyFactory
	// NewFactory is new to the project, and tells nothing.
	NewFactory
)

func (v *Verb) needsProject() bool { return v.About == OneProject || v.About == OneRevision }

func (v *Verb) reads() bool { return v.Answer != nil }

func (v *Verb) dictated() bool { return v.Manner&intent.Dictated != 0 }

// harmless reports a verb that changes no record by itself, so that a wrong guess costs only a card.
func (v *Verb) harmless() bool { return v.reads() || v.Action.HighRisk }

// Scene is what a verb works with.
type Scene struct {
	*records.Reader

	Verb *Verb
	// Words is the part of the message that makes the request.
	Words intent.Phrase
	Names *records.Names
	// Project is the project that the request is about, as the speaker sees it, or the zero one.
	Project records.Project
	// Given is the attachments that the words may mean, and Fresh those of them that came with the words.
	Given, Fresh view.Attachments
	// Shown is Fresh or, without any, what was sent a moment ago with nothing said in between.
	Shown view.Attachments
	// InHand is the project or inspiration that the speaker quoted or last worked on, and Quoted the quoted one.
	InHand, Quoted string
	// Last is the request of the card before, if it reported one.
	Last    view.Request
	GroupID string
	Now     time.Time
	// Remark adds a line to the reply.
	Remark func(string)

	weight   float64
	doubtful bool
	evident  bool
	others   [][]view.Request
}

// Request returns a request for the verb's action, about the scene's project.
func (s *Scene) Request(fields view.Input) view.Request { return s.RequestFor(s.Verb.Action, fields) }

// RequestFor is [Scene.Request] for another action.
func (s *Scene) RequestFor(def *action.Definition, fields view.Input) view.Request {
	req := about(view.NewRequest(def.Name, fields), def, s.Project.ID)
	if def == s.Verb.Action {
		req.Verb = s.Verb.Name
	}
	req.Said = s.Words.String()
	return req
}

// about ties a request to a project, in the field that its action has for that.
func about(req view.Request, def *action.Definition, project string) view.Request {
	req.About = project
	switch {
	case def == asset.AttachReferences.Definition && !req.Has("to"):
		return req.With("to", project)
	case slices.ContainsFunc(def.Fields(), func(f action.Field) bool { return f.Name == "project" }):
		return req.With("project", project)
	}
	return req
}

// Rest returns what the words say beyond the request and its subject.
func (s *Scene) Rest() string {
	if s.Verb.About == NoProject {
		return s.Words.Without(s.Verb.Cue)
	}
	return s.Words.Rest(s.Verb.Cue)
}

// Cued reports whether the words hold the verb's cue.
func (s *Scene) Cued() bool { return s.Words.Has(s.Verb.Cue) }

// Doubt keeps the request from being made unasked, because one of its values is a guess.
func (s *Scene) Doubt() { s.doubtful = true }

// Unlikely says that the records or the values speak against the verb.
func (s *Scene) Unlikely() {
	s.weight *= 0.1
	s.doubtful = true
}

// Evident says that the words hold what only this verb, or one of its kin, would take.
func (s *Scene) Evident() {
	if !s.evident {
		s.weight *= 3
	}
	s.evident = true
}

// Or offers another way to take the same words.
func (s *Scene) Or(requests ...view.Request) {
	if len(requests) > 0 {
		s.others = append(s.others, requests)
	}
}

// Lacks is the refusal of a request that only needs one more field.
func Lacks(field string) *action.Error { return action.Invalid("").In(field) }

func (t *turn) newScene(verb *Verb, words intent.Phrase, project string) (*Scene, error) {
	names, err := t.Names()
	s := &Scene{
		Reader:  t.Reader,
		Words:   words,
		Names:   names,
		Given:   t.given(),
		Fresh:   t.in.Attachments,
		Shown:   t.shown(),
		InHand:  t.memory.subject(),
		Quoted:  t.memory.quoted(),
		Last:    t.memory.heard(),
		GroupID: t.in.GroupID,
		Now:     t.in.SpokenAt,
		Remark:  t.in.Remark,
		Verb:    verb,
		weight:  1,
	}
	if project != "" && err == nil {
		s.Project, err = t.SpeakersProject(project)
	}
	return s, err
}
