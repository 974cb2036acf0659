package feishu

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/larksuite/oapi-sdk-go/v3/scene/registration"
)

// Registered is an app that has just been made.
type Registered struct {
	AppID     string
	AppSecret string
	// BaseURL is empty for Feishu's own.
	BaseURL string
	// OpenID is that of whoever scanned, if Feishu says.
	OpenID string
}

// Register makes an app with the given scopes and the [Needed] subscriptions. It hands show an address and how long
// that lasts, and waits for someone to open it in Feishu and agree.
func Register(ctx context.Context, baseURL string, scopes []string, show func(address string, life time.Duration)) (Registered, error) {
	onFeishu := cmp.Or(baseURL, feishuURL) == feishuURL
	first, lark := accountsURL(baseURL), baseURL
	if onFeishu {
		first, lark = accountsURL(feishuURL), LarkURL
	}
	made, err := registration.RegisterApp(ctx, &registration.Options{
		Domain: first, LarkDomain: accountsURL(lark), CreateOnly: true,
		AppPreset: &registration.AppPreset{Name: "Hermes"},
		Addons: &registration.AppAddons{
			Scopes:    registration.AppAddonsScopes{Tenant: scopes},
			Events:    registration.AppAddonsEvents{Items: registration.AppAddonsEventItems{Tenant: Needed.Events}},
			Callbacks: registration.AppAddonsCallbacks{Items: Needed.Callbacks},
		},
		OnQRCode: func(code *registration.QRCodeInfo) { show(code.URL, time.Duration(code.ExpireIn)*time.Second) },
	})
	if err != nil {
		return Registered{}, registrationFailure(err)
	}
	app := Registered{AppID: made.ClientID, AppSecret: made.ClientSecret, BaseURL: baseURL}
	if scanner := made.UserInfo; scanner != nil {
		app.OpenID = scanner.OpenID
		if scanner.TenantBrand == "lark" {
			app.BaseURL = lark
		}
	}
	return app, nil
}

func registrationFailure(err error) error {
	if _, ok := errors.AsType[*registration.AccessDeniedError](err); ok {
		return errors.New("the request was declined in Feishu, so no app was made")
	}
	if _, ok := errors.AsType[*registration.ExpiredError](err); ok {
		return errors.New("the code expired before anyone agreed, so no app was made")
	}
	return fmt.Errorf("cannot make the app; check the network and FEISHU_BASE_URL (%w)", err)
}
