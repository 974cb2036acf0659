package verbs

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:   asset.AttachReferences.Definition,
		Topic:    "灵感",
		Says:     []string{"把这几张图加到 P-12 做参考"},
		Intent:   "attach_assets",
		Done:     "已添加参考资料",
		About:    dialog.AnyProject,
		Cue:      pattern(`参考|[加挂放存贴附补传归丢塞]上?[到给进在]|资料|附件|素材|补.{0,3}图|attach|upload|ref`),
		Attaches: true,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			to := cmp.Or(s.Words.First(intent.Inspiration).Text, s.Project.ID, cmp.Or(inspirationsIn(s, s.Words)...))
			if to == "" {
				to = s.InHand
			}
			if s.Given.Empty() {
				s.Doubt()
			} else if s.Cued() && s.Words.Holds(intent.Project, intent.Inspiration) {
				s.Evident()
			}
			req := dialog.Attach(s.Given, to)
			req.Verb = s.Verb.Name
			req.Said = s.Words.String()
			return one(req)
		},
		Prepare: needAny("assets", "links"),
	})
}
