package idea

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/projectref"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// CreateInput is a new idea.
type CreateInput struct {
	Content string `json:"content" label:"内容" jsonschema:"What an agent should do, in the person's own words."`
	Execute bool   `json:"execute,omitempty" label:"立刻执行" jsonschema:"Mark it for execution at once. Otherwise it is a draft."`
	Shared  bool   `json:"shared,omitempty" label:"共享给团队" jsonschema:"Let every member read it, and a team agent claim it."`
	Project string `json:"project,omitempty" label:"项目" jsonschema:"The project that it is for, such as P-12."`
}

// Create writes an idea down as a draft or, with Execute, hands it to the agents in the same step. The actor owns it.
var Create = action.Define(action.Spec{
	Name: createName, Title: "记下想法", Who: action.Only(action.Member), Creates: true,
	Description: "Write down a piece of work for an agent, such as research. It is not an inspiration for the library.",
}, create)

func create(c *action.Call, in CreateInput) (Idea, error) {
	project, err := projectref.ID(c, in.Project)
	if err != nil {
		return Idea{}, err
	}
	first := moves[createName]
	row, err := c.DB.AddIdea(c, db.AddIdeaParams{
		OwnerID: c.Actor.UserID, ProjectID: storage.OptionalID(project), Shared: in.Shared, Content: in.Content,
		Status: string(first.to), MovedAt: c.Stamp(),
	})
	if err != nil {
		return Idea{}, err
	}
	e := &entry{row, c.Actor.Name}
	if _, err := e.add(c, createName, SystemEvent, first.message); err != nil {
		return Idea{}, err
	}
	c.About(e)
	c.Record(action.Life, "%s", first.phrase)
	if err := c.Reverse(cancelName, Input{ID(e.ID)}); err != nil {
		return Idea{}, err
	}
	if in.Execute {
		if _, err := e.advance(c, executeName); err != nil {
			return Idea{}, err
		}
	}
	return e.show(c)
}
