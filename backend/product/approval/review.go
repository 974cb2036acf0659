package approval

import (
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// ReviewInput names a submission.
type ReviewInput struct {
	product.Input

	Number int `json:"number,omitempty" label:"第几次提交" jsonschema:"Which submission, counted from 1. By default, the latest."`
}

// GetReview returns a submission as it was frozen, with what it costs and what changed since the last rejection.
var GetReview = action.DefineOn(action.Spec{
	Name: "get_approval_review", Title: "查看审批", Who: action.Only(action.Member), Reads: true,
	Description: "Show a frozen submission, its chain, its cost, and what changed since the last rejection.",
}, state.Find, getReview)

func getReview(c *action.Call, p *state.Project, in ReviewInput) (product.Review, error) {
	review := product.Review{Project: p.Head(c), Submissions: len(p.Approvals)}
	if in.Number < 0 || in.Number > review.Submissions {
		return product.Review{}, action.NotFound("%s 一共提交过 %d 次审批，没有第 %d 次。",
			p.Label(), review.Submissions, in.Number).In("number")
	}
	if in.Number == 0 || in.Number == review.Submissions {
		in.Number = review.Submissions
		addOptions(c, &review, p)
	}
	if in.Number == 0 {
		c.Say("还没有提交过审批")
		return review, nil
	}
	v, err := p.View(c)
	if err != nil {
		return product.Review{}, err
	}
	quotes, err := v.Quotes()
	addSubmission(&review, v, in.Number-1, quotes)
	c.Say("第 %d 次提交%s", in.Number, review.Approval.Status.Label())
	return review, err
}

// addOptions fills in what the reader can do now.
func addOptions(c *action.Call, r *product.Review, p *state.Project) {
	if p.Stage() == flow.Approval {
		_, b := p.PendingBallot()
		r.MayWithdraw = c.May(Withdraw.Name, p)
		r.StandIns = p.Choices(b.StandIns(c.Actor))
		r.Closes = otherTasks(p)
	}
	if !c.May(Submit.Name, p) {
		return
	}
	for _, t := range p.OpenTasks() {
		if err := p.Submittable(t); err != nil {
			r.NotReady = err.Error()
		} else {
			r.Ready = append(r.Ready, action.Choice{Value: t.Code(), Label: t.RoundName()})
		}
	}
	if len(r.Ready) > 0 {
		r.NotReady = ""
	}
}

func addSubmission(r *product.Review, v state.View, index int, quotes []product.Quote) {
	a := v.Approval(index, quotes)
	r.Approval = &a
	models := v.SubmittedModels(v.Approvals[index])
	r.Models = seq.Map(models, v.ModelNote)
	r.Rounds = seq.Map(seq.Where(v.Task(state.IDIn(a.Task)).Rounds, func(row db.Round) bool {
		return int(row.Number) <= a.Round.Number
	}),
		v.Round)
	submitted, _ := seq.Last(v.Rounds, func(row db.Round) bool { return row.ID == v.Approvals[index].RoundID })
	r.SinceSample = product.Differences(v.Spec(v.BriefRow(submitted.BriefID)).Lines(), a.Brief.Lines())
	order := a.Brief.Order(a.LineUp.SetSize())
	if a.Quote != nil {
		r.Cost = a.Quote.CostAt(order)
	}
	if r.Cost != nil {
		r.Margin = r.Cost.Against(a.Brief.TargetCost)
	}
	for _, quote := range slices.Backward(quotes) {
		listed := slices.ContainsFunc(r.Rivals, func(later product.ComparedQuote) bool {
			return later.Factory == quote.Factory
		})
		if !listed && quote.Factory != a.Factory && !quote.CreatedAt.After(a.SubmittedAt) {
			r.Rivals = append(r.Rivals, product.ComparedQuote{Quote: quote, Cost: quote.CostAt(order)})
		}
	}
	for i, earlier := range slices.Backward(v.Approvals[:index]) {
		if earlier.Status == string(product.Rejected) {
			r.Rework = rework(v.Approval(i, quotes), a)
			r.Rework.Models = seq.Map(seq.Where(v.SubmittedModels(earlier), func(old db.ModelNote) bool {
				return !slices.ContainsFunc(models, func(row db.ModelNote) bool { return row.ID == old.ID })
			}), v.ModelNote)
			return
		}
	}
}

func rework(rejected, now product.Approval) *product.Rework {
	changes := &product.Rework{
		Rejected: rejected.Number, Reason: rejected.Reason, Differences: product.Differences(facts(rejected), facts(now)),
	}
	changes.Revisions = seq.Where(now.Revisions, func(r product.Revision) bool {
		return !slices.ContainsFunc(rejected.Revisions, func(old product.Revision) bool {
			return old.ID == r.ID && old.Status == r.Status
		})
	})
	return changes
}

// facts lists, always in one order, all that two submissions can differ in.
func facts(a product.Approval) []product.Line {
	var concept string
	if a.Brief.Concept != nil {
		concept = a.Brief.Concept.ID
	}
	var quote product.Quote
	if a.Quote != nil {
		quote = *a.Quote
	}
	return slices.Concat([]product.Line{
		{Label: "方案图", Value: concept},
		{Label: "各款", Value: a.LineUp.String()},
		{Label: "工厂", Value: a.Factory},
		{Label: "样品", Value: fmt.Sprintf("%s 第 %d 轮%s", a.Task, a.Round.Number, a.Round.Type)},
		{Label: "实测尺寸", Value: a.Round.MeasuredSize},
		{Label: "实测重量", Value: a.Round.Weight},
	}, a.Brief.Lines(), quote.Labels(), quote.QuoteTerms.Lines())
}
