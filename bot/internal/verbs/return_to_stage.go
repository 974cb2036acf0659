package verbs

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  project.Return.Definition,
		Also:    []*action.Definition{project.Advance.Definition},
		Topic:   "项目",
		Says:    []string{"月兔退回建模，结构要改"},
		Intent:  "reject_approval",
		About:   dialog.OneProject,
		Cue:     goingBack,
		Implies: complaints,
		Fill:    fillGoingBack,
	})
}

const goesBack = `(?:[退打倒撤驳]回|回退|退到|回到|回炉|回|重新?)[到去]?(?:重新?)?(?:建模|改模型?|选?方案|选图|出图|概念|设计|打样|[做想选画来])(?:阶段|那一?步|环节)?(?:重来|重做)?|
	(?:方案|模型|建模)(?:阶段)?(?:推翻)?重新?[想选做来画建]|推[倒翻]重来|[退打驳]回`

var goingBack = pattern(goesBack)

var backTo = pattern(`(?:[退打倒撤驳]回|回退|退到|回到|回炉|回去?|重新?)[到去]?(.*)`)

// stageGoneBackTo prefers the stage that stands beside the going back, since the reason may name another.
func stageGoneBackTo(words intent.Phrase) (stage flow.Stage) {
	for _, near := range append(words.FindAll(goingBack), words.Find(backTo), words) {
		stage = cmp.Or(stage, dialog.StageIn(near))
	}
	return stage
}

func fillGoingBack(s *dialog.Scene) ([]view.Request, error) {
	def := s.Verb.Action
	if s.Project.Allows(approval.Reject.Name) { // From an approver, going back is a verdict.
		def = approval.Reject.Definition
	}
	stage := stageGoneBackTo(s.Words)
	if !flow.Leads(def.Name, s.Project.Stage, stage) {
		stage = flow.New
	}
	if stage == flow.New && s.Project.Stage == flow.Modeling {
		stage = flow.Concept
	}
	return one(s.RequestFor(def, view.Input{"stage": string(stage), "reason": reason(s)}))
}
