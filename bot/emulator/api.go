package emulator

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"strings"
)

const (
	jsonType        = "application/json; charset=utf-8"
	maxJSONBytes    = 1 << 20
	maxRequestBytes = 32 << 20
	codeRateLimit   = 99991400
	codeBadField    = 99992402
)

// An endpoint runs under the lock, with the request's body already in memory. It answers with JSON or a *resource.
type endpoint func(r *http.Request) (any, error)

// lostAnswer is what an endpoint returns to have the connection cut.
type lostAnswer struct{}

var errBadGateway = errors.New("bad gateway")

// A refusal is Feishu saying no.
type refusal struct {
	status, code int
	message      string
}

func (r refusal) Error() string { return fmt.Sprintf("%d: %s", r.code, r.message) }

func refuse(code int, message string) error { return refusal{http.StatusBadRequest, code, message} }

func success(data object) object { return object{"code": 0, "msg": "success", "data": data} }

func (e *Emulator) routeAPI(mux *http.ServeMux) {
	counted := func(next endpoint) endpoint { return e.authorised(e.limited(e.metered(next))) }
	const (
		app     = "/open-apis/application/v6"
		setup   = "/open-apis/application/v7/applications/{app}"
		sending = "im:message:send_as_bot"
		reading = "im:message:readonly"
		naming  = "contact:contact.base:readonly"
		manage  = "application:application:self_manage"
	)
	for pattern, next := range map[string]endpoint{
		"GET " + app + "/scopes":                                    counted(e.listScopes),
		"GET " + app + "/applications/me":                           counted(e.scoped(manage, e.appInfo)),
		"GET " + app + "/applications/{app}/app_versions/{version}": counted(e.scoped(manage, e.versionInfo)),

		"POST /oauth/v1/app/registration": e.register,
		"PATCH " + setup + "/config":      counted(e.changing(e.patchConfig)),
		"PATCH " + setup + "/ability":     counted(e.changing(e.patchAbility)),
		"POST " + setup + "/publish":      counted(e.changing(e.publish)),

		"POST /open-apis/auth/v3/tenant_access_token/internal": e.issueToken,
		"POST /callback/ws/endpoint":                           e.socketEndpoint,
		"POST /oauth/v3/token":                                 e.exchangeCode,
		"GET /open-apis/authen/v1/user_info":                   e.userInfo,
		"GET /open-apis/contact/v3/users/{id}":                 e.authorised(e.limited(e.scoped(naming, e.contact))),
		"GET /open-apis/bot/v3/info":                           counted(botInfo),
		"GET /open-apis/tenant/v2/tenant/query":                counted(e.scoped("tenant:tenant:readonly", tenantInfo)),
		"POST /open-apis/im/v1/messages":                       counted(e.scoped(sending, e.sendMessage)),
		"POST /open-apis/im/v1/messages/{id}/reply":            counted(e.scoped(sending, e.replyToMessage)),
		"PATCH /open-apis/im/v1/messages/{id}":                 counted(e.scoped(sending, e.patchCard)),
		"GET /open-apis/im/v1/messages/{id}":                   counted(e.scoped(reading, e.getMessage)),
		"GET /open-apis/im/v1/messages/{id}/resources/{key}":   counted(e.scoped(reading, e.getResource)),
		"POST /open-apis/im/v1/images":                         counted(e.scoped("im:resource", e.uploadImage)),
	} {
		mux.HandleFunc(pattern, e.serve(next))
	}
	mux.HandleFunc("GET /ws/v2", e.acceptSocket)
	mux.HandleFunc("GET /open-apis/authen/v1/authorize", e.authorize)
}

func (e *Emulator) serve(next endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Tt-Logid", newID(""))
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequestBytes))
		if err != nil {
			http.Error(w, "Request Entity Too Large", http.StatusRequestEntityTooLarge)
			return
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		var answer any
		e.change(func() {
			e.requests[r.Pattern]++
			if err = errors.New("the service is down"); !e.faults.down {
				answer, err = next(r)
			}
		})
		if err != nil {
			writeRefusal(w, r, err)
			return
		}
		switch answer := answer.(type) {
		case lostAnswer:
			panic(http.ErrAbortHandler)
		case *resource:
			answer.write(w)
		default:
			writeJSON(w, http.StatusOK, answer)
		}
	}
}

func writeRefusal(w http.ResponseWriter, r *http.Request, err error) {
	if errors.Is(err, errBadGateway) {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	refused, ok := errors.AsType[refusal](err)
	if !ok {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	answer := object{"code": refused.code, "msg": refused.message}
	if strings.HasPrefix(r.URL.Path, "/oauth/") {
		answer = object{"code": refused.code, "error": "invalid_grant", "error_description": refused.message}
	}
	if refused.code == codeRateLimit {
		w.Header().Set("X-Ogw-Ratelimit-Reset", "1")
	}
	writeJSON(w, refused.status, answer)
}

func writeJSON(w http.ResponseWriter, status int, answer any) {
	w.Header().Set("Content-Type", jsonType)
	w.WriteHeader(status)
	_, _ = io.WriteString(w, encode(answer))
}

func decode(r *http.Request, into any) error {
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		return refuse(codeBadField, "the content type must be application/json")
	}
	if err := json.NewDecoder(io.LimitReader(r.Body, maxJSONBytes)).Decode(into); err != nil {
		return refuse(codeBadField, "field validation failed: "+err.Error())
	}
	return nil
}

func bearer(r *http.Request) string {
	if token, ok := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer "); ok {
		return token
	}
	return ""
}
