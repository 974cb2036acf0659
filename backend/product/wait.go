package product

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// wait is something that a project waits for. This file alone decides that: the board, the to-do list, the digest,
// a reply's next steps and a refusal's advice only show it.
type wait struct {
	// party is empty for a paused or closed project.
	party Party
	// role must act, besides the owner. It is empty while the studio can only wait.
	role  action.Role
	words string
	// steps are the actions that end the wait, the likeliest first, and page is where that is done.
	steps []string
	page  link.Page
	since time.Time
	// due is the date by which the party has to deliver, if there is one.
	due string
}

func (w wait) late(today string) bool { return w.due != "" && w.due < today }

// rank puts a late sample before work for the studio, and that before plain waiting.
func (w wait) rank(today string) int {
	return slices.Index([]bool{w.late(today), w.role != "", true}, true)
}

// waits is never empty. Its first is the most pressing, and speaks for the project.
func (s standing) waits(c *action.Call, today string) []wait {
	if flow.Stage(s.Project.Stage) != flow.Sampling {
		return []wait{s.stageWait(c)}
	}
	waits := each(s.Rounds, func(row db.CurrentRound) wait { return s.roundWait(c, row, today) })
	slices.SortStableFunc(waits, func(a, b wait) int {
		return cmp.Or(a.rank(today)-b.rank(today), cmp.Compare(cmp.Or(a.due, never), cmp.Or(b.due, never)))
	})
	switch {
	case !confirmed(s.Brief) && s.sampledAhead():
		return append(waits, s.briefWait())
	case !confirmed(s.Brief):
		return slices.Insert(waits, 0, s.briefWait())
	case len(waits) == 0:
		return []wait{orderWait(s.Brief.ConfirmedAt.Time)}
	case waits[0].steps[0] == "submit_product_approval": // The other factories no longer matter.
		return waits[:1]
	}
	return waits
}

// sampledAhead reports whether a sample is under way on the first brief, as in a project that was entered at sampling.
func (s standing) sampledAhead() bool {
	underWay := func(row db.CurrentRound) bool { return undecided(row.Round) }
	return s.Brief.Version == 1 && slices.ContainsFunc(s.Rounds, underWay)
}

func (s standing) stageWait(c *action.Call) wait {
	stage := flow.Stage(s.Project.Stage)
	w := wait{party: PartyStudio, role: action.Designer, words: "等出图", page: link.ImageReview}
	switch {
	case stage == flow.Collecting:
		w.steps = []string{"create_ai_generation_task", "add_concepts"}
	case stage == flow.Concept && !s.HasConcepts:
		w.steps = []string{"add_concepts"}
	case stage == flow.Concept:
		w.words = "等选定方案"
		w.steps = []string{"select_ai_concept", "create_ai_generation_task"}
	case stage == flow.Modeling && !confirmed(s.Brief):
		return s.briefWait()
	case stage == flow.Modeling:
		return s.modelWait(c)
	case stage == flow.Approval:
		return s.approvalWait()
	case stage == flow.OnHold:
		return wait{steps: []string{"resume_project"}, page: link.ProgressBoard}
	default:
		return wait{page: link.ProgressBoard}
	}
	return w
}

func (s standing) briefWait() wait {
	w := wait{party: PartyStudio, role: action.Modeler, page: link.ModelBrief, since: s.Brief.CreatedAt.Time}
	if s.Brief.ID == 0 {
		w.words = "等写建模需求单"
		w.steps = []string{"create_modeling_brief"}
	} else {
		w.words = "等确认建模需求单"
		w.steps = []string{"confirm_modeling_brief"}
	}
	return w
}

// modelWait waits for a model only if the brief says who makes it or by when: a flat product has none.
// A sample may be ordered without waiting.
func (s standing) modelWait(c *action.Call) wait {
	spec := decode[BriefSpec](s.Brief.Spec)
	w := wait{
		party: PartyModeler, role: action.Modeler, words: "等交付模型", since: s.Brief.ConfirmedAt.Time, due: spec.Due,
		steps: []string{"deliver_model", "create_sample_task"}, page: link.ModelBrief,
	}
	delivered := s.Delivery.ProjectID != 0
	switch {
	case !delivered && spec.Modeler == "" && spec.Due == "":
		return orderWait(s.Brief.ConfirmedAt.Time)
	case !delivered:
		return w
	case s.deliveryOutdated():
	case ModelVerdict(s.Delivery.Verdict) == ModelSentBack:
		w.words = "等修改模型"
		w.since = s.Delivery.DecidedAt.Time
		w.due = cmp.Or(s.Delivery.ReworkDue, spec.Due)
	case ModelVerdict(s.Delivery.Verdict) == ModelAccepted:
		return orderWait(s.Delivery.DecidedAt.Time)
	default:
		return wait{
			party: PartyStudio, role: action.Designer, words: "模型到了，等验收", since: s.Delivery.CreatedAt.Time,
			steps: []string{"accept_model", "reject_model", "create_sample_task"}, page: link.ModelBrief,
		}
	}
	// A date that had passed when the rework began was for an earlier delivery.
	if w.due < dateAt(c, w.since) {
		w.due = ""
	}
	return w
}

// deliveryOutdated reports whether a newer brief asks for another model. A delivery that was never judged
// still waits for that, unless the project has been on and come back.
func (s standing) deliveryOutdated() bool {
	if s.Delivery.DecidedAt.IsZero() {
		return s.Delivery.BriefID != s.Brief.ID && s.Delivery.CreatedAt.Before(s.Project.MovedAt.Time)
	}
	return s.Delivery.DecidedAt.Before(s.Brief.ConfirmedAt.Time)
}

func orderWait(since time.Time) wait {
	return wait{
		party: PartyStudio, role: action.Buyer, words: "等下打样任务", since: since,
		steps: []string{"create_sample_task"}, page: link.SampleFeedback,
	}
}

func (s standing) roundWait(c *action.Call, row db.CurrentRound, today string) wait {
	round := row.Round
	status := RoundStatus(round.Status)
	w := wait{party: PartyStudio, role: action.Buyer, page: link.SampleFeedback, since: round.DecidedAt.Time}
	switch {
	case status == Making && !round.Superseded:
		return factoryWait(c, row, today)
	case status == Received && !round.Superseded:
		w.words = "样品到了，等验样"
		w.since = round.ReceivedAt.Time
		w.steps = []string{"record_sample_feedback", "pass_sample_round", "reject_sample_round"}
		if row.Blockers > 0 {
			w.steps = []string{"resolve_revision", "reject_sample_round"}
		}
	case status != Passed || !round.SignOff || round.Superseded || !confirmed(s.Brief):
		w.words = "等安排下一轮打样"
		w.steps = []string{"open_sample_round"}
		if row.Blockers > 0 {
			w.steps = []string{"resolve_revision", "open_sample_round"}
		}
	case briefOf(round) != s.Brief.ID:
		w.words = "需求单改版了，等沿用样品或再打一轮"
		w.steps = []string{"keep_round_for_brief", "open_sample_round"}
	case row.Blockers > 0:
		w.words = "等解决必改的打样意见"
		w.steps = []string{"resolve_revision", "open_sample_round"}
	default:
		w.role = action.Manager
		w.words = "样品已通过，等提交审批"
		w.steps = []string{"submit_product_approval"}
	}
	return w
}

// factoryWait is for a sample that has not arrived.
func factoryWait(c *action.Call, row db.CurrentRound, today string) wait {
	w := wait{
		party: PartyFactory, words: "等 " + row.Factory + " 出样", since: row.Round.CreatedAt.Time, due: row.Round.Due,
		steps: []string{"receive_sample_round", "record_sample_feedback"}, page: link.SampleFeedback,
	}
	details := decode[RoundDetails](row.Round.Details)
	switch {
	case details.Sent():
		shipped, _ := time.ParseInLocation(time.DateOnly, details.Shipped, c.Site.Zone)
		w.party = PartyCourier
		w.words = row.Factory + " 的样品已寄出"
		w.since = cmp.Or(shipped, w.since)
	case w.due == "":
		w.role = action.Buyer
		w.words = "等定 " + row.Factory + " 的交期"
		w.steps = slices.Insert(w.steps, 0, "update_sample_round")
	case w.late(today):
		w.role = action.Buyer
		w.words = fmt.Sprintf("%s 逾期 %d 天，等催样", row.Factory, daysSince(c, w.due))
	}
	return w
}

// Sent reports whether the factory has handed the sample to a courier.
func (d RoundDetails) Sent() bool { return d.Shipped != "" || d.Tracking != "" }

func (s standing) approvalWait() wait {
	w := wait{
		party: PartyApprover, words: "等审批",
		steps: []string{"approve_product", "reject_product_for_revision"}, page: link.ApprovalReview,
	}
	for _, decision := range s.Decisions {
		w.since = decision.CreatedAt.Time
	}
	return w
}
