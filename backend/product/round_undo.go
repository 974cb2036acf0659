package product

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// UndoPass takes back a task's latest pass, with the round that it opened and the receipt that it implied.
var UndoPass = action.DefineOn(action.Spec{
	Name: "undo_sample_pass", Title: "撤销通过", Who: samplers,
	Description: "Undo the latest pass, unless it was submitted or work has begun on the round that it opened.",
}, find, undoPass)

func undoPass(c *action.Call, p *project, in TaskInput) (SampleTask, error) {
	v, err := p.view(c)
	if err != nil {
		return SampleTask{}, err
	}
	answers, err := c.DB.FactoryAnswers(c, p.ID)
	if err != nil {
		return SampleTask{}, err
	}
	history, err := c.DB.HistorySince(c, p.Code(), 0)
	if err != nil {
		return SampleTask{}, err
	}
	traces := traces{view: v, answers: answers, history: history}
	t, err := p.pickTask(c, in, func(t task) bool {
		_, err := traces.passToUndo(t)
		return err == nil
	})
	if err != nil {
		return SampleTask{}, err
	}
	passed, err := traces.passToUndo(t)
	if err != nil {
		return SampleTask{}, err
	}
	again := NextRoundInput{TaskInput: t.input()}
	if t.round.ID != passed.ID {
		again.Type = t.round.SampleType
		again.Due = t.round.Due
		if err := c.DB.MoveDeletedAnswers(c, passed.ID, t.round.ID); err != nil {
			return SampleTask{}, err
		}
		if err := c.DB.DeleteRound(c, t.round.ID); err != nil {
			return SampleTask{}, err
		}
	}
	if err := c.DB.UndoVerdict(c, passed.ID); err != nil {
		return SampleTask{}, err
	}
	if passed.ReceivedAt.Equal(passed.DecidedAt.Time) {
		if err := c.DB.UndoReceipt(c, passed.ID); err != nil {
			return SampleTask{}, err
		}
	}
	if err := c.Reverse("pass_sample_round", again); err != nil {
		return SampleTask{}, err
	}
	t.round = passed
	return p.reportVerdict(c, t, "撤销了%s的通过", t.roundName())
}

// traces is a project with the other records that may have been built on a pass.
type traces struct {
	view

	answers []db.FactoryAnswer
	history []db.History
}

// passToUndo returns the round whose pass was the task's last verdict, or why there is none to undo.
func (tr traces) passToUndo(t task) (db.Round, error) {
	passed, found := last(t.rounds, func(r db.Round) bool { return !undecided(r) })
	// After an undo the pass before it is the latest, and saying it twice must not take that one too.
	verdict, _ := last(tr.history, func(event db.History) bool { return event.Topic == string(t.verdicts()) })
	switch {
	case !found || passed.Status != string(Passed) || verdict.CreatedAt.After(passed.DecidedAt.Time):
		return passed, action.Refused("%s 现在没有可以撤销的通过。", t.code())
	case passed.Superseded || slices.ContainsFunc(tr.approvals, func(a db.Approval) bool { return a.RoundID == passed.ID }):
		return passed, action.Refused("第 %d 轮的通过已经提交过审批或作废，不能撤销。还要再看一版，请再打一轮。", passed.Number)
	case t.round.ID != passed.ID && tr.begun(t):
		return passed, action.Refused("%s已经有了进展，上一轮的通过不能再撤销。要重做，请打回这一轮并选好样品类型。", t.roundName())
	}
	return passed, nil
}

// begun reports whether anything but a due date has been recorded of the task's latest round.
func (tr traces) begun(t task) bool {
	round := t.round
	return !t.beingMade() ||
		decode[RoundDetails](round.Details) != RoundDetails{} ||
		briefOf(round) != round.BriefID ||
		len(tr.files(asset.Rounds.Of(round.ID))) > 0 ||
		slices.ContainsFunc(tr.answers, func(a db.FactoryAnswer) bool { return a.RoundID == round.ID }) ||
		slices.ContainsFunc(tr.revisions, func(r db.Revision) bool {
			return r.TaskID == t.ID && max(r.RaisedRound, r.JudgedRound) == round.Number
		})
}
