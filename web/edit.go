package web

import (
	"net/url"
	"strings"
)

// keepEdits drops the fields that still hold the text they began with, which a form sends as "_was.NAME",
// and lists under "clear" those that were emptied. A colleague's edit of another field then survives.
func keepEdits(form url.Values) {
	tidy := func(text string) string { return strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n")) }
	for key := range form {
		name, ok := strings.CutPrefix(key, "_was.")
		switch now := tidy(form.Get(name)); {
		case !ok || !form.Has(name):
		case now == tidy(form.Get(key)):
			form.Del(name)
		case now == "":
			form.Add("clear", name)
		}
	}
}
