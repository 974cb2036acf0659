package verbs

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/modeling"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:   revision.Record.Definition,
		Topic:    "意见",
		Says:     []string{"样品反馈：耳朵太长"},
		Common:   true,
		Intent:   "record_feedback",
		Done:     "已记下修改意见",
		About:    dialog.OneProject,
		Figures:  true,
		Cue:      pattern(givesFeedback + `|` + faults),
		Manner:   intent.Dictated,
		Loose:    true,
		Implies:  []*action.Definition{modeling.Remark.Definition, brief.Write.Definition, revision.Edit.Definition},
		Attaches: true,
		Fill:     fillFeedback,
	})
}

const givesFeedback = `(?:样品?)?的?(?:我要)?(?:再|另外)?(?:[提记加写补录][一了]?(?:[个条下点]|{数}[条点个]|几[条点个])?)?(?:修改|整改)?(?:意见|[反返]馈|小?建议项?:)(?:一?下)?|
	(?:再|另外|还有)?[提记加补]一?(?:[个条]|{数}[条点]|几[条点])(?:问题)?|还?有(?:一?[个条]|{数}[条点个]|几[条点个])(?:问题|[ ,;:]|$)|
	不改不[能行]过?|记(?:一?下|上|录)|[算是]?必改项?|必须改|一定要改|不强求|不是必改|非必改|可改可不改|不改也行`

var feedbackWords = pattern(givesFeedback)

func fillFeedback(s *dialog.Scene) ([]view.Request, error) {
	text := cmp.Or(s.Words.Rest(feedbackWords), s.Given.Text)
	if !s.Words.Has(feedbackWords) {
		// With no word for feedback, a complaint about a sample that nobody has, or one already on the list, may be just talk.
		listed := len(revisionsIn(s.Words, s.Project.Revisions())) > 0
		pointed := s.Words.Has(part) || len(s.Words.Figures()) > 0 || !s.Shown.Empty()
		if task := taskIn(s); listed || task.ID == "" || task.Current().Status != product.Received || !pointed {
			s.Doubt()
		}
	}
	req := onTask(s, view.Input{"text": text, "blocking": blockingIn(s.Words)})
	return complaintsByFigure(s, req.Spending(s.Given.Assets()), feedbackWords)
}
