package web

import (
	"net/http"
	"net/url"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/pages"
)

// askFirst sends the browser to the question that a form has raised, from where it will come back.
func (v *visit) askFirst(question *action.Confirmation, back, form string) {
	v.redirect("/confirm/" + question.ID + "?" + url.Values{"back": {back}, "form": {form}}.Encode())
}

func showConfirmation(v *visit) error {
	if err := v.identify(); err != nil {
		return err
	}
	question, err := read(v, action.GetConfirmation, action.ConfirmationInput{Confirmation: v.r.PathValue("id")})
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, pages.Confirm(question))
}

func answerConfirmation(v *visit) error {
	if err := v.identify(); err != nil {
		return err
	}
	back := localPath(v.query("back"))
	v.frame.Back = back
	answer, err := v.readForm()
	if err != nil {
		return err
	}
	def := action.Decline.Definition
	form := "" // Declining keeps what was typed into the form.
	if answer.action() == action.Confirm.Name {
		def = action.Confirm.Definition
		form = v.query("form")
	}
	answer.Set("confirmation", v.r.PathValue("id"))
	reply, err := v.run(def, answer)
	if err != nil {
		return err
	}
	if reply.Confirmation != nil {
		v.askFirst(reply.Confirmation, back, form)
		return nil
	}
	return v.finish(back, form, reply.Summary)
}
