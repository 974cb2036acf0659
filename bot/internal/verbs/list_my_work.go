package verbs

import (
	"fmt"

	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  board.GetTodo.Definition,
		Topic:   "查看",
		Says:    []string{"我的待办"},
		Common:  true,
		Intent:  "my_todo",
		Private: true,
		Answer: func(s *dialog.Scene, v *view.View) error {
			todo, err := records.Read(s.Reader, board.GetTodo, product.Paging{Limit: present.MaxLines})
			if err != nil {
				return err
			}
			v.Text = fmt.Sprintf("有 %d 件事在等你。", todo.Total)
			if todo.Total == 0 {
				v.Text = "现在没有等你处理的事。"
			}
			var reminders []string
			for _, r := range view.Head(todo.Reminders, present.MaxLines) {
				reminders = append(reminders, describeReminder(r))
			}
			v.AddField(fmt.Sprintf("还有 %d 个提醒", len(todo.Reminders)), view.Lines(reminders...))
			return present.Rows(s.Reader, v, todo.Items, todo.Total, present.Standing)
		},
	})
}
