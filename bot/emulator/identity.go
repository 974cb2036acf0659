package emulator

import (
	"net/http"
	"strings"
	"time"
)

const (
	tokenLife    = 2 * time.Hour
	tokenOverlap = 30 * time.Minute
)

type tenantToken struct {
	value   string
	expires time.Time
}

func (e *Emulator) isApp(id, secret string) bool {
	return id == e.config.AppID && secret == e.config.AppSecret
}

func (e *Emulator) issueToken(r *http.Request) (any, error) {
	var app struct {
		ID     string `json:"app_id"`
		Secret string `json:"app_secret"`
	}
	if decode(r, &app) != nil || app.ID == "" || app.Secret == "" {
		return nil, refusal{http.StatusOK, 10003, "invalid param"}
	}
	if app.ID != e.config.AppID {
		return nil, refusal{http.StatusOK, 10014, "app unauthorized"}
	}
	if app.Secret != e.config.AppSecret {
		return nil, refusal{http.StatusOK, 10015, "wrong app secret"}
	}
	if time.Until(e.token.expires) < tokenOverlap {
		e.token = tenantToken{newID("t-"), time.Now().Add(tokenLife)}
		e.tokens[e.token.value] = e.token.expires
	}
	left := int(time.Until(e.token.expires).Seconds())
	return object{"code": 0, "msg": "ok", "tenant_access_token": e.token.value, "expire": left}, nil
}

// authorised wraps an endpoint in the check of the tenant token.
func (e *Emulator) authorised(next endpoint) endpoint {
	return func(r *http.Request) (any, error) {
		switch token := bearer(r); {
		case token == "":
			return nil, refuse(99991661, "missing access token for authorization")
		case !strings.HasPrefix(token, "t-"):
			return nil, refuse(99991671, "the access token is malformed")
		case time.Now().After(e.tokens[token]):
			return nil, refuse(99991663, "invalid access token for authorization")
		}
		return next(r)
	}
}

func botInfo(*http.Request) (any, error) {
	bot := object{"open_id": BotOpenID, "app_name": botName, "activate_status": 2}
	return object{"code": 0, "msg": "ok", "bot": bot}, nil
}

func tenantInfo(*http.Request) (any, error) {
	return success(object{"tenant": object{"tenant_key": TenantKey}}), nil
}

func (e *Emulator) contact(r *http.Request) (any, error) {
	user := e.user(r.PathValue("id"))
	switch idType := r.URL.Query().Get("user_id_type"); {
	case user == nil, idType != "" && idType != "open_id":
		return nil, refuse(99992351, "the id is not a valid id of that type")
	case user.TenantKey != TenantKey:
		return nil, refuse(41050, "no user authority")
	}
	return success(object{"user": object{
		"open_id": user.OpenID, "name": user.Name, "status": object{"is_resigned": user.left},
	}}), nil
}
