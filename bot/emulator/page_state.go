package emulator

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/emulator/internal/display"
)

const pollTimeout = 25 * time.Second

// showState answers with all that the page shows, as soon as that is no longer the version it already has.
func (e *Emulator) showState(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), pollTimeout)
	defer cancel()
	err := e.await(ctx, func() bool { return e.version != r.URL.Query().Get("have") })
	if errors.Is(err, errClosed) {
		panic(http.ErrAbortHandler) // The page then finds what it will find until the demo is back: no server.
	}
	me := e.visitor(r)
	if me == nil {
		http.Error(w, "还没有账号", http.StatusServiceUnavailable)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	state := e.state(me)
	state["suggestions"] = e.suggestions(r.Context(), me)
	writeJSON(w, http.StatusOK, state)
}

func (e *Emulator) state(me *User) object {
	e.mu.Lock()
	defer e.mu.Unlock()
	accounts, chats := []object{}, []object{}
	for _, user := range e.users {
		if user.Bot || user.left {
			continue
		}
		unread := 0
		for _, r := range e.rooms {
			unread += r.unread(user)
		}
		accounts = append(accounts, object{"id": user.OpenID, "name": user.Name, "unread": unread})
	}
	for _, r := range e.rooms {
		if !slices.Contains(r.members, me) {
			continue
		}
		messages := make([]object, len(r.messages))
		for i, m := range r.messages {
			messages[i] = m.forPage(me)
		}
		chats = append(chats, object{
			"id": r.id, "name": r.name, "group": r.group, "unread": r.unread(me), "messages": messages,
		})
	}
	return object{
		"version": e.version, "me": me.OpenID, "bot": botName, "connected": e.connected(),
		"accounts": accounts, "chats": chats,
	}
}

func (r *room) unread(user *User) (n int) {
	if !slices.Contains(r.members, user) {
		return 0
	}
	for _, m := range r.messages[r.read[user]:] {
		if m.sender != user {
			n++
		}
	}
	return n
}

func (m *message) forPage(me *User) object {
	shown := object{
		"id": m.id, "quote": m.parentID, "time": m.created.UnixMilli(), "sender": botName, "side": "bot",
		"card": m.kind == "interactive", "body": m.body,
	}
	if m.sender != nil {
		shown["sender"], shown["side"] = m.sender.Name, "other"
	}
	if m.sender == me {
		shown["side"] = "mine"
	}
	if m.recalled {
		shown["card"], shown["body"] = false, display.Words("此消息已撤回")
	}
	return shown
}
