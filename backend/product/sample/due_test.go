package sample_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/board"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/producttest"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
)

func moveDue(b producttest.Bench, due string, cause product.Party) {
	b.T.Helper()
	in := sample.UpdateInput{ReceiveInput: sample.ReceiveInput{TaskInput: b.Task}, Due: due, Cause: cause}
	backendtest.Do(b.Studio, b.Owner, sample.Update, in)
}

func receiveAfter(b producttest.Bench, days int) {
	b.T.Helper()
	producttest.SkipDays(b.Studio, days)
	backendtest.Do(b.Studio, b.Owner, sample.Receive, sample.ReceiveInput{TaskInput: b.Task})
}

func pauseFor(b producttest.Bench, days int) {
	b.T.Helper()
	backendtest.Do(b.Studio, b.Owner, project.Hold, product.ReasonInput{Input: b.Project})
	producttest.SkipDays(b.Studio, days)
	backendtest.Do(b.Studio, b.Owner, project.Resume, b.Project)
}

// Each story starts on 4 January, with a sample due on the 20th.
func TestAFactoryIsJudgedAgainstItsFirstDateLessTheStudiosDelays(t *testing.T) {
	for name, story := range map[string]struct {
		tell             func(producttest.Bench)
		onTime, daysLate int
	}{
		"cancelled when late": {daysLate: 3, tell: func(b producttest.Bench) {
			producttest.SkipDays(b.Studio, 19)
			backendtest.Do(b.Studio, b.Owner, sample.CancelTask, sample.CancelTaskInput{TaskInput: b.Task})
		}},
		"cancelled in time": {tell: func(b producttest.Bench) {
			backendtest.Do(b.Studio, b.Owner, sample.CancelTask, sample.CancelTaskInput{TaskInput: b.Task})
		}},
		"paused when late": {daysLate: 3, tell: func(b producttest.Bench) {
			producttest.SkipDays(b.Studio, 19)
			backendtest.Do(b.Studio, b.Owner, project.Hold, product.ReasonInput{Input: b.Project})
		}},
		"late when a rival was submitted": {daysLate: 3, tell: func(b producttest.Bench) {
			producttest.SkipDays(b.Studio, 19)
			order := sample.CreateTaskInput{Input: b.Project, Factory: "宏达", Due: "2027-02-01"}
			b.Task.Task = backendtest.Do(b.Studio, b.Owner, sample.CreateTask, order).ID
			b.Pass()
			backendtest.Do(b.Studio, b.Owner, approval.Submit, approval.SubmitInput{TaskInput: b.Task})
		}},
		"slipped": {daysLate: 5, tell: func(b producttest.Bench) {
			moveDue(b, "2027-01-25", "")
			receiveAfter(b, 21)
		}},
		"moved by the studio": {onTime: 1, tell: func(b producttest.Bench) {
			moveDue(b, "2027-01-25", product.PartyStudio)
			receiveAfter(b, 21)
		}},
		"slipped, then moved by the studio": {daysLate: 2, tell: func(b producttest.Bench) {
			moveDue(b, "2027-01-22", product.PartyFactory)
			moveDue(b, "2027-01-30", product.PartyStudio)
			receiveAfter(b, 26)
		}},
		"moved after a new brief": {onTime: 1, tell: func(b producttest.Bench) {
			producttest.SkipDays(b.Studio, 1)
			b.WriteBrief(product.BriefSpec{Size: "120 mm"})
			backendtest.Do(b.Studio, b.Owner, brief.Confirm, b.Project)
			moveDue(b, "2027-01-25", "")
			receiveAfter(b, 20)
		}},
		"held up by a pause": {onTime: 1, tell: func(b producttest.Bench) {
			pauseFor(b, 30)
			receiveAfter(b, 16)
		}},
		"a pause counts once": {daysLate: 1, tell: func(b producttest.Bench) {
			pauseFor(b, 10)
			moveDue(b, "2027-01-30", product.PartyStudio)
			receiveAfter(b, 17)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
				story.tell(b)
				producttest.SkipDays(b.Studio, 60)
				got := backendtest.Do(b.Studio, b.Owner, board.GetStatistics, struct{}{}).Factories[0]
				if got.OnTime != story.onTime || got.DaysLate != story.daysLate || got.Late != min(1, story.daysLate) {
					t.Errorf("got %+v, want %d on time and %d days late", got, story.onTime, story.daysLate)
				}
			})
		})
	}
}

func TestAPausePutsOffTheDueDate(t *testing.T) {
	producttest.Each(t, flow.Sampling, func(t *testing.T, b producttest.Bench) {
		pauseFor(b, 30)
		if round := b.Shown().Tasks[0].Current(); round.Due != "2027-02-19" || round.DaysLate != 0 {
			t.Errorf("after the pause it is due on %s, and %d days late", round.Due, round.DaysLate)
		}
		producttest.SkipDays(b.Studio, 18)
		pauseFor(b, 5)
		listed := backendtest.Do(b.Studio, b.Owner, board.GetRow, b.Project)
		record := backendtest.Do(b.Studio, b.Owner, board.GetStatistics, struct{}{}).Factories[0]
		if listed.DaysLate != 2 || record.DaysLate != 2 {
			t.Errorf("it is %d days late on the board, and %d in the factory's record", listed.DaysLate, record.DaysLate)
		}
	})
}
