package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:   concept.Select.Definition,
		Topic:    "方案",
		Says:     []string{"选第二张"},
		Common:   true,
		Intent:   "select_concept",
		Done:     "已选定方案",
		About:    dialog.OneProject,
		Figures:  true,
		Attaches: true,
		Cue:      pattern(`选|定|就[用要按做]?_(?:{图}|{数}|它|这|那|最后)|[用要]_(?:{图}|{数}|最后)|采用|拍板|锁|pick|choose|go with`),
		Implies:  []*action.Definition{concept.Review.Definition, concept.Add.Definition},
		Prepare: func(s *dialog.Scene, req *view.Request) error {
			if len(s.Project.Figures) > 0 && req.Has("concept") && !req.Has("figure") {
				return dialog.Lacks("figure")
			}
			return nil
		},
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			meant := len(s.Fresh.Pictures) > 0 || s.Words.Has(thisOne)
			if meant && len(s.Shown.Pictures) == 1 && !s.Words.Holds(intent.Ordinal, intent.Numbered, intent.Concept) {
				upload := s.RequestFor(concept.Add.Definition, nil).Spending(s.Shown.Pictures)
				upload.Then = new(s.Request(view.Input{"figure": figureIn(s)}))
				return one(upload)
			}
			if len(s.Project.Concepts) == 0 && s.Project.ID != "" {
				return nil, action.Refused("%s 还没有方案图。请先说「出几版 AI 图」，或把方案图发给我。", s.Project.Label())
			}
			concept, err := conceptIn(s)
			if verdictIn(s.Words) == inspiration.Dropped {
				s.Doubt()
			}
			return []view.Request{s.Request(view.Input{"concept": concept, "figure": figureIn(s)})}, err
		},
	})
}

var thisOne = pattern(`[这呢][张个幅版]|它`)
