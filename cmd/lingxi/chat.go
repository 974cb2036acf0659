package main

import "github.com/lingxi-zaowu/lingxi/bot"

func (st *studio) newBot() (*bot.Bot, error) {
	return bot.New(bot.Config{Backend: st.Backend, Store: st.store, App: st.settings.feishu, Model: st.model, Log: st.log})
}
