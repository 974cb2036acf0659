package feishu

import (
	"context"
	"net/http"
	"strconv"

	larkcore "github.com/larksuite/oapi-sdk-go/v3/core"
)

// These calls need the scope application:application:patch. All but a redirect take effect only with [Client.Publish].

type fields = map[string]any

func (c *Client) changeApp(ctx context.Context, method, part string, body fields) error {
	return request(ctx, c.asTenant, &larkcore.ApiReq{
		HttpMethod: method,
		ApiPath:    "/open-apis/application/v7/applications/:app_id/" + part,
		PathParams: larkcore.PathParams{"app_id": c.config.AppID},
		Body:       body,
	}, &struct{}{})
}

// AddScope asks for a scope for the app itself.
func (c *Client) AddScope(ctx context.Context, name string) error {
	scopes := []fields{{"scope_name": name, "token_type": "tenant"}}
	return c.changeApp(ctx, http.MethodPatch, "config", fields{"scope": fields{"add_scopes": scopes}})
}

// AddEvent subscribes to an event, by the way of delivery that the app already has.
func (c *Client) AddEvent(ctx context.Context, name string) error {
	return c.changeApp(ctx, http.MethodPatch, "config", fields{"event": fields{"add_events": []string{name}}})
}

// AddCallback is like AddEvent for a callback.
func (c *Client) AddCallback(ctx context.Context, name string) error {
	return c.changeApp(ctx, http.MethodPatch, "config", fields{"callback": fields{"add_callbacks": []string{name}}})
}

// AddRedirect lets a sign-in return to an address.
func (c *Client) AddRedirect(ctx context.Context, address string) error {
	security := fields{"add": fields{"redirect_urls": []string{address}}}
	return c.changeApp(ctx, http.MethodPatch, "config", fields{"security": security})
}

// OpenToAll lets everyone in the tenant use the app, and the app read their names.
func (c *Client) OpenToAll(ctx context.Context) error {
	return c.changeApp(ctx, http.MethodPatch, "config", fields{
		"visibility": fields{"is_visible_to_all": true},
		"contacts":   fields{"contacts_range_type": "equal_to_availability"},
	})
}

// SetHomePage has the app open an address from Feishu's workplace.
func (c *Client) SetHomePage(ctx context.Context, address string) error {
	return c.changeApp(ctx, http.MethodPatch, "ability", fields{"web_app": fields{"enable": true, "pc_url": address, "mobile_url": address}})
}

// SetMenu gives the bot a menu whose items send their own labels as messages.
func (c *Client) SetMenu(ctx context.Context, labels []string) error {
	const sendsLabel = 4
	items := make([]fields, len(labels))
	for i, label := range labels {
		items[i] = fields{"menu_id": strconv.Itoa(i + 1), "sort": i + 1, "default_name": label, "menu_content_type": sendsLabel}
	}
	return c.changeApp(ctx, http.MethodPatch, "ability", fields{"bot": fields{"enable": true, "bot_menu_enable": true, "bot_menus": items}})
}

// Publish submits the changes as a version, which the tenant's admin may have to approve.
func (c *Client) Publish(ctx context.Context) error {
	const remark = "接入灵犀造物"
	return c.changeApp(ctx, http.MethodPost, "publish", fields{
		"mobile_default_ability": "bot", "pc_default_ability": "bot", "remark": remark, "changelog": remark,
	})
}

// ConsoleURL is the address of one of the app's pages in the developer console.
func (c *Client) ConsoleURL(page string) string {
	return c.config.BaseURL + "/app/" + c.config.AppID + "/" + page
}
