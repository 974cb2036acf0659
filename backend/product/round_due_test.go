package product_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
)

func (b bench) moveDue(due string, cause product.Party) {
	b.t.Helper()
	in := product.UpdateRoundInput{ReceiveInput: product.ReceiveInput{TaskInput: b.task}, Due: due, Cause: cause}
	backendtest.Do(b.Studio, b.Owner, product.UpdateRound, in)
}

func (b bench) receiveAfter(days int) {
	b.t.Helper()
	skipDays(b.Studio, days)
	backendtest.Do(b.Studio, b.Owner, product.ReceiveRound, product.ReceiveInput{TaskInput: b.task})
}

func (b bench) pauseFor(days int) {
	b.t.Helper()
	backendtest.Do(b.Studio, b.Owner, product.Hold, product.ReasonInput{Input: b.project})
	skipDays(b.Studio, days)
	backendtest.Do(b.Studio, b.Owner, product.Resume, b.project)
}

// Each story starts on 4 January, with a sample due on the 20th.
func TestAFactoryIsJudgedAgainstItsFirstDateLessTheStudiosDelays(t *testing.T) {
	for name, story := range map[string]struct {
		tell             func(bench)
		onTime, daysLate int
	}{
		"cancelled when late": {daysLate: 3, tell: func(b bench) {
			skipDays(b.Studio, 19)
			backendtest.Do(b.Studio, b.Owner, product.CancelTask, product.CancelTaskInput{TaskInput: b.task})
		}},
		"cancelled in time": {tell: func(b bench) {
			backendtest.Do(b.Studio, b.Owner, product.CancelTask, product.CancelTaskInput{TaskInput: b.task})
		}},
		"paused when late": {daysLate: 3, tell: func(b bench) {
			skipDays(b.Studio, 19)
			backendtest.Do(b.Studio, b.Owner, product.Hold, product.ReasonInput{Input: b.project})
		}},
		"late when a rival was submitted": {daysLate: 3, tell: func(b bench) {
			skipDays(b.Studio, 19)
			order := product.CreateTaskInput{Input: b.project, Factory: "宏达", Due: "2027-02-01"}
			b.task.Task = backendtest.Do(b.Studio, b.Owner, product.CreateTask, order).ID
			b.pass()
			backendtest.Do(b.Studio, b.Owner, product.Submit, product.SubmitInput{TaskInput: b.task})
		}},
		"slipped": {daysLate: 5, tell: func(b bench) {
			b.moveDue("2027-01-25", "")
			b.receiveAfter(21)
		}},
		"moved by the studio": {onTime: 1, tell: func(b bench) {
			b.moveDue("2027-01-25", product.PartyStudio)
			b.receiveAfter(21)
		}},
		"slipped, then moved by the studio": {daysLate: 2, tell: func(b bench) {
			b.moveDue("2027-01-22", product.PartyFactory)
			b.moveDue("2027-01-30", product.PartyStudio)
			b.receiveAfter(26)
		}},
		"moved after a new brief": {onTime: 1, tell: func(b bench) {
			skipDays(b.Studio, 1)
			b.writeBrief(product.BriefSpec{Size: "120 mm"})
			backendtest.Do(b.Studio, b.Owner, product.ConfirmBrief, b.project)
			b.moveDue("2027-01-25", "")
			b.receiveAfter(20)
		}},
		"held up by a pause": {onTime: 1, tell: func(b bench) {
			b.pauseFor(30)
			b.receiveAfter(16)
		}},
		"a pause counts once": {daysLate: 1, tell: func(b bench) {
			b.pauseFor(10)
			b.moveDue("2027-01-30", product.PartyStudio)
			b.receiveAfter(17)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			onBench(t, flow.Sampling, func(t *testing.T, b bench) {
				story.tell(b)
				skipDays(b.Studio, 60)
				got := backendtest.Do(b.Studio, b.Owner, product.GetStatistics, struct{}{}).Factories[0]
				if got.OnTime != story.onTime || got.DaysLate != story.daysLate || got.Late != min(1, story.daysLate) {
					t.Errorf("got %+v, want %d on time and %d days late", got, story.onTime, story.daysLate)
				}
			})
		})
	}
}

func TestAPausePutsOffTheDueDate(t *testing.T) {
	onBench(t, flow.Sampling, func(t *testing.T, b bench) {
		b.pauseFor(30)
		if round := b.status().Tasks[0].Current(); round.Due != "2027-02-19" || round.DaysLate != 0 {
			t.Errorf("after the pause it is due on %s, and %d days late", round.Due, round.DaysLate)
		}
		skipDays(b.Studio, 18)
		b.pauseFor(5)
		board := backendtest.Do(b.Studio, b.Owner, product.GetBoardRow, b.project)
		record := backendtest.Do(b.Studio, b.Owner, product.GetStatistics, struct{}{}).Factories[0]
		if board.DaysLate != 2 || record.DaysLate != 2 {
			t.Errorf("it is %d days late on the board, and %d in the factory's record", board.DaysLate, record.DaysLate)
		}
	})
}
