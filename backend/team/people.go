package team

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

// AddUserInput describes a new person.
type AddUserInput struct {
	Name         string        `json:"name" label:"名字" max:"100" jsonschema:"Their name, unlike anyone else's."`
	Roles        []action.Role `json:"roles,omitempty" label:"角色" jsonschema:"Roles beyond member."`
	FeishuOpenID string        `json:"feishu_open_id,omitempty" label:"飞书 open_id" max:"100" jsonschema:"Their open_id in this Feishu app."`
}

// Validate checks the roles.
func (in AddUserInput) Validate() error { return checkRoles(in.Roles) }

// AddUser adds a person ahead of their first message.
var AddUser = action.Define(action.Spec{
	Name: "add_user", Title: "添加成员", Who: action.Only(action.Admin),
	Description: "Add a person to the studio.",
}, addUser)

func addUser(c *action.Call, in AddUserInput) (User, error) {
	roster, err := LockRoster(c)
	if err != nil {
		return User{}, err
	}
	if err := roster.checkUnique(User{Name: in.Name, FeishuOpenID: in.FeishuOpenID}); err != nil {
		return User{}, err
	}
	row, err := c.DB.AddUser(c, db.AddUserParams{
		Name: in.Name, Roles: joinRoles(in.Roles), FeishuOpenID: in.FeishuOpenID, CreatedAt: c.Stamp(),
	})
	c.Say("添加了成员 %s，角色是「%s」", in.Name, roleLabels(in.Roles))
	if err != nil {
		return User{}, err
	}
	user := newUser(row)
	return user, c.Reverse("update_user", UpdateUserInput{User: user.ID, Active: new(false)})
}

// checkUnique refuses a name or an open_id that someone else has. Empty ones are not checked.
func (r Roster) checkUnique(user User) error {
	for _, other := range r {
		sameAccount := user.FeishuOpenID != "" && user.FeishuOpenID == other.FeishuOpenID
		if other.ID != user.ID && (sameAccount || text.Key(other.Name) == text.Key(user.Name)) {
			return action.Conflict("%s %s 已经用了这个名字或飞书账号。请换一个，或修改这位成员。", other.ID, other.Name).
				Hinting("Use update_user, or lingxi user set.")
		}
	}
	return nil
}

// UpdateUserInput changes a person. What is left out stays.
type UpdateUserInput struct {
	User         string        `json:"user" label:"成员" jsonschema:"A name, or a code such as U-3."`
	Name         string        `json:"name,omitempty" label:"名字" max:"100" jsonschema:"A new name."`
	Roles        []action.Role `json:"roles,omitempty" label:"角色" jsonschema:"All of their roles; member alone removes the rest."`
	FeishuOpenID *string       `json:"feishu_open_id,omitempty" label:"飞书 open_id" max:"100" jsonschema:"Their open_id; empty unbinds."`
	Active       *bool         `json:"active,omitempty" label:"启用" jsonschema:"False ends their sessions, tokens and guest links."`
}

// Validate checks the roles.
func (in UpdateUserInput) Validate() error { return checkRoles(in.Roles) }

// UpdateUser changes a person's name, roles or access.
var UpdateUser = action.Define(action.Spec{
	Name: "update_user", Title: "修改成员", Who: action.Only(action.Admin),
	Description: "Change a person's name or roles, or switch their access off or on.",
}, updateUser)

func updateUser(c *action.Call, in UpdateUserInput) (User, error) {
	roster, err := LockRoster(c)
	if err != nil {
		return User{}, err
	}
	before, err := roster.Find("user", in.User)
	if err != nil {
		return User{}, err
	}
	user := before
	user.Name = cmp.Or(in.Name, user.Name)
	if len(in.Roles) > 0 {
		user.Roles = in.Roles
	}
	set(&user.FeishuOpenID, in.FeishuOpenID)
	set(&user.Active, in.Active)
	claimed := user
	if user.Name == before.Name { // Namesakes may have joined from Feishu, and keep their names.
		claimed.Name = ""
	}
	if err := roster.checkUnique(claimed); err != nil {
		return User{}, err
	}
	actor := user.Actor()
	if slices.Equal(roster.With(action.Admin), []int64{actor.UserID}) && !actor.Has(action.Admin) {
		return User{}, action.Refused("%s 是唯一的管理员。请先把另一个人设为管理员。", user.Name)
	}
	c.Say("更新了成员 %s：%s", before.Name, userChanges(before, user))
	if c.Actor.Is(actor.UserID) && !actor.Has(action.Admin) { // An admin who steps down cannot step back.
		c.ForgoReversal()
	}
	if err := c.Reverse(c.Action(), backTo(before, user)); err != nil {
		return User{}, err
	}
	return saveUser(c, before, user)
}

// UserList is the studio's people.
type UserList struct {
	Items []User `json:"items"`
}

// ListUsers lists the studio's people.
var ListUsers = action.Define(action.Spec{
	Name: "list_users", Title: "查看成员", Who: action.Only(action.Member), Reads: true,
	Description: "List the studio's people and their roles.",
}, listUsers)

func listUsers(c *action.Call, _ struct{}) (UserList, error) {
	roster, err := LoadRoster(c)
	if !c.Actor.Has(action.Admin) {
		for i := range roster {
			roster[i].FeishuOpenID = ""
		}
	}
	c.Say("共 %d 位成员", len(roster))
	return UserList{Items: roster}, err
}
