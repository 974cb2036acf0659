package idea

import (
	"cmp"
	"math"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/projectref"
)

// Find locks and returns the idea with the given code, if the actor may see it.
func Find(c *action.Call, code string) (action.Subject, error) {
	id, err := ParseID(code)
	if err != nil {
		return nil, err
	}
	e, err := find(c, Input{id})
	if err != nil {
		return nil, err
	}
	return e, nil
}

type namesIdea interface{ id() ID }

func find[In namesIdea](c *action.Call, in In) (*entry, error) {
	if err := c.Lock(in.id().Code()); err != nil {
		return nil, err
	}
	row, err := c.DB.VisibleIdea(c, int64(in.id()), c.Actor.UserID, seesShared(c.Actor))
	if db.Missing(err) {
		return nil, action.KindIdea.NotFound(int64(in.id()))
	}
	return &entry{row.Idea, row.Owner}, err
}

// seesShared keeps others' ideas from a person's token. A worker takes up any idea that it finds under its own name,
// and anyone can claim their own idea under that name.
func seesShared(actor action.Actor) bool { return actor.Team || actor.Token.ID == 0 }

// agentPage keeps a long list from filling a model's context.
const agentPage = 50

// ListInput selects ideas.
type ListInput struct {
	Status  Status `json:"status_filter,omitempty" label:"状态" jsonschema:"Only ideas in this status."`
	Project string `json:"project,omitempty" label:"项目" jsonschema:"Only ideas that are tied to this project, such as P-12."`
	Limit   int    `json:"limit,omitempty" label:"条数" jsonschema:"How many to return. Over MCP the default is 50, and elsewhere all."`
	Before  ID     `json:"before,omitempty" label:"起点" jsonschema:"Only ideas with a lower id; give a page's older to get the next."`
}

// Validate checks the status and the limit.
func (in ListInput) Validate() error {
	if in.Limit < 0 {
		return action.Invalid("条数不能是负数，请改正或去掉。").In("limit")
	}
	return in.Status.check("status_filter")
}

// Ideas is a list of ideas.
type Ideas struct {
	Items []Idea `json:"items"`
	// Older is the Before of the next page, or 0 on the last.
	Older ID `json:"older,omitempty"`
}

// List returns the ideas that the actor may see, newest first.
var List = action.Define(action.Spec{
	Name: "idea_list", Title: "查看想法列表", Who: action.Only(action.Member), Reads: true,
	Description: "List the ideas that are meant for agents, newest first.",
}, list)

func list(c *action.Call, in ListInput) (found Ideas, err error) {
	project, err := projectref.ID(c, in.Project)
	if err != nil {
		return found, err
	}
	if in.Limit == 0 && c.Via == action.ViaMCP {
		in.Limit = agentPage
	}
	most := min(cmp.Or(in.Limit, math.MaxInt32), math.MaxInt32)
	rows, err := c.DB.VisibleIdeas(c, db.VisibleIdeasParams{
		UserID: c.Actor.UserID, SharedToo: seesShared(c.Actor), Status: string(in.Status), ProjectID: project,
		Before: cmp.Or(int64(in.Before), math.MaxInt64), Most: int64(most) + 1,
	})
	if err != nil {
		return found, err
	}
	if len(rows) > most {
		found.Older = ID(rows[most-1].Idea.ID)
		rows = rows[:most]
	}
	c.Say("列出 %d 个想法", len(rows))
	found.Items, err = showAll(c, rows)
	return found, err
}

// Poll returns the ideas that wait for an agent, the one that has waited longest first.
var Poll = action.Define(action.Spec{
	Name: "agent_poll", Title: "查看待领取的想法", Who: action.Only(action.Member), Reads: true,
	Description: "List the ideas that wait for an agent: pending ones to claim, and waiting_agent ones for their claimer to start again.",
}, func(c *action.Call, _ struct{}) (found Ideas, err error) {
	rows, err := c.DB.IdeasForAgent(c, c.Actor.UserID, c.Actor.Team)
	if err != nil {
		return found, err
	}
	c.Say("有 %d 个想法在等 Agent", len(rows))
	found.Items, err = showAll(c, rows)
	return found, err
})

func showAll[Row db.VisibleIdeasRow | db.IdeasForAgentRow](c *action.Call, rows []Row) (shown []Idea, err error) {
	ids := make([]int64, len(rows))
	for i := range rows {
		ids[i] = int64(db.VisibleIdeasRow(rows[i]).Idea.ProjectID)
	}
	projects, err := projectref.Titles(c, ids...)
	if err != nil {
		return nil, err
	}
	shown = make([]Idea, len(rows))
	for i := range rows {
		row := db.VisibleIdeasRow(rows[i])
		shown[i] = (&entry{row.Idea, row.Owner}).showWith(c, projects)
	}
	return shown, nil
}
