package web

import (
	"net/http"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/pages"
)

// showHome offers the pages that are about no one project.
func showHome(v *visit) error {
	if err := v.identify(); err != nil {
		return err
	}
	withAgents, err := read(v, team.HasAgent, struct{}{})
	if err != nil {
		return err
	}
	v.takeFlash()
	return v.render(http.StatusOK, pages.Home(v.actor.Has(action.Admin), withAgents))
}

func leaveHome(v *visit) error {
	if err := v.identify(); err != nil {
		return err
	}
	form, err := v.readForm()
	if err != nil {
		return err
	}
	return v.goTo(form)
}
