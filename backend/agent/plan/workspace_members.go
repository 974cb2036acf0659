package plan

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// MembersInput changes who is in a workspace.
type MembersInput struct {
	Workspace string   `json:"workspace,omitempty" label:"工作区" jsonschema:"A workspace's code or name. The default is your own."`
	Add       []string `json:"add,omitempty" label:"加入的成员" jsonschema:"Names or codes of people to let in."`
	Remove    []string `json:"remove,omitempty" label:"移出的成员" jsonschema:"People to take out. They keep their own steps and plans."`
}

// Validate checks that there is a change.
func (in MembersInput) Validate() error {
	if len(in.Add)+len(in.Remove) == 0 {
		return action.Invalid("还没有说要加入或移出谁，请至少给一个。").In("add").Hinting("Give add or remove.")
	}
	return nil
}

// UpdateMembers lets people into a workspace, or takes them out.
var UpdateMembers = action.Define(action.Spec{
	Name: "update_workspace_members", Title: "修改工作区成员", Who: action.Only(action.Member), Irreversible: true,
	Description: "Add people to a workspace of yours, or remove them. A member sees all of its plans, the earlier ones too.",
}, func(c *action.Call, in MembersInput) (Workspace, error) {
	if err := requirePerson(c.Actor); err != nil {
		return Workspace{}, err
	}
	row, err := findWorkspace(c, in.Workspace)
	if err != nil {
		return Workspace{}, err
	}
	if !c.Actor.Is(row.OwnerID) {
		return Workspace{}, action.Forbidden("只有「%s」的创建者可以修改它的成员，请找创建者处理。", row.Name)
	}
	return changeMembers(c, row, in)
})

func changeMembers(c *action.Call, row db.Workspace, in MembersInput) (Workspace, error) {
	roster, err := team.LoadRoster(c)
	if err != nil {
		return Workspace{}, err
	}
	for _, name := range in.Add {
		user, err := roster.FindActive("add", name)
		if err != nil {
			return Workspace{}, err
		}
		if err := c.DB.AddWorkspaceMember(c, row.ID, user.Actor().UserID); err != nil {
			return Workspace{}, err
		}
	}
	for _, name := range in.Remove {
		user, err := roster.Find("remove", name)
		if err != nil {
			return Workspace{}, err
		}
		if user.Actor().Is(row.OwnerID) {
			return Workspace{}, action.Refused("工作区的创建者不能移出自己。不用它的话，移出其他成员就行。").In("remove")
		}
		if err := c.DB.RemoveWorkspaceMember(c, row.ID, user.Actor().UserID); err != nil {
			return Workspace{}, err
		}
	}
	shown, err := showWorkspace(c, roster, row)
	c.Say("工作区 %s「%s」现在有 %d 位成员", shown.ID, shown.Name, len(shown.Members))
	return shown, err
}
