package verbs

import (
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/reminder"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  reminder.Cancel.Definition,
		Topic:   "日常",
		Says:    []string{"取消催样的那个提醒"},
		Done:    "提醒已取消",
		Cue:     pattern(`取消|删[掉了除]|去掉|关[掉了]|不用再?提醒我?|不要了`),
		Private: true,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			meant, err := remindersIn(s)
			if len(meant) != 1 {
				return []view.Request{s.Request(nil)}, err
			}
			if strings.Contains(s.Words.String(), "提醒") {
				s.Evident()
			}
			return one(s.Request(view.Input{"reminder": meant[0].Value}))
		},
		Prepare: func(s *dialog.Scene, req *view.Request) error {
			if req.Has("reminder") {
				return nil
			}
			meant, err := remindersIn(s)
			if err != nil {
				return err
			}
			return action.Ambiguous("reminder", "提醒", meant)
		},
	})
}

// remindersIn returns those of the speaker's reminders that the words mention, or else all of them.
func remindersIn(s *dialog.Scene) ([]action.Choice, error) {
	todo, err := board.GetTodo.Read(s, s.Runner, s.Speaker, product.Paging{Limit: 1})
	if err == nil && len(todo.Reminders) == 0 {
		err = action.Refused("你没有还没到的提醒。")
	}
	var all []action.Choice
	for _, r := range todo.Reminders {
		all = append(all, action.Choice{Value: r.ID, Label: describeReminder(r)})
	}
	mentions := s.Words.Mentions(records.Choices(intent.Item, all))
	mentioned := slices.DeleteFunc(slices.Clone(all), func(c action.Choice) bool {
		return !slices.ContainsFunc(mentions, func(v intent.Value) bool { return !v.Faint && v.Means(c.Value) })
	})
	if len(mentioned) == 0 {
		return all, err
	}
	return mentioned, err
}

func describeReminder(r product.Reminder) string {
	return r.At.Format("1月2日 15:04 ") + view.Clip(r.Text, 30)
}
