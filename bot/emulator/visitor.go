package emulator

import "net/http"

// Visitor returns the open_id of the account that a browser has chosen on the chat page.
func (e *Emulator) Visitor(r *http.Request) string {
	if user := e.visitor(r); user != nil {
		return user.OpenID
	}
	return ""
}
