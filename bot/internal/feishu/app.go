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

// Subscriptions are what Feishu delivers to the published app. A list is nil when Feishu does not tell it.
type Subscriptions struct {
	Events    []string
	Callbacks []string
}

// Subscriptions reads the app's own set-up. It needs the scope application:application:self_manage.
func (c *Client) Subscriptions(ctx context.Context) (Subscriptions, error) {
	var answer struct {
		Data struct {
			App struct {
				Version  string `json:"online_version_id"`
				Callback struct {
					Subscribed []string `json:"subscribed_callbacks"`
				} `json:"callback_info"`
			} `json:"app"`
		} `json:"data"`
	}
	req := get("/open-apis/application/v6/applications/me")
	req.QueryParams = larkcore.QueryParams{"lang": {"zh_cn"}}
	err := request(ctx, c.asTenant, req, &answer)
	found := Subscriptions{Callbacks: answer.Data.App.Callback.Subscribed}
	if err == nil && answer.Data.App.Version != "" {
		found.Events, err = c.events(ctx, answer.Data.App.Version)
	}
	return found, err
}

func (c *Client) events(ctx context.Context, version string) ([]string, error) {
	var answer struct {
		Data struct {
			Version struct {
				Events []struct {
					Type string `json:"event_type"`
				} `json:"event_infos"`
			} `json:"app_version"`
		} `json:"data"`
	}
	req := get("/open-apis/application/v6/applications/:app_id/app_versions/:version_id")
	req.PathParams = larkcore.PathParams{"app_id": c.config.AppID, "version_id": version}
	req.QueryParams = larkcore.QueryParams{"lang": {"zh_cn"}}
	err := request(ctx, c.asTenant, req, &answer)
	var types []string
	for _, event := range answer.Data.Version.Events {
		types = append(types, event.Type)
	}
	return types, err
}
