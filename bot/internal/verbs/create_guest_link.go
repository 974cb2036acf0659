package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  factory.CreateGuestLink.Definition,
		Also:    []*action.Definition{factory.ListGuestLinks.Definition},
		Topic:   "工厂",
		Says:    []string{"给月兔生成工厂链接"},
		Done:    "工厂链接",
		About:   dialog.OneProject,
		Cue:     pattern(`[链连]接|网址|入口|外链|页面|link`),
		Private: true,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			req := onTask(s, nil)
			if s.Words.Has(reissues) {
				req = req.With("reissue", true)
			}
			if !s.Words.Has(forOutside) {
				s.Doubt()
			}
			return one(req)
		},
		Report: func(_ *dialog.Scene, v *view.View, _ view.Request, reply action.Reply[any]) error {
			made, err := records.Result[link.Link](reply)
			v.Fields = []card.Field{{Label: "复制给工厂", Value: made.URL}}
			v.Buttons = nil
			v.Pictures = nil
			return err
		},
	})
}

var (
	reissues   = pattern(`换|重新生成|重置|泄[露漏]`)
	forOutside = pattern(`厂|{工厂}|外链|外部|访客|供应商|guest`)
)
