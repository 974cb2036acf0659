package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: concept.Vary.Definition,
		Topic:  "方案",
		Says:   []string{"照第二张再出两版，表情凶一点"},
		Intent: "generate_images",
		Done:   "开始出图",
		About:  dialog.OneProject,
		Cue: pattern(`(?:按照?|照着?|基于|参考|沿着|顺着|用|拿|在|以)_(?:{图}|最后[一那]?张|这张|它)的?(?:基础上?|感觉|方向|为底)?再?|
			照着|` + draws + `|变体|微调|迭代|延伸|衍生|改一?[版改下]|同款|类似的`),
		Manner:  intent.Dictated,
		Implies: []*action.Definition{concept.Generate.Definition, concept.Review.Definition, brief.Write.Definition},
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			concept, err := conceptIn(s)
			if concept == "" {
				s.Unlikely()
			}
			return []view.Request{s.Request(view.Input{"concept": concept, "change": s.Rest(), "count": countIn(s.Words)})}, err
		},
		Report: reportImages,
	})
}
