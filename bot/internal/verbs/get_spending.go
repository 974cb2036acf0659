package verbs

import (
	"cmp"

	"github.com/lingxi-zaowu/lingxi/backend/chinese"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/payment"
	"github.com/lingxi-zaowu/lingxi/bot/internal/dialog"
	"github.com/lingxi-zaowu/lingxi/bot/internal/intent"
	"github.com/lingxi-zaowu/lingxi/bot/internal/present"
	"github.com/lingxi-zaowu/lingxi/bot/internal/records"
	"github.com/lingxi-zaowu/lingxi/bot/internal/view"
)

func init() {
	register(dialog.Verb{
		Action:  payment.GetSpending.Definition,
		Topic:   "付款",
		Says:    []string{"这个月花了多少", "还欠东莞一厂多少"},
		Common:  true,
		About:   dialog.AnyProject,
		Private: true,
		Answer:  answerSpending,
	})
}

var asksOfDebt = pattern(`欠|[没未待应]付|[还要]要?付|还[差剩]|[尾余]款|[付结]清`)

func answerSpending(s *dialog.Scene, v *view.View) error {
	in := payment.SpendingInput{Paging: product.Paging{Limit: present.MaxLines}, Project: s.Project.ID}
	if factory := s.Words.First(intent.Factory); factory.Kind != 0 {
		in.Factory = cmp.Or(factory.Text, factory.Typed)
	}
	if !s.Words.Has(asksOfDebt) {
		in.Since, in.Until = chinese.FindPeriod(s.Words.String(), s.Now)
	}
	spending, err := records.Read(s.Reader, payment.GetSpending, in)
	if err != nil {
		return err
	}
	v.Title = view.Join(" · ", s.Project.Label(), in.Factory, product.SpanInWords(in.Since, in.Until), "支出")
	if s.Words.Has(asksOfDebt) {
		showDebts(v, spending)
	} else {
		showPayments(v, spending, in)
	}
	if s.Project.ID != "" {
		return present.Page(s.Reader, v, link.Quotes, s.Project.ID)
	}
	open, err := present.PageButton(s.Reader, link.ProgressBoard, "")
	v.Buttons = []view.Button{{Label: "看支出图表", URL: open.URL + "?view=statistics"}}
	return err
}

func showDebts(v *view.View, spending product.Spending) {
	v.Text = "还欠 " + spending.Owed.Label() + "，已付 " + spending.Total.Label() + "。"
	for _, account := range view.Head(spending.Accounts, present.MaxLines) {
		v.AddField(account.Project+" · "+account.Factory, account.Label())
	}
	v.Note = "只算下了单的打样费、签核过或付过定金的模具费，和付过定金的货款。"
}

func showPayments(v *view.View, spending product.Spending, in payment.SpendingInput) {
	v.Text = "一共付了 " + spending.Total.Label() + "。"
	if spending.Owed.Positive() {
		v.Text += "还欠 " + spending.Owed.Label() + "。"
	}
	var shares, latest []string
	for _, share := range view.Head(spending.Projects, present.MaxLines) {
		shares = append(shares, share.Name+"："+share.Total.Label())
	}
	for _, paid := range spending.Payments {
		latest = append(latest, describePayment(paid))
	}
	if in.Project == "" {
		v.AddField("按项目", view.Lines(shares...))
	}
	v.AddField("最近的付款", view.Lines(latest...))
}
