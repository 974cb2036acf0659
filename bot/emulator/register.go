package emulator

import (
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// template is what a scanned app has without being asked, as other projects report it.
var template = []string{
	"im:message.p2p_msg:readonly", "im:message.group_at_msg:readonly", "im:message:send_as_bot", "im:message:readonly",
	"im:resource", "application:application:self_manage", messageEvent, pressEvent,
}

// A registration is a request for an app, which waits for someone to scan its code.
type registration struct {
	deviceCode, userCode string
	scanner              *User
	declined             bool
}

// register is the device flow that makes an app. The app is always the emulator's own.
func (e *Emulator) register(r *http.Request) (any, error) {
	if r.PostFormValue("action") == "begin" {
		e.registration = registration{deviceCode: newID(""), userCode: newID("")}
		return object{
			"device_code": e.registration.deviceCode, "interval": 1, "expire_in": 600,
			"verification_uri_complete": "http://" + r.Host + "/page/launcher?user_code=" + e.registration.userCode,
		}, nil
	}
	switch waiting := e.registration; {
	case waiting.deviceCode == "" || r.PostFormValue("device_code") != waiting.deviceCode:
		return object{"error": "expired_token"}, nil
	case waiting.declined:
		return object{"error": "access_denied"}, nil
	case waiting.scanner == nil:
		return object{"error": "authorization_pending"}, nil
	default:
		e.registration = registration{}
		return object{
			"client_id": e.config.AppID, "client_secret": e.config.AppSecret,
			"user_info": object{"open_id": waiting.scanner.OpenID, "tenant_brand": "feishu"},
		}, nil
	}
}

// Scan has the user open a registration's address, and agree or decline.
// Once they agree, the app has its template and what the address asks for, and nothing else.
func (u *User) Scan(address string, agree bool) (err error) {
	scanned, err := url.Parse(address)
	if err != nil {
		return err
	}
	asked, err := readAddons(scanned.Query().Get("addons"))
	if err != nil {
		return fmt.Errorf("read the addons: %w", err)
	}
	e := u.emulator
	e.change(func() {
		if e.registration.userCode == "" || scanned.Query().Get("user_code") != e.registration.userCode {
			err = errors.New("no registration waits for this code")
			return
		}
		e.registration.scanner = u
		e.registration.declined = !agree
		for _, name := range slices.Concat(appScopes, appEvents) {
			if agree && !slices.Contains(template, name) && (e.policy.IgnoresAddons || !slices.Contains(asked, name)) {
				e.revoked = append(e.revoked, name)
			}
		}
	})
	return err
}

func readAddons(encoded string) (names []string, err error) {
	text, err := gzip.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(encoded)))
	if err != nil {
		return nil, err
	}
	var addons struct {
		Scopes    struct{ Tenant []string }
		Events    struct{ Items struct{ Tenant []string } }
		Callbacks struct{ Items []string }
	}
	err = json.NewDecoder(text).Decode(&addons)
	return slices.Concat(addons.Scopes.Tenant, addons.Events.Items.Tenant, addons.Callbacks.Items), err
}
