package present

import (
	"slices"
	"unicode/utf8"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

// Page adds a link to a page.
func Page(r *records.Reader, v *view.View, page link.Page, subject string) error {
	open, err := PageButton(r, page, subject)
	if err == nil {
		v.Buttons = append(v.Buttons, open)
	}
	return err
}

// PageButton makes a link. It grants nothing: whoever opens it does so with their own rights.
func PageButton(r *records.Reader, page link.Page, subject string) (view.Button, error) {
	maker := r.AsSpeaker()
	if maker.Actor.UserID == 0 { // A notice to a group has no speaker.
		maker.Actor = action.System()
	}
	reply, err := link.Create.Run(r, r.Runner, maker, link.CreateInput{Page: page, Project: subject})
	return view.Button{Label: "打开" + spaced(page.Title()) + "页", URL: reply.Result.URL}, err
}

// spaced sets a title that starts with Latin letters apart from the Chinese before it.
func spaced(title string) string {
	if title != "" && title[0] < utf8.RuneSelf {
		return " " + title
	}
	return title
}

// Fit keeps a card to [MaxButtons]. It drops the last of the suggested steps: a page's link and 撤销 stay.
func Fit(v *view.View) {
	for i := len(v.Buttons) - 1; i >= 0 && len(v.Buttons) > MaxButtons; i-- {
		if b := v.Buttons[i]; b.Request != nil && b.Request != v.Undo {
			v.Buttons = slices.Delete(v.Buttons, i, i+1)
		}
	}
	v.Buttons = view.Head(v.Buttons, MaxButtons)
}
