package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: revision.Restore.Definition,
		Topic:  "意见",
		Says:   []string{"把删掉的 F-3 找回来"},
		Done:   "意见已恢复",
		About:  dialog.OneProject,
		Cue:    pattern(`恢复|找回|还原|捞回|弄回|加回|restore`),
		Manner: intent.Told,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			var deleted []product.Revision
			for _, task := range s.Project.OpenTasks() {
				deleted = append(deleted, task.Restorable...)
			}
			if len(deleted) == 0 {
				return nil, action.Refused("%s 没有你可以恢复的意见。", s.Project.Label())
			}
			found := revisionsIn(s.Words, deleted)
			if len(found) == 0 {
				s.Doubt()
				found = view.Tail(deleted, 1)
			}
			return requestsOn(s, found, nil), nil
		},
	})
}
