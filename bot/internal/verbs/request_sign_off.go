package verbs

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/product/signoff"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action: signoff.Request.Definition,
		Topic:  "签核",
		Says:   []string{"月兔申请开模，模具费 8.4 万", "月兔的安规报告出来了，提交签核"},
		Common: true,
		About:  dialog.OneProject,
		Cue: pattern(`(?:申请|提交|发起|[送报提走请])一?[个下]?[^ ,;]{0,3}(?:` + signOffWords + `)(?:签核|审批|申请)?|
			(?:` + signOffWords + `)[^ ,;]{0,4}(?:申请|提交|发起|送审|报批|过了|出来了|回了|到了)`),
		Manner:   intent.Told | intent.Staffed,
		Implies:  []*action.Definition{quote.Record.Definition, approval.Submit.Definition, asset.AttachReferences.Definition},
		Attaches: true,
		Private:  true,
		Asks:     whichSignOff,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			if !s.Words.Has(namesSignOff) {
				s.Unlikely()
			}
			req := s.Request(view.Input{
				"kind": string(signOffIn(s.Words)), "amount": sumIn(s, s.Words), "factory": knownFactoryIn(s),
				"note": s.Words.Find(toApprover).Trim().String(),
			})
			return one(req.Spending(s.Given.Assets()))
		},
		Prepare: withQuotedMouldFee,
	})
}

// withQuotedMouldFee asks for the fee that the product's factory quoted, where no other is named. The confirmation shows it.
func withQuotedMouldFee(s *dialog.Scene, req *view.Request) error {
	makers := slices.DeleteFunc(s.Project.OpenTasks(), func(task product.SampleTask) bool { return task.Alongside })
	factory := req.Text("factory")
	if factory == "" && len(makers) == 1 {
		factory = makers[0].Factory.Name
	}
	if req.Text("kind") != string(route.Mould) || req.Has("amount") {
		return nil
	}
	for _, offer := range s.Project.Quotes {
		if offer.Factory == factory {
			*req = req.With("amount", string(offer.MouldFee))
		}
	}
	return nil
}
