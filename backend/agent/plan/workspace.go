package plan

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// Workspace is a circle of people who see each other's plans.
type Workspace struct {
	Ref

	Owner Ref `json:"owner"`
	// Personal marks the one that takes its owner's plans when they name no other.
	Personal bool  `json:"personal"`
	Members  []Ref `json:"members"`
}

// Workspaces is those that the reader is in, oldest first. A person's own appears with its first use.
type Workspaces struct {
	Items []Workspace `json:"items"`
}

// ListWorkspaces returns the reader's workspaces.
var ListWorkspaces = action.Define(action.Spec{
	Name: "list_workspaces", Title: "查看工作区", Who: action.Only(action.Member), Reads: true,
	Description: "List the workspaces that you are in, with their members.",
}, func(c *action.Call, _ struct{}) (Workspaces, error) {
	roster, err := team.LoadRoster(c)
	if err != nil {
		return Workspaces{}, err
	}
	rows, err := c.DB.WorkspacesOf(c, c.Actor.UserID)
	if err != nil {
		return Workspaces{}, err
	}
	ids := make([]int64, len(rows))
	for i, row := range rows {
		ids[i] = row.ID
	}
	members, err := c.DB.MembersOfWorkspaces(c, ids)
	all := Workspaces{Items: make([]Workspace, len(rows))}
	for i, row := range rows {
		all.Items[i] = newWorkspace(roster, row, members[row.ID])
	}
	c.Say("你在 %d 个工作区里", len(rows))
	return all, err
})

// CreateWorkspaceInput describes a new workspace.
type CreateWorkspaceInput struct {
	Name    string   `json:"name" label:"工作区名称" max:"50" jsonschema:"Its name, unlike that of any other workspace that you are in."`
	Members []string `json:"members,omitempty" label:"成员" jsonschema:"Names or codes of its members besides you."`
}

// CreateWorkspace makes a workspace that the actor owns.
var CreateWorkspace = action.Define(action.Spec{
	Name: "create_workspace", Title: "新建工作区", Who: action.Only(action.Member), Creates: true, Irreversible: true,
	Description: "Create a workspace, whose members see all of its plans.",
}, func(c *action.Call, in CreateWorkspaceInput) (Workspace, error) {
	if err := requirePerson(c.Actor); err != nil {
		return Workspace{}, err
	}
	joined, err := lockWorkspaces(c)
	if err != nil {
		return Workspace{}, err
	}
	if slices.ContainsFunc(joined, func(w db.Workspace) bool { return text.Key(w.Name) == text.Key(in.Name) }) {
		return Workspace{}, action.Conflict("你已经在一个叫「%s」的工作区里，请换个名字。", in.Name).In("name")
	}
	row, err := addWorkspace(c, in.Name, false)
	if err != nil {
		return Workspace{}, err
	}
	return changeMembers(c, row, MembersInput{Add: in.Members})
})

// lockWorkspaces returns the actor's workspaces, and keeps two of their requests from making the same one.
func lockWorkspaces(c *action.Call) ([]db.Workspace, error) {
	if err := c.Lock("workspaces " + c.Actor.Caller()); err != nil {
		return nil, err
	}
	return c.DB.WorkspacesOf(c, c.Actor.UserID)
}

// findWorkspace returns the actor's workspace with the given code or name. With neither, it returns their own, made if need be.
func findWorkspace(c *action.Call, name string) (db.Workspace, error) {
	joined, err := lockWorkspaces(c)
	if err != nil {
		return db.Workspace{}, err
	}
	kind, id := action.ParseCode(name)
	var found db.Workspace
	var choices []action.Choice
	for _, w := range joined {
		if name == "" && w.Personal && c.Actor.Is(w.OwnerID) || kind == action.KindWorkspace && id == w.ID {
			return w, nil
		}
		ref := workspaceRef(w)
		if text.Key(w.Name) == text.Key(name) {
			found = w
			choices = append(choices, action.Choice{Value: ref.ID, Label: ref.ID + " " + ref.Name})
		}
	}
	switch {
	case name == "":
		return addWorkspace(c, c.Actor.Name+"的工作区", true)
	case len(choices) == 0:
		return found, action.NotFound("你不在叫「%s」的工作区里。请核对名字或编号，或请它的创建者把你加进去。", text.Clip(name, 30)).In("workspace")
	case len(choices) > 1:
		return found, action.Ambiguous("workspace", "工作区", choices)
	}
	return found, nil
}

func addWorkspace(c *action.Call, name string, personal bool) (db.Workspace, error) {
	row, err := c.DB.AddWorkspace(c, name, c.Actor.UserID, personal)
	if err != nil {
		return row, err
	}
	return row, c.DB.AddWorkspaceMember(c, row.ID, row.OwnerID)
}

func workspaceRef(row db.Workspace) Ref {
	return Ref{ID: action.KindWorkspace.Code(row.ID), Name: row.Name}
}

func showWorkspace(c *action.Call, roster team.Roster, row db.Workspace) (Workspace, error) {
	members, err := c.DB.WorkspaceMembers(c, row.ID)
	return newWorkspace(roster, row, members), err
}

func newWorkspace(roster team.Roster, row db.Workspace, members []int64) Workspace {
	shown := Workspace{Ref: workspaceRef(row), Owner: person(roster, row.OwnerID), Personal: row.Personal}
	for _, id := range members {
		shown.Members = append(shown.Members, person(roster, id))
	}
	return shown
}
