package feishu

import (
	"net"
	"net/url"
)

func (c *Client) appLinkHost() string {
	if c.config.BaseURL == LarkURL {
		return "applink.larksuite.com"
	}
	return "applink.feishu.cn"
}

// ChatURL opens the chat with the bot in the Feishu or Lark client.
func (c *Client) ChatURL() string {
	return "https://" + c.appLinkHost() + "/client/bot/open?appId=" + url.QueryEscape(c.config.AppID)
}

// appLink makes a page open inside the client, where signing in is silent. A plain link may open the system's browser,
// which is right only for a loopback address: that is someone trying Lingxi on their own machine.
func (c *Client) appLink(page string) string {
	address, err := url.Parse(page)
	if err != nil {
		return page
	}
	host := address.Hostname()
	if host == c.appLinkHost() || host == "localhost" || net.ParseIP(host).IsLoopback() {
		return page
	}
	return "https://" + c.appLinkHost() + "/client/web_url/open?mode=appCenter&url=" + url.QueryEscape(page)
}
