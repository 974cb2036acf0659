package verbs

import (
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:   concept.Generate.Definition,
		Topic:    "方案",
		Says:     []string{"基于这个方向出几版 AI 图"},
		Common:   true,
		Intent:   "generate_images",
		Done:     "开始出图",
		About:    dialog.OneProject,
		Cue:      pattern(draws),
		Manner:   intent.Dictated,
		Implies:  []*action.Definition{concept.Vary.Definition, concept.Review.Definition, brief.Write.Definition},
		Attaches: true,
		Fill:     fillImages,
		Prepare:  prepareImages,
		Report:   reportImages,
	})
}

const draws = `(?:基于|按照?|照着?|用)?(?:这个方向|这个灵感|ai_)?(?:重新?|再|多)*(?:[出生跑画刷抽渲来搞整弄换做]|生成)_(?:个|点|些|一下|[一几]?[批组轮波版]|几[张个]|{数}_[张版个幅])
	(?:_ai)?_(?:概念|效果|方案|设计|草|新)?(?:图片?|方案)?(?:看看|试试)?|(?:重新?|再|ai_)*(?:[出生跑画作]|生成)_(?:ai_)?(?:概念|效果|方案)?图|
	重[出画跑]|抽卡|只?要{数}[张版]|generate|give me {数} more`

const maxReferences = 4

func fillImages(s *dialog.Scene) ([]view.Request, error) {
	req := s.Request(view.Input{"count": countIn(s.Words)}).Spending(view.Head(s.Given.Pictures, maxReferences))
	if s.Words.Holds(intent.Ordinal, intent.Concept) {
		s.Unlikely()
	}
	if source := inspirationInHand(s); source != "" && !s.Words.Holds(intent.Project) {
		return fromInspiration(s, source, req)
	}
	return one(req)
}

// fromInspiration starts a project first, because only a project can have images.
func fromInspiration(s *dialog.Scene, source string, then view.Request) ([]view.Request, error) {
	start := view.NewRequest(project.Create.Name, view.Input{"inspirations": []string{source}})
	start.Title = "立项并" + s.Verb.Title
	if s.Project.ID != "" {
		s.Or(then)
	}
	then = then.With("project", nil)
	then.About = ""
	start.Then = &then
	s.Doubt()
	return one(start)
}

// prepareImages draws from the pictures just sent, or else from the project's references.
func prepareImages(s *dialog.Scene, req *view.Request) error {
	if !req.Has("assets") {
		*req = req.With("assets", view.Head(records.PictureIDs(s.Project.References), maxReferences))
	}
	if !req.Has("prompt") {
		*req = req.With("prompt", view.Lines("产品概念图："+s.Project.Title, view.Clip(s.Project.Description, 300), s.Rest()))
	}
	return nil
}

// reportImages shows the prompt, to check or to copy. Nothing is offered while the pictures are on their way.
func reportImages(s *dialog.Scene, v *view.View, _ view.Request, reply action.Reply[any]) error {
	task, err := records.Result[product.Generation](reply)
	v.Fields = []card.Field{{Label: "出图描述", Value: task.Prompt}}
	v.Buttons = nil
	v.Pictures = nil
	if err != nil || task.Status != product.AwaitingUpload {
		return err
	}
	v.Note = "出好的图直接发给我也可以。"
	return present.Page(s.Reader, v, link.ImageReview, v.Subject)
}
