package sample

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
)

// UndoPassInput names a task, and may name figures that passed in its latest round.
type UndoPassInput struct {
	product.TaskInput

	Figures []string `json:"figures,omitempty" label:"哪几款" jsonschema:"In a series, the figures, by name or code. By default, those that passed last."`
}

// UndoPass takes back a task's latest pass, with the round that it opened and the arrival that it implied.
var UndoPass = action.DefineOn(action.Spec{
	Name: flow.UndoSamplePass, Title: "撤销通过", Who: state.Samplers,
	Description: "Undo the latest pass, unless it was submitted or work has begun on the round that it opened.",
}, state.Find, undoPass)

func undoPass(c *action.Call, p *state.Project, in UndoPassInput) (product.SampleTask, error) {
	v, err := p.View(c)
	if err != nil {
		return product.SampleTask{}, err
	}
	answers, err := c.DB.FactoryAnswers(c, p.ID)
	if err != nil {
		return product.SampleTask{}, err
	}
	history, err := c.DB.HistorySince(c, p.Code(), 0)
	if err != nil {
		return product.SampleTask{}, err
	}
	traces := traces{View: v, answers: answers, history: history, named: len(in.Figures) > 0}
	t, err := p.PickTask(c, in.TaskInput, func(t state.Task) bool {
		_, err := traces.passToUndo(t)
		return err == nil
	})
	if err != nil {
		return product.SampleTask{}, err
	}
	passed, err := traces.passToUndo(t)
	if err != nil {
		return product.SampleTask{}, err
	}
	figures, err := figuresToUndo(p, passed, in.Figures)
	if err != nil {
		return product.SampleTask{}, err
	}
	again := NextRoundInput{TaskInput: t.Input(), Figures: seq.Map(figures, state.FigureCode)}
	if t.Round.ID != passed.ID {
		again.Type = t.Round.SampleType
		again.Due = t.Round.Due
		if err := c.DB.MoveDeletedAnswers(c, passed.ID, t.Round.ID); err != nil {
			return product.SampleTask{}, err
		}
		if err := c.DB.DeleteRound(c, t.Round.ID); err != nil {
			return product.SampleTask{}, err
		}
	}
	if err := reopen(c, passed, figures); err != nil {
		return product.SampleTask{}, err
	}
	if err := c.Reverse(flow.PassSampleRound, again); err != nil {
		return product.SampleTask{}, err
	}
	t.Round = passed
	return reportVerdict(c, p, t, "撤销了%s%s的通过", t.RoundName(), state.Because(state.FigureNames(figures)))
}

// reopen puts a round and some of its figures back under review. An arrival that only the pass implied goes too.
func reopen(c *action.Call, round db.Round, figures []db.Figure) error {
	passes := state.Decode[state.Passes](round.Passes)
	left := passes.Without(figures)
	if err := left.Save(c, round); err != nil {
		return err
	}
	if err := c.DB.UndoVerdict(c, round.ID); err != nil {
		return err
	}
	implied := round.ReceivedAt.Equal(round.DecidedAt.Time) || round.ReceivedAt.UnixMilli() == passes.Latest().At.UnixMilli()
	if !implied || left.Latest().Round == round.Number {
		return nil
	}
	return c.DB.UndoArrival(c, round.ID)
}

// traces is a project with the other records that may have been built on a pass.
type traces struct {
	state.View

	answers []db.FactoryAnswer
	history []db.History
	// named says that figures were named, so that the request cannot reach an earlier pass by being said twice.
	named bool
}

// passToUndo returns the round whose pass was the task's last verdict, or why there is none to undo.
func (tr traces) passToUndo(t state.Task) (db.Round, error) {
	passed, found := seq.Last(t.Rounds, func(r db.Round) bool { return !state.Undecided(r) })
	// After an undo the pass before it is the latest, and saying it twice must not take that one too.
	verdict, _ := seq.Last(tr.history, func(event db.History) bool { return event.Topic == string(t.VerdictTopic()) })
	switch {
	case t.UnderReview() && t.Passes().Latest().Round == t.Round.Number && (tr.named || verdict.Action != flow.UndoSamplePass):
		return t.Round, nil
	case !found || passed.Status != string(product.Passed) || verdict.CreatedAt.After(passed.DecidedAt.Time):
		return passed, action.Refused("%s 现在没有可以撤销的通过。", t.Code())
	case passed.Superseded ||
		slices.ContainsFunc(tr.Approvals, func(a db.Approval) bool { return a.RoundID == passed.ID }):
		return passed, action.Refused("第 %d 轮的通过已经提交过审批或作废，不能撤销。还要再看一版，请再打一轮。", passed.Number)
	case t.Round.ID != passed.ID && tr.begun(t):
		return passed, action.Refused("%s已经有了进展，上一轮的通过不能再撤销。要重做，请打回这一轮并选好样品类型。", t.RoundName())
	}
	return passed, nil
}

// begun reports whether anything but a due date has been recorded of the task's latest round.
func (tr traces) begun(t state.Task) bool {
	round := t.Round
	return !t.BeingMade() ||
		state.Decode[product.RoundDetails](round.Details) != product.RoundDetails{} ||
		state.BriefOf(round) != round.BriefID ||
		len(tr.Files(asset.Rounds.Of(round.ID))) > 0 ||
		slices.ContainsFunc(tr.answers, func(a db.FactoryAnswer) bool { return a.RoundID == round.ID }) ||
		slices.ContainsFunc(tr.Revisions, func(r db.Revision) bool {
			return r.TaskID == t.ID && max(r.RaisedRound, r.JudgedRound) == round.Number
		})
}
