package verbs

import (
	"cmp"
	"regexp"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/payment"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:   payment.Record.Definition,
		Topic:    "付款",
		Says:     []string{"月兔付了东莞一厂模具定金 4.2 万"},
		Common:   true,
		Done:     "已记下付款",
		About:    dialog.OneProject,
		Cue:      pattern(`已经?[支付转打汇结]|[付转汇结][给款账]?[^ ,;]{0,2}[了过掉清完]|[付转汇]给?_{工厂}|打[款了给过]|支[付出]|(?:[记登录]一?[笔下记入]?)付款|付款_{数}|paid`),
		Manner:   intent.Told | intent.Staffed,
		Factory:  dialog.AnyFactory,
		Implies:  []*action.Definition{quote.Record.Definition, asset.AttachReferences.Definition},
		Attaches: true,
		Private:  true,
		Asks:     map[string]string{"factory": "付给了谁？"},
		Fill: func(s *dialog.Scene) ([]view.Request, error) {
			purpose := s.Words.Find(paidFor).String()
			req := s.Request(view.Input{"factory": payeeIn(s, purpose), "amount": sumIn(s, s.Words), "purpose": purpose, "date": paidOn(s)})
			if req.Has("amount") && s.Cued() {
				s.Evident()
			}
			return one(req.Spending(s.Given.Assets()))
		},
		Report: func(s *dialog.Scene, v *view.View, _ view.Request, reply action.Reply[any]) error {
			paid, err := records.Result[product.Payment](reply)
			if err != nil {
				return err
			}
			spending, err := records.Read(s.Reader, payment.GetSpending, payment.SpendingInput{Project: paid.Project, Factory: paid.Factory})
			v.Fields = nil
			v.Buttons = nil
			v.AddField("金额", view.Join("，", paid.Amount.Label(), paid.Purpose, paid.Date))
			for _, account := range spending.Accounts {
				v.AddField(account.Factory, account.Label())
			}
			return cmp.Or(err, present.Page(s.Reader, v, link.Quotes, paid.Project))
		},
		Amend: again,
	})
}

var (
	paidFor = pattern(`(?:模具|开模|大货|打样|样品|建模|改模|修模|检测|测试|设计|授权|包装|快递|运|货|白模|色板|彩样|产前样)[费款]?的?(?:[定订]金|[首尾余]款|预付款|[费款])|
		[定订]金|[首尾余]款|预付款|模费`)
	paidToPerson = pattern(`[给付]了?_({人}|建模师|[小老阿]\p{Han})`)
)

// payeeIn returns who was paid: a factory, a person, or else the only factory that is making the product.
func payeeIn(s *dialog.Scene, purpose string) string {
	if named := cmp.Or(factoryIn(s), s.Words.Find(paidToPerson).String()); named != "" {
		return named
	}
	var makers []string
	for _, task := range s.Project.Tasks {
		makers = view.Union(makers, []string{task.Factory.Name})
	}
	if len(makers) != 1 || !makersWork.MatchString(purpose) {
		return ""
	}
	return makers[0]
}

var makersWork = regexp.MustCompile(`^(?:模具|开模|模费|大货|货|打样|样品|[定订首尾余预])`)

// paidOn returns the day that the words name, or "" for today. Unlike a due date, a payment's lies behind.
func paidOn(s *dialog.Scene) string {
	day := s.Words.First(intent.Date, intent.Numbered)
	if day.Ahead <= 0 {
		return day.Text
	}
	s.Doubt()
	return chinese.PastDate(day.Typed, s.Now)
}
