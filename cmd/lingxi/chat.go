package main

import (
	"net/url"

	"github.com/lingxi-zaowu/lingxi/bot"
	"github.com/lingxi-zaowu/lingxi/bot/feishu"
)

func (st *studio) newBot() (*bot.Bot, error) {
	return bot.New(bot.Config{Backend: st.Backend, Store: st.store, Feishu: st.settings.feishu, Model: st.model, Log: st.log})
}

// chatURL opens the chat with Hermes in the Feishu or Lark client.
func (s settings) chatURL() string {
	host := "applink.feishu.cn"
	if s.feishu.BaseURL == feishu.LarkURL {
		host = "applink.larksuite.com"
	}
	return "https://" + host + "/client/bot/open?appId=" + url.QueryEscape(s.feishu.AppID)
}
