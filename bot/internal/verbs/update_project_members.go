package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: project.UpdateMembers.Definition,
		Topic:  "项目",
		Says:   []string{"把设计师加进月兔项目"},
		Done:   "已调整成员",
		About:  dialog.OneProject,
		Cue:    pattern(`拉|加|添|邀请|带上|进|参与|一起|移|踢|去掉|删|退出|撤|拿掉|不用?[跟参]|add|remove`),
		Manner: intent.Staffed,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			var add, remove []string
			for _, clause := range s.Words.Split(thenInstead) {
				if clause.Has(leaves) {
					remove = view.Union(remove, peopleIn(s, clause))
				} else {
					add = view.Union(add, peopleIn(s, clause))
				}
			}
			if len(add)+len(remove) == 0 {
				return nil, action.Invalid("要加入或移出谁？请带上同事的名字；新同事先给我发一条消息就会加入。")
			}
			if s.Words.Has(leaves) && len(remove) == 0 {
				add, remove = nil, add
			}
			return one(s.Request(view.Input{"add": add, "remove": remove}))
		},
	})
}

var (
	leaves      = pattern(`移[出除走掉]|踢|去掉|删|退出|撤|拿掉|[拉调]出|不用?[跟参管做]|离开|remove`)
	thenInstead = pattern(`[,;]|换成?|改[成为]`)
)
