package verbs

import (
	"cmp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: inspiration.Restore.Definition,
		Topic:  "灵感",
		Says:   []string{"把删掉的 I-3 找回来"},
		Done:   "已恢复",
		Cue:    pattern(`恢复|找回|还原|捞回|弄回|加回|restore`),
		Manner: intent.Told,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			deleted, err := inspiration.Search.Read(s, s.Runner, s.Speaker, inspiration.SearchInput{Deleted: true})
			var names []intent.Name
			for _, entry := range deleted.Items {
				names = append(names, intent.Name{Kind: intent.Inspiration, Code: entry.ID, Text: entry.Title})
			}
			named := slices.Concat(s.Words.All(intent.Inspiration), s.Words.Mentions(names))
			switch {
			case len(named) > 0:
				return []view.Request{s.Request(view.Input{"inspiration": named[0].Text})}, err
			case len(names) > 0:
				s.Doubt()
				return []view.Request{s.Request(view.Input{"inspiration": names[0].Code})}, err
			}
			return nil, cmp.Or(err, error(action.NotFound("没有你可以恢复的灵感。")))
		},
	})
}
