package signoff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/money"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// GetReview returns a project's sign-offs.
var GetReview = action.DefineOn(action.Spec{
	Name: "get_sign_offs", Title: "查看签核", Who: action.Only(action.Member), Reads: true,
	Description: "Show which sign-offs a project needs, how each stands, and what each request rests on.",
}, state.Find, getReview)

func getReview(c *action.Call, p *state.Project, _ product.Input) (product.SignOffReview, error) {
	v, err := p.View(c)
	if err != nil {
		return product.SignOffReview{}, err
	}
	quotes, err := v.Quotes()
	all := p.AllSignOffs()
	optional := func(s state.SignOff) bool { return !s.Required }
	all = slices.Concat(slices.DeleteFunc(slices.Clone(all), optional), seq.Where(all, optional))
	review := product.SignOffReview{Project: p.Head(c), Items: seq.Map(all, v.SignOffCase)}
	for i, item := range review.Items {
		if item.Kind == route.Mould && item.Current != nil {
			review.Items[i].Quoted = quotedFee(quotes, *item.Current)
		}
	}
	said := seq.Map(v.SignOffStates(), func(s product.SignOffState) string { return s.Kind.Title() + s.Label() })
	c.Say("%s", cmp.Or(strings.Join(said, "，"), "不需要签核"))
	return review, err
}

func quotedFee(quotes []product.Quote, mould product.SignOff) money.Yuan {
	quote, _ := seq.Last(quotes, func(q product.Quote) bool { return q.Factory == mould.Factory && !q.CreatedAt.After(mould.RequestedAt) })
	return quote.MouldFee
}

func result(c *action.Call, p *state.Project, id int64) (product.SignOff, error) {
	v, err := p.View(c)
	if err != nil {
		return product.SignOff{}, err
	}
	return v.SignOffRequest(v.SignOffRow(id)), nil
}

func names(p *state.Project, userIDs []int64) string {
	return strings.Join(seq.Map(userIDs, p.NameOf), " 或 ")
}
