package feishu

import (
	"context"
	"net/http"

	larkcore "github.com/larksuite/oapi-sdk-go/v3/core"
)

// BotOpenID returns the open_id by which messages mention the bot. Only the first success costs a call.
func (c *Client) BotOpenID(ctx context.Context) (string, error) {
	return c.botID.get(ctx, "", func() (cacheEntry, error) {
		var answer struct {
			Bot struct {
				OpenID string `json:"open_id"`
			} `json:"bot"`
		}
		err := request(ctx, c.asTenant, get("/open-apis/bot/v3/info"), &answer)
		return cacheEntry{value: answer.Bot.OpenID}, err
	})
}

// BotEnabled reports whether the tenant has the app's bot switched on. Every call is counted.
func (c *Client) BotEnabled(ctx context.Context) (bool, error) {
	const enabled = 2
	var answer struct {
		Bot struct {
			Status int `json:"activate_status"`
		} `json:"bot"`
	}
	err := request(ctx, c.asTenant, get("/open-apis/bot/v3/info"), &answer)
	return answer.Bot.Status == enabled, err
}

// TenantKey returns the key of the tenant that owns the app; anyone with another key is an outsider. Only the first
// success costs a call. It needs the scope tenant:tenant:readonly.
func (c *Client) TenantKey(ctx context.Context) (string, error) {
	return c.tenantKey.get(ctx, "", func() (cacheEntry, error) {
		var answer struct {
			Data struct {
				Tenant struct {
					Key string `json:"tenant_key"`
				} `json:"tenant"`
			} `json:"data"`
		}
		err := request(ctx, c.asTenant, get("/open-apis/tenant/v2/tenant/query"), &answer)
		return cacheEntry{value: answer.Data.Tenant.Key}, err
	})
}

// UserName returns the display name of someone in the app's contact range. It is empty when the app lacks the scope
// contact:user.base:readonly.
func (c *Client) UserName(ctx context.Context, openID string) (string, error) {
	req := get("/open-apis/contact/v3/users/:user_id")
	req.PathParams = larkcore.PathParams{"user_id": openID}
	req.QueryParams = larkcore.QueryParams{"user_id_type": {"open_id"}}
	var answer struct {
		Data struct {
			User struct {
				Name string `json:"name"`
			} `json:"user"`
		} `json:"data"`
	}
	err := request(ctx, c.asTenant, req, &answer)
	return answer.Data.User.Name, err
}

func get(path string) *larkcore.ApiReq {
	return &larkcore.ApiReq{HttpMethod: http.MethodGet, ApiPath: path}
}
