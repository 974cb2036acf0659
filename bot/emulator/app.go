package emulator

import (
	"net/http"
	"slices"
)

const (
	groupScope = "im:message.group_msg"
	patchScope = "application:application:patch"
	appVersion = "oav_1"
)

// What the app has in the developer console, until a test takes some of it away.
var (
	appScopes = []string{
		"im:message.p2p_msg:readonly", "im:message.group_at_msg:readonly", "im:message:send_as_bot",
		"im:message:readonly", "im:resource", "tenant:tenant:readonly", "contact:contact.base:readonly",
		"contact:user.base:readonly", "application:application:self_manage", patchScope,
	}
	appEvents = []string{messageEvent, recallEvent, userLeftEvent}
)

// Revoke takes a scope, an event or a callback away from the app. Calls that need the scope are refused with 99991672,
// and the event is no longer sent.
func (e *Emulator) Revoke(name string) {
	e.change(func() { e.revoked = append(e.revoked, name) })
}

func (e *Emulator) has(name string) bool { return !slices.Contains(e.revoked, name) }

// scoped wraps an endpoint in the check of a scope.
func (e *Emulator) scoped(scope string, next endpoint) endpoint {
	return func(r *http.Request) (any, error) {
		if !e.has(scope) {
			return nil, refuse(99991672, "Access denied. One of the following scopes is required: ["+scope+"]")
		}
		return next(r)
	}
}

func (e *Emulator) listScopes(*http.Request) (any, error) {
	const granted, notGranted = 1, 2
	names := slices.Clone(appScopes)
	if e.config.AllGroupMessages {
		names = append(names, groupScope)
	}
	scopes := make([]object, len(names))
	for i, name := range names {
		scopes[i] = object{"scope_name": name, "scope_type": "tenant", "grant_status": granted}
		if !e.has(name) {
			scopes[i]["grant_status"] = notGranted
		}
	}
	return success(object{"scopes": scopes}), nil
}

func (e *Emulator) appInfo(r *http.Request) (any, error) {
	if r.URL.Query().Get("lang") == "" {
		return nil, refuse(codeBadField, "field validation failed: lang")
	}
	callbacks := []string{}
	if e.has(pressEvent) {
		callbacks = append(callbacks, pressEvent)
	}
	app := object{
		"app_id": e.config.AppID, "online_version_id": appVersion, "redirect_urls": append([]string{}, e.redirects...),
		"callback_info": object{"subscribed_callbacks": callbacks},
	}
	if e.inReview {
		app["unaudit_version_id"] = "oav_2"
	}
	return success(object{"app": app}), nil
}

func (e *Emulator) versionInfo(r *http.Request) (any, error) {
	if r.PathValue("app") != e.config.AppID || r.PathValue("version") != appVersion || r.URL.Query().Get("lang") == "" {
		return nil, refuse(codeBadField, "field validation failed: app_id, version_id or lang")
	}
	events := []object{}
	for _, eventType := range appEvents {
		if e.has(eventType) {
			events = append(events, object{"event_type": eventType})
		}
	}
	return success(object{"app_version": object{
		"event_infos": events,
		"ability": object{
			"web_app": object{"pc_url": e.published.HomePage, "mobile_url": e.published.HomePage},
			"bot":     object{"bot_menu_enable": len(e.published.Menu) > 0},
		},
		"remark": object{"visibility": object{"is_all": e.published.OpenToAll}},
	}}), nil
}
