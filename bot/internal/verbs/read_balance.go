package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/chain"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Name:   "read_balance",
		Title:  "查链上余额",
		Action: chain.Create.Definition,
		Topic:  "Agent",
		Says:   []string{"查一下钱包余额"},
		About:  dialog.AnyProject,
		Cue:    pattern(`余额|balance|{地址}`),
		Sign:   pattern(`{地址}`),
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			address := s.Words.First(intent.Address).Text
			if address != "" {
				s.Evident()
			}
			return one(s.Request(view.Input{"goal": "查询账户余额", "chain_action": "eth_getBalance", "address": address}))
		},
		Report: func(_ *dialog.Scene, v *view.View, req view.Request, reply action.Reply[any]) error {
			task, err := records.Result[struct{ Status chain.Status }](reply)
			v.AddField("项目", req.Project())
			v.Note = ""
			if task.Status == chain.Failed {
				v.Tone = card.Warning
			}
			return err
		},
	})
}
