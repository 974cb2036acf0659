package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Name:    "revoke_guest_link",
		Title:   "作废工厂链接",
		Action:  link.Revoke.Definition,
		Topic:   "工厂",
		Says:    []string{"作废月兔的工厂链接"},
		About:   dialog.OneProject,
		Cue:     pattern(`作废|失效|撤|收回|关[掉闭了]|停[掉用了]|取消|废[掉了]|删|禁用|revoke`),
		Private: true,
		Fill: func(s *dialog.Scene) (requests []view.Request, _ error) {
			links, err := factory.ListGuestLinks.Read(s, s.Runner, s.Speaker, product.Input{Project: s.Project.ID})
			named := taskIn(s).ID
			for _, guest := range links.Items {
				if named == "" || guest.Task == named {
					requests = append(requests, s.Request(view.Input{"link": guest.ID}))
				}
			}
			if len(requests) == 0 && err == nil {
				err = action.Refused("%s 没有有效的工厂链接。", s.Project.Label())
			}
			return requests, err
		},
	})
}
