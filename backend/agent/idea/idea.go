// Package idea lets a person hand a piece of work to an agent, and stay in charge of it.
//
// The owner writes an idea down ([Create]) and marks it for execution ([Execute]). An agent finds it ([Poll]), takes it
// ([Claim]), works on it ([Start], [Feedback]), may stop for a question ([Ask]) until the owner answers ([Reply]),
// and ends it ([Complete], [Fail]). The owner can take it from that agent ([Release]) or end it ([Cancel]).
//
// Nobody's words run with another's rights: only the owner writes to an idea, a person's token reaches only that
// person's ideas, and a team token only those that were shared.
//
// The owner hears of a question, an ending and a silent claim through notices whose subject is the idea's code, R-12.
package idea

import (
	"encoding/json"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/projectref"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// ID is an idea's number: the 12 of R-12. In JSON it is a number, and its code is read too.
type ID int64

// ParseID returns the number in a code such as R-12.
func ParseID(code string) (ID, error) {
	id, err := action.KindIdea.Parse(code)
	return ID(id), err
}

// Code is what people type for it.
func (id ID) Code() string { return action.KindIdea.Code(int64(id)) }

// UnmarshalJSON implements [json.Unmarshaler].
func (id *ID) UnmarshalJSON(raw []byte) error {
	var code string
	if json.Unmarshal(raw, &code) == nil {
		if parsed, err := ParseID(code); err == nil {
			*id = parsed
			return nil
		}
	}
	return json.Unmarshal(raw, (*int64)(id))
}

// Idea is a piece of work that a person wants an agent to do.
type Idea struct {
	ID      ID     `json:"id"`
	Content string `json:"content"`
	Status  Status `json:"status"`
	// AgentID is the name that it was claimed under. It stays when the idea ends.
	AgentID string `json:"agent_id,omitempty"`
	Owner   string `json:"owner"`
	// Mine says whether the reader is its owner, or the owner's agent.
	Mine bool `json:"mine"`
	// Shared says whether every member may read it, and a team token claim it.
	Shared bool `json:"shared"`
	// Project is the code of the project that it is tied to, if the reader may see that.
	Project      string `json:"project,omitempty"`
	ProjectTitle string `json:"project_title,omitempty"`
	// SilentSince is set when its agent has owed a word for longer than [LongestSilence].
	SilentSince time.Time `json:"silent_since,omitzero"`
	CreatedAt   time.Time `json:"created_at"`
	UpdatedAt   time.Time `json:"updated_at"`
}

// Input names an idea.
type Input struct {
	ID ID `json:"idea_id" label:"想法" jsonschema:"The idea's id: 12 for R-12."`
}

func (in Input) id() ID { return in.ID }

// entry is an idea as the subject of an action.
type entry struct {
	db.Idea

	owner string
}

func (e *entry) status() Status { return Status(e.Status) }
func (e *entry) Code() string   { return ID(e.ID).Code() }
func (e *entry) Label() string  { return e.Code() + " " + text.Clip(e.Content, 30) }

// OwnedBy leaves managers out, because what an owner writes runs with the rights of the owner's agent.
func (e *entry) OwnedBy(actor action.Actor) bool { return actor.Is(e.OwnerID) }

func (e *entry) show(c *action.Call) (Idea, error) {
	projects, err := projectref.Titles(c, int64(e.ProjectID))
	return e.showWith(c, projects), err
}

// showWith takes the titles of the projects that the actor sees.
func (e *entry) showWith(c *action.Call, projects map[int64]string) Idea {
	shown := Idea{
		ID: ID(e.ID), Content: e.Content, Status: e.status(), AgentID: e.Agent, Owner: e.owner, Mine: e.OwnedBy(c.Actor), Shared: e.Shared,
		CreatedAt: c.Local(e.CreatedAt), UpdatedAt: c.Local(e.UpdatedAt),
	}
	if e.silent(c.Now) {
		shown.SilentSince = c.Local(e.MovedAt)
	}
	if title, visible := projects[int64(e.ProjectID)]; visible {
		shown.Project = action.KindProject.Code(int64(e.ProjectID))
		shown.ProjectTitle = title
	}
	return shown
}

func (e *entry) store(c *action.Call) error {
	e.UpdatedAt = c.Stamp()
	return c.DB.UpdateIdea(c, db.UpdateIdeaParams{
		ID: e.ID, Shared: e.Shared, Content: e.Content, Status: e.Status, Agent: e.Agent, TokenID: e.TokenID,
		MovedAt: e.MovedAt, UpdatedAt: e.UpdatedAt,
	})
}
