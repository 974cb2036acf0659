package verbs

import (
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/invitation"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: sample.CreateTask.Definition,
		Topic:  "打样",
		Says:   []string{"让东莞一厂打样，下周五交"},
		Common: true,
		Intent: "create_sample_task",
		Done:   "已下打样任务",
		About:  dialog.OneProject,
		Cue: pattern(`打[个一]?[件套版次回轮]?[样洋版板]|[打做出开]一?[个件套版]?(?:白模|灰模|手板|色板|彩样|产前样|包装样|试模样|初样|样)|
			[打做]{数}[件个套只]|下[个一]?单|[下发交]给_{工厂}|[让找叫]_{工厂}|sampl`),
		Manner:  intent.Dated,
		Factory: dialog.NewFactory,
		Implies: []*action.Definition{
			sample.Update.Definition, factory.PromiseDate.Definition, quote.Record.Definition, sample.OpenRound.Definition,
		},
		Fill: fillTask,
		Prepare: func(s *dialog.Scene, _ *view.Request) error {
			if s.Project.Stage == flow.Modeling && !s.Project.Brief().Confirmed {
				return action.Refused("%s 的%s还没有确认，确认之后才能打样。", s.Project.Label(), s.Project.Kind.BriefName())
			}
			return nil
		},
		Report: handOverLink,
		Amend: func(s *dialog.Scene, done view.Request) []view.Request {
			if done.Text("quote") != s.Last.Text("quote") {
				fields := view.Input{"factory": done.Text("factory"), "sample_fee": done.Text("quote")}
				return []view.Request{s.RequestFor(quote.Record.Definition, fields)}
			}
			fields := view.Input{"task": s.Last.Made, "due": done.Text("due"), "cause": string(product.PartyStudio)}
			return []view.Request{s.RequestFor(sample.Update.Definition, fields)}
		},
	})
}

// handOverLink gives a buyer the line to send to the factory. In a group it would be everyone's.
func handOverLink(s *dialog.Scene, v *view.View, _ view.Request, reply action.Reply[any]) error {
	if s.InPublic() {
		return nil
	}
	task, err := records.Result[product.SampleTask](reply)
	if err != nil {
		return err
	}
	links, err := invitation.ListLinks.Read(s, s.Runner, s.Speaker, product.Input{Project: v.Subject})
	if l, granted := links.OfTask(task.ID); granted {
		v.Fields = append(v.Fields, linkField(l))
	}
	return err
}

func fillTask(s *dialog.Scene) ([]view.Request, error) {
	factory := factoryIn(s)
	if factory == "" && s.Words.LoneName() != "" {
		s.Doubt()
	}
	kind := sampleTypeIn(s, s.Words)
	alongside := slices.Contains(s.Project.Route.Alongside, kind)
	clashes := func(t product.SampleTask) bool { return t.Factory.Name == factory && t.Alongside == alongside }
	if slices.ContainsFunc(s.Project.OpenTasks(), clashes) {
		s.Unlikely()
	}
	req := s.Request(view.Input{"factory": factory, "due": dayToCome(s, ""), "quote": sampleFeeIn(s.Words), "type": kind})
	var notes []string
	if !req.Has("type") { // The studio has no such type, but the factory still needs the word.
		notes = append(notes, s.Words.Find(otherTypes).String())
	}
	if count := s.Words.Find(pieces).First(intent.Number).Number; count > 1 {
		notes = append(notes, fmt.Sprintf("打 %d 件", count))
	}
	return one(req.With("note", view.Join("，", notes...)))
}

var (
	otherTypes  = pattern(`[白灰]模|[手色]板|(?:彩|色|产前|包装|大货|试模)样`)
	otherPrices = pattern(`(?:单价|模具费?|模费|大货)[^ ,;]{0,2}_{数}`)
)

func sampleFeeIn(words intent.Phrase) string {
	return priceIn(slices.Concat(words.Split(otherPrices)...))
}
