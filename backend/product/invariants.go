package product

import (
	"context"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

// Breaches returns a line for each project that is in a state that no series of actions leads to.
// It is for an operator whose data was damaged, or edited by hand.
func Breaches(ctx context.Context, runner *action.Runner) (breaches []string, err error) {
	err = runner.View(ctx, action.System(), func(c *action.Call) error {
		rows, err := visibleProjects(c, "")
		if err != nil {
			return err
		}
		for _, row := range slices.Backward(rows) {
			p := &project{Project: row}
			if err := p.reload(c); err != nil {
				return err
			}
			history, err := c.DB.HistorySince(c, p.Code(), 0)
			if err != nil {
				return err
			}
			for _, breach := range []string{p.breachOfHistory(history), p.breachOfApproval()} {
				if breach != "" {
					breaches = append(breaches, p.Label()+": "+breach)
				}
			}
		}
		return nil
	})
	return breaches, err
}

// breachOfHistory checks that the project came to its stage by the table's moves.
func (p *project) breachOfHistory(history []db.History) string {
	at := flow.New
	for _, event := range where(history, func(e db.History) bool { return e.ToStage != "" }) {
		to := flow.Stage(event.ToStage)
		if !slices.ContainsFunc(flow.Actions(), func(name string) bool { return flow.Leads(name, at, to) }) {
			return fmt.Sprintf("its history goes from %q to %q, which no action does", at, to)
		}
		at = to
	}
	if at != p.stage() {
		return fmt.Sprintf("it is at %q, but its history ends at %q", p.stage(), at)
	}
	return ""
}

// breachOfApproval checks that a submission is live just while the stage says so, and that it could have been made.
func (p *project) breachOfApproval() string {
	live := where(p.approvals, func(a db.Approval) bool { return a.Status == string(Pending) || a.Status == string(Approved) })
	want, submitted := map[flow.Stage]ApprovalStatus{flow.Approval: Pending, flow.Approved: Approved}[p.stage()]
	switch {
	case !submitted && len(live) == 0:
		return ""
	case !submitted:
		return fmt.Sprintf("it is at %q, but has a submission that is %s", p.stage(), live[0].Status)
	case len(live) != 1 || live[0].Status != string(want):
		return fmt.Sprintf("it is at %q, but has no submission that is %s", p.stage(), want)
	}
	round, _ := last(p.rounds, func(r db.Round) bool { return r.ID == live[0].RoundID })
	switch brief, _ := p.currentBrief(); {
	case round.Status != string(Passed) || !round.SignOff || round.Superseded:
		return "the submitted round is no standing pass that can be signed off"
	case briefOf(round) != brief.ID || !confirmed(brief):
		return "the submitted round does not hold for the current, confirmed brief"
	case len(p.task(round.TaskID).blockers()) > 0:
		return "an open revision blocks the submitted round"
	}
	return newBallot(live[0], p.roster, p.decisions).breach(want == Approved)
}

func (b ballot) breach(approved bool) string {
	for i, decision := range b.signed {
		switch {
		case !decision.Approved:
			return "a submission that was rejected is still live"
		case decision.UserID == b.submitter && !b.AllowSelf:
			return "its submitter signed the submission"
		case decision.Level != int64(i+1) && !b.AllowSkip:
			return fmt.Sprintf("level %d of its approval was skipped", i+1)
		}
	}
	if complete := b.current() == len(b.Levels); complete != approved {
		return fmt.Sprintf("%d of the %d levels of its approval are signed, which does not fit its stage", b.current(), len(b.Levels))
	}
	return ""
}
