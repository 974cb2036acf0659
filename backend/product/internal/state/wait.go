package state

import (
	"cmp"
	"database/sql"
	"fmt"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
)

// Standing is a project with the latest of each record that decides what it waits for.
type Standing struct {
	*db.Standing

	routedSignOffs []route.SignOff
}

func (s Standing) kind() route.Kind { return route.Kind(s.Project.Kind) }

// Waits returns what a loaded project waits for today, without a query.
func (p *Project) Waits(c *action.Call) []Wait {
	s := Standing{Standing: &db.Standing{Project: p.Project, HasConcepts: len(p.Concepts) > 0}, routedSignOffs: p.routedSignOffs}
	s.SignOffs = p.SignOffs
	s.Brief, _ = p.CurrentBrief()
	s.Figures = p.Figures
	s.Deliveries = p.deliveries()
	for _, modeler := range seq.Where(p.InvitationsFor(product.ForModel), Invitation.Open) {
		s.Promised = sql.NullString{String: max(s.Promised.String, modeler.Promised), Valid: true}
	}
	s.Rounds = seq.Map(p.OpenTasks(), func(t Task) db.CurrentRound {
		return db.CurrentRound{Round: t.Round, Factory: t.Factory.Name, Alongside: t.Alongside, Blockers: len(t.Blockers())}
	})
	return s.Waits(c, c.Today())
}

// Wait is something that a project waits for. This file alone decides that: the board, the to-do list, the digest,
// a reply's next steps and a refusal's advice only show it.
type Wait struct {
	// party is empty for a paused or closed project.
	Party product.Party
	// role must act, besides the owner. It is empty while the studio can only wait.
	Role  action.Role
	Words string
	// steps are the actions that end the wait, the likeliest first, and page is where that is done.
	steps []string
	Page  link.Page
	Since time.Time
	// due is the date by which the party has to deliver, if there is one.
	Due string
}

func (w Wait) late(today string) bool { return w.Due != "" && w.Due < today }

// rank puts a late sample before work for the studio, and that before plain waiting.
func (w Wait) rank(today string) int {
	return slices.Index([]bool{w.late(today), w.Role != "", true}, true)
}

// Waits is never empty. Its first is the most pressing, and speaks for the project.
func (s Standing) Waits(c *action.Call, today string) []Wait {
	return s.withSignOffs(s.workWaits(c, today), today)
}

func (s Standing) workWaits(c *action.Call, today string) []Wait {
	if flow.Stage(s.Project.Stage) != flow.Sampling {
		return []Wait{s.stageWait(c)}
	}
	waits := s.sampleWaits(c, today)
	slices.SortStableFunc(waits, func(a, b Wait) int {
		return cmp.Or(a.rank(today)-b.rank(today), cmp.Compare(cmp.Or(a.Due, Never), cmp.Or(b.Due, Never)))
	})
	switch {
	case !Confirmed(s.Brief) && s.sampledAhead():
		return append(waits, s.briefWait())
	case !Confirmed(s.Brief):
		return slices.Insert(waits, 0, s.briefWait())
	case len(waits) == 0:
		return []Wait{orderWait(s.Brief.ConfirmedAt.Time)}
	case waits[0].steps[0] == flow.SubmitProductApproval: // The other factories no longer matter.
		return waits[:1]
	}
	return waits
}

// sampleWaits lists the product's own samples before those made alongside, which wait for nothing once they have passed.
func (s Standing) sampleWaits(c *action.Call, today string) []Wait {
	var own, alongside []Wait
	for _, row := range s.Rounds {
		switch {
		case !row.Alongside:
			own = append(own, s.RoundWait(c, row, today))
		case Undecided(row.Round):
			w := s.RoundWait(c, row, today)
			w.Words = row.Round.SampleType + "：" + w.Words
			alongside = append(alongside, w)
		}
	}
	if len(own) == 0 && len(s.Rounds) > 0 && Confirmed(s.Brief) { // Ordering the box is no word on the product.
		own = []Wait{s.modelWait(c)}
	}
	return append(own, alongside...)
}

// sampledAhead reports whether a sample is under way on the first brief, as in a project that was entered at sampling.
func (s Standing) sampledAhead() bool {
	underWay := func(row db.CurrentRound) bool { return Undecided(row.Round) }
	return s.Brief.Version == 1 && slices.ContainsFunc(s.Rounds, underWay)
}

func (s Standing) stageWait(c *action.Call) Wait {
	stage := flow.Stage(s.Project.Stage)
	w := Wait{Party: product.PartyStudio, Role: action.Designer, Words: "等出图", Page: link.ImageReview}
	switch {
	case stage == flow.Collecting:
		w.steps = []string{flow.CreateAIGenerationTask, flow.AddConcepts}
	case stage == flow.Concept && !s.HasConcepts:
		w.steps = []string{flow.AddConcepts}
	case stage == flow.Concept:
		w.Words = "等选定方案"
		w.steps = []string{flow.SelectAIConcept, flow.CreateAIGenerationTask}
	case stage == flow.Modeling && !Confirmed(s.Brief):
		return s.briefWait()
	case stage == flow.Modeling:
		return s.modelWait(c)
	case stage == flow.Approval:
		return s.approvalWait()
	case stage == flow.OnHold:
		return Wait{steps: []string{flow.ResumeProject}, Page: link.ProgressBoard}
	default:
		return Wait{Page: link.ProgressBoard}
	}
	return w
}

func (s Standing) briefWait() Wait {
	w := Wait{Party: product.PartyStudio, Role: action.Modeler, Page: link.ModelBrief, Since: s.Brief.CreatedAt.Time}
	if s.Brief.ID == 0 {
		w.Words = "等写" + s.kind().BriefName()
		w.steps = []string{flow.CreateModelingBrief}
	} else {
		w.Words = "等确认" + s.kind().BriefName()
		w.steps = []string{flow.ConfirmModelingBrief}
	}
	if !s.kind().Modeled() { // No modeler has a hand in it, so it waits for its owner.
		w.Role = action.Manager
	}
	return w
}

// modelWait waits for a model only if the kind has one, and a modeler is invited, or the brief says who makes it or by when.
// A sample may be ordered without waiting.
func (s Standing) modelWait(c *action.Call) Wait {
	spec := Decode[product.BriefSpec](s.Brief.Spec)
	w := Wait{
		Party: product.PartyModeler, Role: action.Modeler, Words: "等交付模型", Since: s.Brief.ConfirmedAt.Time,
		Due:   cmp.Or(spec.Due, s.Promised.String),
		steps: []string{flow.DeliverModel, flow.CreateSampleTask}, Page: link.ModelBrief,
	}
	delivery := s.delivery()
	delivered := delivery.ProjectID != 0
	switch {
	case !s.kind().Modeled(), len(s.Deliveries) == 0 && spec.Modeler == "" && spec.Due == "" && !s.Promised.Valid:
		return orderWait(s.Brief.ConfirmedAt.Time)
	case !delivered:
		return w
	case s.outdates(delivery):
	case product.ModelVerdict(delivery.Verdict) == product.ModelSentBack:
		w.Words = "等修改模型"
		w.Since = delivery.DecidedAt.Time
		w.Due = cmp.Or(delivery.ReworkDue, spec.Due)
	case product.ModelVerdict(delivery.Verdict) == product.ModelAccepted:
		return orderWait(delivery.DecidedAt.Time)
	default:
		return Wait{
			Party: product.PartyStudio, Role: action.Designer, Words: "模型到了，等验收", Since: delivery.CreatedAt.Time,
			steps: []string{flow.AcceptModel, flow.RejectModel, flow.CreateSampleTask}, Page: link.ModelBrief,
		}
	}
	// A date that had passed when the rework began was for an earlier delivery.
	if w.Due < DateAt(c, w.Since) {
		w.Due = ""
		if s.Promised.String >= DateAt(c, w.Since) {
			w.Due = s.Promised.String
		}
	}
	return w
}

// outdates reports whether a newer brief asks for another model. A delivery that was never judged
// still waits for that, unless the project has been on and come back.
func (s Standing) outdates(delivery db.ModelNote) bool {
	if delivery.DecidedAt.IsZero() {
		return delivery.BriefID != s.Brief.ID && delivery.CreatedAt.Before(s.Project.MovedAt.Time)
	}
	return delivery.DecidedAt.Before(s.Brief.ConfirmedAt.Time)
}

func orderWait(since time.Time) Wait {
	return Wait{
		Party: product.PartyStudio, Role: action.Buyer, Words: "等下打样任务", Since: since,
		steps: []string{flow.CreateSampleTask}, Page: link.SampleFeedback,
	}
}

// RoundWait is what one factory's latest round waits for.
func (s Standing) RoundWait(c *action.Call, row db.CurrentRound, today string) Wait {
	round := row.Round
	status := product.RoundStatus(round.Status)
	w := Wait{Party: product.PartyStudio, Role: action.Buyer, Page: link.SampleFeedback, Since: round.DecidedAt.Time}
	switch {
	case status == product.Making && !round.Superseded:
		return factoryWait(c, row, today)
	case status == product.Received && !round.Superseded:
		w.Words = "样品到了，等验样"
		w.Since = round.ReceivedAt.Time
		w.steps = []string{flow.RecordSampleFeedback, flow.PassSampleRound, flow.RejectSampleRound}
		if row.Blockers > 0 {
			w.steps = []string{flow.ResolveRevision, flow.RejectSampleRound}
		}
	case status != product.Passed || !round.Approvable || round.Superseded || !Confirmed(s.Brief),
		passedIn(round, s.Figures) < len(s.Figures):
		w.Words = "等安排下一轮打样"
		w.steps = []string{flow.OpenSampleRound}
		if row.Blockers > 0 {
			w.steps = []string{flow.ResolveRevision, flow.OpenSampleRound}
		}
	case BriefOf(round) != s.Brief.ID:
		w.Words = "需求单改版了，等沿用样品或再打一轮"
		w.steps = []string{flow.KeepRoundForBrief, flow.OpenSampleRound}
	case row.Blockers > 0:
		w.Words = "等解决必改的打样意见"
		w.steps = []string{flow.ResolveRevision, flow.OpenSampleRound}
	default:
		w.Role = action.Manager
		w.Words = "样品已通过，等提交审批"
		w.steps = []string{flow.SubmitProductApproval}
	}
	return w
}

// factoryWait is for a sample that has not arrived.
func factoryWait(c *action.Call, row db.CurrentRound, today string) Wait {
	w := Wait{
		Party: product.PartyFactory, Words: "等 " + row.Factory + " 出样", Since: row.Round.CreatedAt.Time, Due: row.Round.Due,
		steps: []string{flow.ReceiveSampleRound, flow.RecordSampleFeedback}, Page: link.SampleFeedback,
	}
	details := Decode[product.RoundDetails](row.Round.Details)
	switch {
	case details.Sent():
		shipped, _ := time.ParseInLocation(time.DateOnly, details.Shipped, c.Site.Zone)
		w.Party = product.PartyCourier
		w.Words = row.Factory + " 的样品已寄出"
		w.Since = cmp.Or(shipped, w.Since)
	case w.Due == "":
		w.Role = action.Buyer
		w.Words = "等定 " + row.Factory + " 的交期"
		w.steps = slices.Insert(w.steps, 0, flow.UpdateSampleRound)
	case w.late(today):
		w.Role = action.Buyer
		w.Words = fmt.Sprintf("%s 逾期 %d 天，等催样", row.Factory, DaysSince(c, w.Due))
	}
	return w
}

func (s Standing) approvalWait() Wait {
	w := Wait{
		Party: product.PartyApprover, Words: "等审批",
		steps: []string{flow.ApproveProduct, flow.RejectProductForRevision}, Page: link.ApprovalReview,
	}
	for _, decision := range s.Decisions {
		w.Since = decision.CreatedAt.Time
	}
	return w
}
