package action

import (
	"slices"
	"strconv"
	"strings"
)

// Role is a set of rights. Everyone is a member; the other roles add to that.
type Role string

// The roles.
const (
	Member   Role = "member"
	Designer Role = "designer"
	Modeler  Role = "modeler"
	Buyer    Role = "buyer"
	Approver Role = "approver"
	Manager  Role = "manager"
	Admin    Role = "admin"
)

// Guest is the role of an outsider behind a guest link. No person holds it, and a guest is no member.
const Guest Role = "guest"

// Roles lists every role that a person can hold.
func Roles() []Role { return []Role{Member, Designer, Modeler, Buyer, Approver, Manager, Admin} }

var roleLabels = map[Role]string{
	Member: "成员", Designer: "设计师", Modeler: "建模师", Buyer: "采购", Approver: "审批人", Manager: "主管", Admin: "管理员",
	Guest: "访客",
}

// Label is the role's Chinese name.
func (r Role) Label() string { return roleLabels[r] }

// Actor is who is acting. It comes from a token, a session or a Feishu event, never from an argument.
// The zero Actor is nobody, and may do nothing.
type Actor struct {
	// UserID is zero for a team agent, for [System] and for [Everyone], so these never own anything.
	UserID int64
	Name   string
	Roles  []Role
	// Agent names the program that is acting for the person, or for the team.
	Agent string
	// Team marks an agent that serves the whole team, with a plain member's rights.
	Team bool
	// Task is the code of the one sample task or invitation that a [Guest] is let into.
	Task string
	// Token is set when the actor came with an API token, which may narrow their rights.
	Token Token

	system bool
}

// System is the backend itself, running a job or an operator's command. It has an admin's rights.
func System() Actor { return Actor{Name: "Hermes", Roles: []Role{Member, Admin}, system: true} }

// Everyone is the audience of a group chat. It reads what any member could, and cannot write.
func Everyone() Actor { return Actor{Name: "群聊", Roles: []Role{Member}} }

// Has reports whether the actor holds any of the roles. An admin is also a manager.
func (a Actor) Has(roles ...Role) bool {
	return slices.ContainsFunc(roles, func(role Role) bool {
		return slices.Contains(a.Roles, role) || role == Manager && slices.Contains(a.Roles, Admin)
	})
}

// Is reports whether the actor is, or acts for, the given user.
func (a Actor) Is(userID int64) bool { return userID != 0 && a.UserID == userID }

// Caller is a stable name for whoever is behind the actor. A person and their agents share one.
func (a Actor) Caller() string {
	switch {
	case a.system:
		return "system"
	case a.Team:
		return "team:" + a.Agent
	case a.Has(Guest):
		return "guest:" + a.Task
	}
	return "user:" + strconv.FormatInt(a.UserID, 10)
}

// String names the actor as history shows it.
func (a Actor) String() string {
	if a.Agent != "" && !a.Team {
		return a.Name + "（通过 " + a.Agent + "）"
	}
	return a.Name
}

func (a Actor) canWrite() bool { return a.UserID != 0 || a.Team || a.system || a.Has(Guest) }

// Who says who may call an action: holders of any of the roles and, if Owner is set, the subject's owner.
type Who struct {
	Roles []Role
	Owner bool
}

// Only allows the holders of any of the roles.
func Only(roles ...Role) Who { return Who{Roles: roles} }

// OwnerOr allows the subject's owner, and the holders of any of the roles.
func OwnerOr(roles ...Role) Who { return Who{Roles: roles, Owner: true} }

// Allows reports whether the actor is among them. The subject may be nil.
func (w Who) Allows(actor Actor, subject Subject) bool {
	return actor.Has(w.Roles...) || w.Owner && subject != nil && subject.OwnedBy(actor)
}

// String lists in Chinese who is allowed.
func (w Who) String() string {
	var names []string
	if w.Owner {
		names = append(names, "负责人", Manager.Label())
	}
	for _, role := range w.Roles {
		names = append(names, role.Label())
	}
	return strings.Join(names, "、")
}

// SeesPrices reports whether the actor may read quotes and factory contacts.
func (a Actor) SeesPrices() bool { return a.Has(Buyer, Approver, Manager) }
