package payment

import (
	"cmp"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// SpendingInput narrows the payments. Its page is of the payments that are listed, and every total is of them all.
type SpendingInput struct {
	product.Paging

	Project string `json:"project,omitempty" label:"项目" jsonschema:"Only this project: its code, such as P-12, or part of its title."`
	Factory string `json:"factory,omitempty" label:"工厂" max:"100" jsonschema:"Only this factory."`
	Since   string `json:"since,omitempty" label:"起始日期" jsonschema:"The first day that counts, as YYYY-MM-DD."`
	Until   string `json:"until,omitempty" label:"截止日期" jsonschema:"The last day that counts, as YYYY-MM-DD."`
}

// GetSpending adds up the payments of the projects that the caller may see.
var GetSpending = action.Define(action.Spec{
	Name: "get_spending", Title: "查看支出", Who: action.Only(action.Buyer, action.Approver, action.Manager), Reads: true,
	Description: "Add up payments by month, project and factory. With no dates, also say what is still owed.",
}, getSpending)

// scope is the project and the factory that were asked about. Each is 0 for all.
type scope struct{ project, factory int64 }

func (s scope) holds(project, factory int64) bool {
	return cmp.Or(s.project, project) == project && cmp.Or(s.factory, factory) == factory
}

func getSpending(c *action.Call, in SpendingInput) (spending product.Spending, err error) {
	if err := cmp.Or(product.TidyDate("since", &in.Since), product.TidyDate("until", &in.Until)); err != nil {
		return spending, err
	}
	if in.Until != "" && in.Since > in.Until {
		return spending, action.Invalid("起始日期 %s 晚于截止日期 %s，请对调一下。", in.Since, in.Until).In("since")
	}
	asked, err := scopeOf(c, in)
	if err != nil {
		return spending, err
	}
	rows, err := state.PaymentsBetween(c, in.Since, in.Until)
	if err != nil {
		return spending, err
	}
	rows = seq.Where(rows, func(row db.VisiblePaymentsRow) bool { return asked.holds(row.Payment.ProjectID, row.Payment.FactoryID) })
	c.Say("共 %d 笔付款", len(rows))
	spending.Outlay = state.OutlayOf(rows)
	if spending.Payments, err = listed(c, product.Paged(c, rows, in.Paging)); err != nil || in.Since+in.Until != "" {
		return spending, err
	}
	spending.Accounts, err = accounts(c, asked)
	spending.Owed = money.Zero
	for _, account := range spending.Accounts {
		spending.Owed = spending.Owed.Plus(account.Owed)
	}
	return spending, err
}

func scopeOf(c *action.Call, in SpendingInput) (asked scope, err error) {
	if in.Project != "" {
		p, err := state.ByName(c, in.Project)
		if err != nil {
			return asked, err
		}
		asked.project = p.ID
	}
	if in.Factory != "" {
		asked.factory, err = findFactory(c, in.Factory)
	}
	return asked, err
}

// findFactory takes a whole or a short name, or a part of just one.
func findFactory(c *action.Call, name string) (int64, error) {
	if called, err := c.DB.FactoryCalled(c, text.Key(name)); !db.Missing(err) {
		return called.ID, err
	}
	factories, err := c.DB.Factories(c)
	if err != nil {
		return 0, err
	}
	key := text.Key(name)
	factories = seq.Where(factories, func(f db.Factory) bool { return strings.Contains(f.NameKey, key) })
	switch len(factories) {
	case 0:
		return 0, action.NotFound("找不到名字里有「%s」的工厂，请核对名字。", text.Clip(name, 30)).In("factory")
	case 1:
		return factories[0].ID, nil
	}
	return 0, action.Ambiguous("factory", "工厂", seq.Map(factories, func(f db.Factory) action.Choice {
		return action.Choice{Value: f.Name, Label: f.Name}
	}))
}

func listed(c *action.Call, rows []db.VisiblePaymentsRow) ([]product.Payment, error) {
	people, err := team.LoadRoster(c)
	return seq.Map(rows, func(row db.VisiblePaymentsRow) product.Payment {
		return state.PaymentOf(c, people, row.Payment, row.Factory)
	}), err
}
