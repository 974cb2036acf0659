package payment

import (
	"maps"
	"regexp"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// What a payment can be for. One that does not say goes towards whatever is owed, and an extra towards nothing.
const (
	forSample = "打样费"
	forMould  = "模具费"
	forGoods  = "货款"
	forExtra  = "其他"
	unsaid    = ""
)

// purposes is tried in order: 建模 and 改模 are no part of the mould's fee, and 大货样 is a sample.
var purposes = []struct {
	words *regexp.Regexp
	means string
}{
	{regexp.MustCompile(`建模|模型|[改修]模|加[价钱]|[运邮]费|快递|检测|测试|设计|授权|版权|modell?ing|freight|test`), forExtra},
	{regexp.MustCompile(`样|[白灰]模|[手色]板|打[板版]|sampl`), forSample},
	{regexp.MustCompile(`模|mou?ld|tooling`), forMould},
	{regexp.MustCompile(`大货|货款|量产|生产|首单|goods|production`), forGoods},
}

var instalment = regexp.MustCompile(`^$|[定订]金|[首尾余]款|预付|首付|[中二]期|进度款|第.笔|deposit|balance`)

// chargeFor says what a purpose pays for. A bare 定金 or 尾款 is the mould's, if there is one to pay for.
func chargeFor(purpose string, moulded bool) string {
	words := text.Key(purpose)
	for _, known := range purposes {
		if known.words.MatchString(words) {
			return known.means
		}
	}
	switch {
	case !instalment.MatchString(words):
		return forExtra
	case words != "" && moulded:
		return forMould
	}
	return unsaid
}

// accounts returns each account in the scope that has a charge or a payment, the largest debt first.
func accounts(c *action.Call, asked scope) ([]product.Account, error) {
	dealings, err := c.DB.Dealings(c)
	if err != nil {
		return nil, err
	}
	factories := map[int64][]db.Factory{}
	for _, row := range dealings {
		if asked.holds(row.ProjectID, row.Factory.ID) {
			factories[row.ProjectID] = append(factories[row.ProjectID], row.Factory)
		}
	}
	var all []product.Account
	for _, id := range slices.Sorted(maps.Keys(factories)) {
		ofProject, err := accountsOf(c, id, factories[id])
		if err != nil && !action.HasCode(err, action.CodeNotFound) {
			return nil, err
		}
		all = append(all, seq.Where(ofProject, func(a product.Account) bool { return len(a.Charges) > 0 || a.Paid.Positive() })...)
	}
	slices.SortStableFunc(all, func(a, b product.Account) int { return b.Owed.Compare(a.Owed) })
	return all, nil
}

// dealing is all that has passed between one project and one factory.
type dealing struct {
	project  *state.Project
	factory  db.Factory
	quote    product.Quote
	payments []product.Payment
}

func accountsOf(c *action.Call, projectID int64, factories []db.Factory) ([]product.Account, error) {
	p, err := state.ByID(c, projectID)
	if err != nil {
		return nil, err
	}
	v, err := p.View(c)
	if err != nil {
		return nil, err
	}
	quotes, err := v.Quotes()
	if err != nil {
		return nil, err
	}
	payments, err := v.Payments()
	return seq.Map(factories, func(factory db.Factory) product.Account {
		d := dealing{project: p, factory: factory}
		d.quote, _ = seq.Last(quotes, func(q product.Quote) bool { return q.Factory == factory.Name })
		d.payments = seq.Where(payments, func(m product.Payment) bool { return m.Factory == factory.Name && !m.Voided() })
		return d.account()
	}), err
}

func (d dealing) account() product.Account {
	account := product.Account{Project: d.project.Label(), Factory: d.factory.Name, Paid: money.Zero, Owed: money.Zero}
	paid := map[string]money.Yuan{}
	moulded := d.mould().Agreed.Positive()
	for _, payment := range d.payments {
		charge := chargeFor(payment.Purpose, moulded)
		paid[charge] = paid[charge].Plus(payment.Amount)
		account.Paid = account.Paid.Plus(payment.Amount)
	}
	spare := paid[unsaid]
	for _, charge := range d.charges(paid) {
		due := charge.Agreed.Beyond(paid[charge.For])
		owed := due.Beyond(spare)
		spare = spare.Beyond(due)
		charge.Paid = paid[charge.For].Plus(due.Minus(owed))
		account.Charges = append(account.Charges, charge)
		account.Owed = account.Owed.Plus(owed)
	}
	return account
}

// charges lists what the studio is bound to pay. A quote alone binds nobody: it takes an order, a sign-off or a first
// payment. What a cancelled project still owes for a mould or for goods is a matter for talks, and is not counted.
func (d dealing) charges(paid map[string]money.Yuan) (charges []product.Charge) {
	add := func(charge product.Charge, bound bool) {
		if bound && charge.Agreed.Positive() {
			charges = append(charges, charge)
		}
	}
	live := d.project.Stage() != flow.Cancelled
	mould := d.mould()
	add(product.Charge{For: forSample, Agreed: d.quote.SampleFee}, d.sampled())
	add(mould, live && (mould.SignedOff || paid[forMould].Positive()))
	order := state.Decode[product.BriefSpec](d.project.AgreedBrief().Spec).Order(d.project.SetSize())
	if cost := d.quote.CostAt(order); cost != nil {
		add(product.Charge{For: forGoods, Agreed: cost.UnitPrice.Times(cost.Quantity)}, live && paid[forGoods].Positive())
	}
	return charges
}

// sampled reports whether the factory is making a sample, or has sent one.
func (d dealing) sampled() bool {
	return slices.ContainsFunc(d.project.Tasks, func(row db.SampleTasksRow) bool {
		task := d.project.Task(row.SampleTask.ID)
		made := slices.ContainsFunc(task.Rounds, func(r db.Round) bool {
			return !r.ReceivedAt.IsZero() || r.Status != string(product.Making)
		})
		return task.FactoryID == d.factory.ID && (made || task.Status == string(product.TaskOpen))
	})
}

// mould is the amount of the latest approved sign-off, or else the quoted fee.
func (d dealing) mould() product.Charge {
	signed, found := seq.Last(d.project.SignOffs, func(s db.SignOffRequest) bool {
		return s.Kind == string(route.Mould) && s.Status == string(product.Approved) && int64(s.FactoryID) == d.factory.ID && s.Amount.Valid
	})
	if found {
		return product.Charge{For: forMould, Agreed: money.FromFen(signed.Amount), SignedOff: true}
	}
	return product.Charge{For: forMould, Agreed: d.quote.MouldFee}
}
