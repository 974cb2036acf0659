package emulator

import (
	"cmp"
	"slices"
)

// Account describes someone to add.
type Account struct {
	// OpenID starts with "ou_". By default it is derived from Name, so it is the same after a restart.
	OpenID string
	Name   string
	// TenantKey defaults to the app's own. Any other makes the account an outsider.
	TenantKey string
	// Bot makes the account another app's bot.
	Bot bool
}

// User is an account that has been added.
type User struct {
	Account
	emulator *Emulator
	direct   *room
	left     bool
}

// Group is a group chat that the bot is in.
type Group struct {
	// ID is the chat id. It is derived from the name, so it is the same after a restart.
	ID   string
	room *room
}

// A room is a direct chat or a group.
type room struct {
	id       string
	name     string
	group    bool
	members  []*User
	messages []*message
	taken    map[*User]int // how many messages Chat.Next has passed
	read     map[*User]int // how many the chat page has shown
}

// AddAccount adds a person, who has a direct chat with the bot. The chat page starts as the first one added.
func (e *Emulator) AddAccount(account Account) *User {
	account.OpenID = cmp.Or(account.OpenID, stableID("ou_", account.Name))
	account.TenantKey = cmp.Or(account.TenantKey, TenantKey)
	user := &User{Account: account, emulator: e}
	e.change(func() {
		user.direct = e.addRoom(stableID("oc_", "direct "+account.OpenID), botName, user)
		e.users = append(e.users, user)
	})
	return user
}

// AddGroup adds a group of the members and the bot.
func (e *Emulator) AddGroup(name string, members ...*User) *Group {
	group := &Group{ID: stableID("oc_", "group "+name)}
	e.change(func() {
		group.room = e.addRoom(group.ID, name, members...)
		group.room.group = true
	})
	return group
}

// Direct is the user's direct chat with the bot.
func (u *User) Direct() Chat { return Chat{user: u, room: u.direct} }

// In is the group as the user sees it. It panics if the user is not a member.
func (u *User) In(group *Group) Chat {
	if !slices.Contains(group.room.members, u) {
		panic("emulator: " + u.Name + " is not a member of " + group.room.name)
	}
	return Chat{user: u, room: group.room}
}

// Leave removes the user from the tenant: the bot is told, and can no longer reach them or sign them in.
func (u *User) Leave() {
	e := u.emulator
	e.change(func() {
		u.left = true
		e.queue(userLeftEvent, object{"object": object{"open_id": u.OpenID, "name": u.Name}})
	})
}

func (e *Emulator) addRoom(id, name string, members ...*User) *room {
	r := &room{id: id, name: name, members: slices.Clone(members), taken: map[*User]int{}, read: map[*User]int{}}
	e.rooms = append(e.rooms, r)
	return r
}

func (e *Emulator) user(openID string) *User {
	return find(e.users, func(u *User) bool { return u.OpenID == openID })
}

func (e *Emulator) room(id string) *room {
	return find(e.rooms, func(r *room) bool { return r.id == id })
}

func find[T any](list []*T, match func(*T) bool) *T {
	if i := slices.IndexFunc(list, match); i >= 0 {
		return list[i]
	}
	return nil
}
