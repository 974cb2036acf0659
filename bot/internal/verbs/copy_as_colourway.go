package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  project.CopyAsColourway.Definition,
		Topic:   "系列",
		Says:    []string{"把月兔复制成薄荷绿配色"},
		Done:    "已复制成新配色",
		About:   dialog.OneProject,
		Cue:     pattern(`复制|拷贝|克隆|(?:再|另)[出做开立]一?[个款版]|换色版|异色|新配色|colou?rway`),
		Asks:    map[string]string{"colors": "新配色是什么？"},
		Implies: []*action.Definition{project.Create.Definition, brief.Write.Definition},
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if s.Words.Holds(intent.URL) { // Share texts ask to be copied.
				s.Unlikely()
			} else if !s.Words.Has(saysCopy) {
				s.Doubt()
			}
			return one(s.Request(view.Input{"colors": nameIn(s.Words, colourway), "title": nameIn(s.Words, called)}))
		},
		Amend: again,
	})
}

var (
	saysCopy  = pattern(`复制|拷贝|克隆`)
	colourway = pattern(`(?:配色|颜色|换色版?)[ ,]*(?:[:是用]|[改换][成为])_([^ ,;。]+)|
		(?:一?[个款版份]|[出做成 ,])([^ ,;。个款版份出做成新]{0,5}[红橙黄绿青蓝紫粉黑白金银灰棕光明]色?)的?(?:新?配色|[版款]|$|[ ,;。])`)
)
