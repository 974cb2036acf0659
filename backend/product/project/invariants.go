package project

import (
	"context"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// Breaches returns a line for each project that is in a state that no series of actions leads to.
// It is for an operator whose data was damaged, or edited by hand.
func Breaches(ctx context.Context, runner *action.Runner) (breaches []string, err error) {
	err = runner.View(ctx, action.System(), func(c *action.Call) error {
		rows, err := state.VisibleProjects(c, "")
		if err != nil {
			return err
		}
		for _, row := range slices.Backward(rows) {
			p, err := state.Load(c, row.ID)
			if err != nil {
				return err
			}
			history, err := c.DB.HistorySince(c, p.Code(), 0)
			if err != nil {
				return err
			}
			for _, breach := range []string{breachOfHistory(p, history), breachOfApproval(p)} {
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
func breachOfHistory(p *state.Project, history []db.History) string {
	at := flow.New
	for _, event := range seq.Where(history, func(e db.History) bool { return e.ToStage != "" }) {
		to := flow.Stage(event.ToStage)
		if !slices.ContainsFunc(flow.Actions(), func(name string) bool { return flow.Leads(name, at, to) }) {
			return fmt.Sprintf("its history goes from %q to %q, which no action does", at, to)
		}
		at = to
	}
	if at != p.Stage() {
		return fmt.Sprintf("it is at %q, but its history ends at %q", p.Stage(), at)
	}
	return ""
}

// breachOfApproval checks that a submission is live just while the stage says so, and that it could have been made.
func breachOfApproval(p *state.Project) string {
	live := seq.Where(p.Approvals, func(a db.Approval) bool {
		return a.Status == string(product.Pending) || a.Status == string(product.Approved)
	})
	want, submitted := map[flow.Stage]product.ApprovalStatus{
		flow.Approval: product.Pending, flow.Approved: product.Approved,
	}[p.Stage()]
	switch {
	case !submitted && len(live) == 0:
		return ""
	case !submitted:
		return fmt.Sprintf("it is at %q, but has a submission that is %s", p.Stage(), live[0].Status)
	case len(live) != 1 || live[0].Status != string(want):
		return fmt.Sprintf("it is at %q, but has no submission that is %s", p.Stage(), want)
	}
	round, _ := seq.Last(p.Rounds, func(r db.Round) bool { return r.ID == live[0].RoundID })
	brief, _ := p.CurrentBrief()
	switch {
	case round.Status != string(product.Passed) || !round.Approvable || round.Superseded:
		return "the submitted round is no standing pass that can be signed off"
	case state.BriefOf(round) != brief.ID || !state.Confirmed(brief):
		return "the submitted round does not hold for the current, confirmed brief"
	case len(p.PendingFigures(p.Task(round.TaskID))) > 0:
		return "a figure of the submitted series has not passed"
	case len(p.Task(round.TaskID).Blockers()) > 0:
		return "an open revision blocks the submitted round"
	}
	return breachOfBallot(state.NewBallot(live[0], p.Roster, p.Decisions), want == product.Approved)
}

func breachOfBallot(b state.Ballot, approved bool) string {
	for i, decision := range b.Signed {
		switch {
		case !decision.Approved:
			return "a submission that was rejected is still live"
		case decision.UserID == b.Submitter && !b.AllowSelf:
			return "its submitter signed the submission"
		case decision.Level != int64(i+1) && !b.AllowSkip:
			return fmt.Sprintf("level %d of its approval was skipped", i+1)
		}
	}
	complete := b.Current() == len(b.Levels)
	if complete != approved {
		return fmt.Sprintf("%d of the %d levels of its approval are signed, which does not fit its stage",
			b.Current(), len(b.Levels))
	}
	return ""
}
