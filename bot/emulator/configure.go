package emulator

import (
	"net/http"
	"slices"
)

// Version is what changes only when the app is published.
type Version struct {
	HomePage  string
	Menu      []string
	OpenToAll bool

	// added holds the scopes, events and callbacks that it brings.
	added []string
}

// Published returns the version that people have.
func (e *Emulator) Published() Version {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.published
}

// Approve has the tenant's admin approve the version that waits.
func (e *Emulator) Approve() { e.change(e.release) }

func (e *Emulator) release() {
	e.revoked = slices.DeleteFunc(e.revoked, func(name string) bool { return slices.Contains(e.draft.added, name) })
	e.published = e.draft
	e.inReview = false
}

// changing wraps an endpoint that changes the app.
func (e *Emulator) changing(next endpoint) endpoint {
	return e.scoped(patchScope, func(r *http.Request) (any, error) {
		switch {
		case r.PathValue("app") != e.config.AppID:
			return nil, refuse(codeBadField, "an app can change only itself")
		case e.inReview:
			return nil, refuse(codeBadField, "a version is under review")
		}
		return next(r)
	})
}

func (e *Emulator) patchConfig(r *http.Request) (any, error) {
	var patch struct {
		Scope struct {
			Add []struct {
				Name string `json:"scope_name"`
			} `json:"add_scopes"`
		}
		Event struct {
			Add []string `json:"add_events"`
		}
		Callback struct {
			Add []string `json:"add_callbacks"`
		}
		Security struct {
			Add struct {
				Redirects []string `json:"redirect_urls"`
			}
		}
		Visibility struct {
			All bool `json:"is_visible_to_all"`
		}
	}
	if err := decode(r, &patch); err != nil {
		return nil, err
	}
	for _, scope := range patch.Scope.Add {
		e.draft.added = append(e.draft.added, scope.Name)
	}
	e.draft.added = slices.Concat(e.draft.added, patch.Event.Add, patch.Callback.Add)
	e.draft.OpenToAll = e.draft.OpenToAll || patch.Visibility.All
	e.redirects = append(e.redirects, patch.Security.Add.Redirects...)
	return success(object{}), nil
}

func (e *Emulator) patchAbility(r *http.Request) (any, error) {
	var patch struct {
		WebApp struct {
			Enable bool
			URL    string `json:"mobile_url"`
		} `json:"web_app"`
		Bot struct {
			HasMenu bool `json:"bot_menu_enable"`
			Menu    []struct {
				Label string `json:"default_name"`
			} `json:"bot_menus"`
		}
	}
	if err := decode(r, &patch); err != nil {
		return nil, err
	}
	if patch.Bot.HasMenu {
		if len(patch.Bot.Menu) == 0 || len(patch.Bot.Menu) > 3 {
			return nil, refuse(codeBadField, "field validation failed: bot_menus")
		}
		e.draft.Menu = nil
		for _, item := range patch.Bot.Menu {
			e.draft.Menu = append(e.draft.Menu, item.Label)
		}
	}
	if patch.WebApp.Enable {
		e.draft.HomePage = patch.WebApp.URL
	}
	return success(object{}), nil
}

func (e *Emulator) publish(*http.Request) (any, error) {
	e.inReview = e.policy.ReviewsApps
	if !e.inReview {
		e.release()
	}
	return success(object{"version_id": appVersion}), nil
}
