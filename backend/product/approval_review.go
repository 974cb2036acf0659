package product

import (
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// Review is all that an approver needs on one screen.
type Review struct {
	Project Project `json:"project"`
	// Submissions counts the project's submissions. With none, there is no Approval.
	Submissions int       `json:"submissions"`
	Approval    *Approval `json:"approval,omitempty"`
	// Rounds are the task's rounds up to the submitted one.
	Rounds []Round `json:"rounds,omitempty"`
	// SinceSample is what changed in the brief after the sample was ordered, if the studio kept it for a later version.
	SinceSample []Difference `json:"since_sample,omitempty"`
	// Cost is the submission's quote at its brief's quantity, for those who may see prices.
	Cost *Cost `json:"cost,omitempty"`
	// Rivals are the other factories' latest quotes at the time of the submission, for those who may see prices.
	Rivals []ComparedQuote `json:"rivals,omitempty"`
	Rework *Rework         `json:"rework,omitempty"`

	// The rest says what the reader can do now. StandIns are those to whom they could hand the current level.
	StandIns    []action.Choice `json:"stand_ins,omitempty"`
	MayWithdraw bool            `json:"may_withdraw"`
	// Ready lists the sample tasks that they could submit, and NotReady says why there is none.
	Ready    []action.Choice `json:"ready,omitempty"`
	NotReady string          `json:"not_ready,omitempty"`
}

// Rework is what changed between the last rejected submission and this one.
type Rework struct {
	// Rejected is that submission's number.
	Rejected    int          `json:"rejected"`
	Reason      string       `json:"reason"`
	Differences []Difference `json:"differences,omitempty"`
	// Revisions are those that were raised since, or have another status now.
	Revisions []Revision `json:"revisions"`
}

// ReviewInput names a submission.
type ReviewInput struct {
	Input

	Number int `json:"number,omitempty" label:"第几次提交" jsonschema:"Which submission, counted from 1. By default, the latest."`
}

// GetReview returns a submission as it was frozen, with what it costs and what changed since the last rejection.
var GetReview = action.DefineOn(action.Spec{
	Name: "get_approval_review", Title: "查看审批", Who: action.Only(action.Member), Reads: true,
	Description: "Show a frozen submission, its chain, its cost, and what changed since the last rejection.",
}, find, getReview)

func getReview(c *action.Call, p *project, in ReviewInput) (Review, error) {
	review := Review{Project: newProject(c, p.Project, p.name(p.OwnerID)), Submissions: len(p.approvals)}
	if in.Number < 0 || in.Number > review.Submissions {
		return Review{}, action.NotFound("%s 一共提交过 %d 次审批，没有第 %d 次。", p.Label(), review.Submissions, in.Number).In("number")
	}
	if in.Number == 0 || in.Number == review.Submissions {
		in.Number = review.Submissions
		review.offer(c, p)
	}
	if in.Number == 0 {
		c.Say("还没有提交过审批")
		return review, nil
	}
	v, err := p.view(c)
	if err != nil {
		return Review{}, err
	}
	quotes, err := v.quotes()
	review.describe(v, in.Number-1, quotes)
	c.Say("第 %d 次提交%s", in.Number, review.Approval.Status.Label())
	return review, err
}

// offer fills in what the reader can do now.
func (r *Review) offer(c *action.Call, p *project) {
	if p.stage() == flow.Approval {
		_, b := p.pendingBallot()
		r.MayWithdraw = c.May(Withdraw.Name, p)
		for _, id := range b.standIns(c.Actor) {
			r.StandIns = append(r.StandIns, action.Choice{Value: action.KindUser.Code(id), Label: p.name(id)})
		}
	}
	if !c.May(Submit.Name, p) {
		return
	}
	for _, t := range p.openTasks() {
		if err := p.submittable(t); err != nil {
			r.NotReady = err.Error()
		} else {
			r.Ready = append(r.Ready, action.Choice{Value: t.code(), Label: t.roundName()})
		}
	}
	if len(r.Ready) > 0 {
		r.NotReady = ""
	}
}

func (r *Review) describe(v view, index int, quotes []Quote) {
	a := v.approval(index, quotes)
	r.Approval = &a
	r.Rounds = each(where(v.task(idIn(a.Task)).rounds, func(row db.Round) bool { return int(row.Number) <= a.Round.Number }), v.round)
	submitted, _ := last(v.rounds, func(row db.Round) bool { return row.ID == v.approvals[index].RoundID })
	r.SinceSample = differences(v.spec(v.briefRow(submitted.BriefID)).Lines(), a.Brief.Lines())
	if a.Quote != nil {
		r.Cost = a.Quote.at(a.Brief.quantity())
	}
	for _, quote := range slices.Backward(quotes) {
		listed := slices.ContainsFunc(r.Rivals, func(later ComparedQuote) bool { return later.Factory == quote.Factory })
		if !listed && quote.Factory != a.Factory && !quote.CreatedAt.After(a.SubmittedAt) {
			r.Rivals = append(r.Rivals, ComparedQuote{Quote: quote, Cost: quote.at(a.Brief.quantity())})
		}
	}
	for i, earlier := range slices.Backward(v.approvals[:index]) {
		if earlier.Status == string(Rejected) {
			r.Rework = rework(v.approval(i, quotes), a)
			return
		}
	}
}

func rework(rejected, now Approval) *Rework {
	changes := &Rework{Rejected: rejected.Number, Reason: rejected.Reason, Differences: differences(rejected.facts(), now.facts())}
	changes.Revisions = where(now.Revisions, func(r Revision) bool {
		return !slices.ContainsFunc(rejected.Revisions, func(old Revision) bool { return old.ID == r.ID && old.Status == r.Status })
	})
	return changes
}

// facts lists, always in one order, all that two submissions can differ in.
func (a Approval) facts() []Line {
	var concept string
	if a.Brief.Concept != nil {
		concept = a.Brief.Concept.ID
	}
	var quote Quote
	if a.Quote != nil {
		quote = *a.Quote
	}
	return slices.Concat([]Line{
		{Label: "方案图", Value: concept},
		{Label: "工厂", Value: a.Factory},
		{Label: "样品", Value: fmt.Sprintf("%s 第 %d 轮%s", a.Task, a.Round.Number, a.Round.Type)},
		{Label: "实测尺寸", Value: a.Round.MeasuredSize},
		{Label: "实测重量", Value: a.Round.Weight},
	}, a.Brief.Lines(), quote.Prices.Lines(), quote.QuoteTerms.Lines())
}
