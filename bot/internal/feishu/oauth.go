package feishu

import (
	"context"
	"net/url"

	larkcore "github.com/larksuite/oapi-sdk-go/v3/core"
	"github.com/larksuite/oapi-sdk-go/v3/core/accesstoken"
	"github.com/larksuite/oapi-sdk-go/v3/core/accesstoken/authorizationcode"
)

// Identity is who signed in. The open_id is the one that their messages and presses carry.
type Identity struct {
	OpenID    string `json:"open_id"`
	Name      string `json:"name"`
	TenantKey string `json:"tenant_key"`
}

// AuthURL is where to send a browser to sign in; inside Feishu it comes straight back. The redirect must be
// registered in the developer console, and the caller binds state to the browser.
func (c *Client) AuthURL(redirect, state string) string {
	query := url.Values{
		"client_id": {c.config.AppID}, "response_type": {"code"}, "redirect_uri": {redirect}, "state": {state},
	}
	return c.asNobody.OAuthBaseUrl + "/open-apis/authen/v1/authorize?" + query.Encode()
}

// Exchange spends the code that the browser brought back to redirect. The user's token is not kept.
func (c *Client) Exchange(ctx context.Context, code, redirect string) (Identity, error) {
	req := authorizationcode.NewTokenRequestBuilder().Code(code).RedirectUri(redirect).Build()
	token, err := accesstoken.NewAccessToken(c.asNobody).RetrieveByAuthorizationCode(ctx, req)
	if err != nil {
		return Identity{}, classified(err)
	}
	var answer struct {
		Data Identity `json:"data"`
	}
	asUser := larkcore.WithUserAccessToken(larkcore.StringValue(token.Data.AccessToken))
	if err := request(ctx, c.asNobody, get("/open-apis/authen/v1/user_info"), &answer, asUser); err != nil {
		return Identity{}, err
	}
	if answer.Data.OpenID == "" {
		return Identity{}, classified(errIncomplete)
	}
	return answer.Data, nil
}

// accountsURL is the sign-in host that goes with an API host. An emulator serves both.
func accountsURL(baseURL string) string {
	switch baseURL {
	case feishuURL:
		return "https://accounts.feishu.cn"
	case LarkURL:
		return "https://accounts.larksuite.com"
	default:
		return baseURL
	}
}
