package verbs

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/payment"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  payment.Void.Definition,
		Topic:   "付款",
		Says:    []string{"作废月兔 800 元的那笔付款"},
		About:   dialog.OneProject,
		Cue:     pattern(`作废|[删去撤]掉|删除|删了|撤销|冲[销掉]|记[重错]了`),
		Factory: dialog.AnyFactory,
		Private: true,
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			meant := paymentsIn(s)
			if len(meant) == 0 {
				return nil, action.Refused("%s 没有这样的付款。说「%s 花了多少」可以看到每一笔。", s.Project.Label(), s.Project.ID)
			}
			if len(meant) > 1 {
				return one(s.Request(nil))
			}
			return one(s.Request(view.Input{"payment": meant[0].ID}))
		},
		Prepare: func(s *dialog.Scene, req *view.Request) error {
			if req.Has("payment") {
				return nil
			}
			var choices []action.Choice
			for _, paid := range slices.Backward(paymentsIn(s)) {
				choices = append(choices, action.Choice{Value: paid.ID, Label: describePayment(paid)})
			}
			return action.Ambiguous("payment", "付款", choices)
		},
	})
}

var paymentCode = regexp.MustCompile(`(?i)\bm-?(\d+)`)

// paymentsIn returns the payments that count and fit the words: by code, or by amount, factory and purpose.
func paymentsIn(s *dialog.Scene) []product.Payment {
	code := paymentCode.FindStringSubmatch(s.Words.String())
	sum := money.FromNumber(chinese.Number(priceIn(s.Words)))
	factory := s.Words.First(intent.Factory)
	purpose := s.Words.Find(paidFor).String()
	return slices.DeleteFunc(slices.Clone(s.Project.Payments), func(paid product.Payment) bool {
		if code != nil || paid.Voided() {
			return paid.Voided() || paid.ID != "M-"+code[1]
		}
		return sum != "" && sum != paid.Amount || factory.Kind != 0 && !factory.Means(paid.Factory) || !strings.Contains(paid.Purpose, purpose)
	})
}

func describePayment(paid product.Payment) string {
	return view.Join(" ", paid.ID, paid.Date, paid.Factory, paid.Amount.Label(), paid.Purpose)
}
