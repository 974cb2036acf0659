package feishu

import (
	"context"

	larkcore "github.com/larksuite/oapi-sdk-go/v3/core"
)

// Scopes returns the scopes that the tenant has granted to the app itself.
func (c *Client) Scopes(ctx context.Context) ([]string, error) {
	const granted = 1
	var answer struct {
		Data struct {
			Scopes []struct {
				Name   string `json:"scope_name"`
				Status int    `json:"grant_status"`
				Type   string `json:"scope_type"`
			} `json:"scopes"`
		} `json:"data"`
	}
	err := request(ctx, c.asTenant, get("/open-apis/application/v6/scopes"), &answer)
	var names []string
	for _, scope := range answer.Data.Scopes {
		if scope.Status == granted && scope.Type != "user" {
			names = append(names, scope.Name)
		}
	}
	return names, err
}

// Subscriptions are what Feishu delivers to an app.
type Subscriptions struct {
	Events    []string
	Callbacks []string
}

// Setup is how the published app is set up. A list is nil when Feishu does not tell it.
type Setup struct {
	Subscriptions

	Redirects []string
	HomePage  string
	HasMenu   bool
	OpenToAll bool
	// InReview says that a newer version waits for the tenant's admin.
	InReview bool
}

// Setup reads the app's own set-up. It needs the scope application:application:self_manage.
func (c *Client) Setup(ctx context.Context) (Setup, error) {
	var answer struct {
		Data struct {
			App struct {
				Version   string   `json:"online_version_id"`
				InReview  string   `json:"unaudit_version_id"`
				Redirects []string `json:"redirect_urls"`
				Callback  struct {
					Subscribed []string `json:"subscribed_callbacks"`
				} `json:"callback_info"`
			} `json:"app"`
		} `json:"data"`
	}
	req := get("/open-apis/application/v6/applications/me")
	req.QueryParams = larkcore.QueryParams{"lang": {"zh_cn"}}
	err := request(ctx, c.asTenant, req, &answer)
	app := answer.Data.App
	found := Setup{Redirects: app.Redirects, InReview: app.InReview != ""}
	found.Callbacks = app.Callback.Subscribed
	if err == nil && app.Version != "" {
		err = c.readVersion(ctx, app.Version, &found)
	}
	return found, err
}

func (c *Client) readVersion(ctx context.Context, id string, into *Setup) error {
	var answer struct {
		Data struct {
			Version struct {
				Events []struct {
					Type string `json:"event_type"`
				} `json:"event_infos"`
				Ability struct {
					WebApp struct {
						URL string `json:"mobile_url"`
					} `json:"web_app"`
					Bot struct {
						HasMenu bool `json:"bot_menu_enable"`
					} `json:"bot"`
				} `json:"ability"`
				Remark struct {
					Visibility struct {
						All bool `json:"is_all"`
					} `json:"visibility"`
				} `json:"remark"`
			} `json:"app_version"`
		} `json:"data"`
	}
	req := get("/open-apis/application/v6/applications/:app_id/app_versions/:version_id")
	req.PathParams = larkcore.PathParams{"app_id": c.config.AppID, "version_id": id}
	req.QueryParams = larkcore.QueryParams{"lang": {"zh_cn"}}
	err := request(ctx, c.asTenant, req, &answer)
	version := answer.Data.Version
	for _, event := range version.Events {
		into.Events = append(into.Events, event.Type)
	}
	into.HomePage = version.Ability.WebApp.URL
	into.HasMenu = version.Ability.Bot.HasMenu
	into.OpenToAll = version.Remark.Visibility.All
	return err
}
