package verbs

import (
	"cmp"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/product/note"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: note.Add.Definition,
		Topic:  "日常",
		Says:   []string{"给月兔记个备注：客户想要红色礼盒"},
		Done:   "已记下备注",
		About:  dialog.OneProject,
		Cue:    pattern(`(?:[记加写补留]一?[个条句下]?)?(?:项目)?备[注忘]一?下?|(?:[记写加][到在进])?时间线[上里]?(?:[记写加]一?[笔条下句])?|note`),
		Manner: intent.Dictated,
		Asks:   map[string]string{"text": "要记什么？"},
		Sign:   pattern(`^_给?_{项目}_(?:[记加写补留]一?[个条句下]?)?备注一?下?_:`),
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			before, after := s.Words.Cut(s.Verb.Cue)
			text := strings.TrimLeft(after.String(), ":：,， ")
			if s.Words.Has(s.Verb.Sign) {
				s.Evident()
			}
			return one(s.Request(view.Input{"text": cmp.Or(text, before.Rest(s.Verb.Cue), s.Given.Text)}))
		},
		Amend: again,
	})
}
