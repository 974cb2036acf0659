package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: project.StartAt.Definition,
		Topic:  "项目",
		Says:   []string{"补录一个老项目，叫山海小兽，已经在建模了"},
		Done:   "已录入",
		Cue:    pattern(`补录|补进|补一?个|补上|录入|录进|录一?下|录一?个|登记|加进|导进|搬进|迁|直接从|老项目|旧项目|没录|建一?个`),
		Manner: intent.Told | intent.Dated,
		Implies: []*action.Definition{
			project.Create.Definition, sample.CreateTask.Definition, factory.PromiseDate.Definition, brief.Write.Definition,
		},
		Report: reportKind,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			title, _ := titleIn(s.Words, aroundOldTitle)
			stage := dialog.StageIn(s.Words)
			req := s.Request(view.Input{"title": title, "stage": string(stage), "size": s.Words.Find(size).String()})
			req = req.With("material", s.Words.Find(materials).String()).With("kind", string(kindIn(s.Words.String())))
			if stage == flow.Sampling {
				req = req.With("factory", factoryIn(s)).With("due", dayToCome(s, ""))
			}
			if nameIn(s.Words, called) == "" {
				s.Doubt()
			}
			req.Need = []string{"title"}
			return one(req.Spending(s.Given.Pictures))
		},
	})
}

var aroundOldTitle = pattern(`^_(?:(?:帮我|麻烦|请|把|我们|还|之前|以前|手上)+有?一?个?|有一?个)|
	(?:[补录加导搬迁登][录记进入上下来去]*一?[个下]?|建一?个)(?:系统里?)?|
	[老旧]?的?项目|没[录进][^ ,;]*|漏了[^ ,;]*|进行中|在[做跑]|线下|这个|
	(?:已经|现在|目前|正在|直接|都)?[在到从]?(?:{工厂}那?边?)?(?:打样|建模|选?方案|选图|出图)[^ ,;]*|{工厂}[^ ,;]*|{日期}[^ ,;]*|:`)
