package emulator

import (
	"context"
	"net/http"
)

// Guide is what the chat page offers a newcomer. Each part may be nil, and its errors are shown as they are.
type Guide struct {
	// Suggest returns the phrases to offer an account above the text box.
	Suggest func(ctx context.Context, openID string) []string
	// FirstPage returns the address that a wide screen shows beside the chat, until a link has been followed.
	FirstPage func(ctx context.Context, openID string) (string, error)
	// GuestPage returns the address of what a factory sees.
	GuestPage func(ctx context.Context) (string, error)
}

// SetGuide gives the chat page its guide.
func (e *Emulator) SetGuide(guide Guide) { e.change(func() { e.guide = guide }) }

func (e *Emulator) currentGuide() Guide {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.guide
}

func (e *Emulator) suggestions(ctx context.Context, user *User) []string {
	suggest := e.currentGuide().Suggest
	if suggest == nil {
		return []string{}
	}
	return suggest(ctx, user.OpenID)
}

func (e *Emulator) showGuidedPage(w http.ResponseWriter, r *http.Request) {
	var address string
	var err error
	guide := e.currentGuide()
	switch name := r.PathValue("name"); {
	case name == "first" && guide.FirstPage != nil:
		address, err = guide.FirstPage(r.Context(), e.Visitor(r))
	case name == "guest" && guide.GuestPage != nil:
		address, err = guide.GuestPage(r.Context())
	default:
		w.WriteHeader(http.StatusNoContent)
		return
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusOK)
		return
	}
	http.Redirect(w, r, address, http.StatusFound)
}
