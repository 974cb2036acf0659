package pages

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/product"
)

// roundDesk is one round of one task.
type roundDesk struct {
	SampleDesk

	task  product.SampleTask
	round product.Round
}

func (d SampleDesk) inHand() roundDesk {
	task := d.Status.Tasks[d.position()-1]
	return roundDesk{SampleDesk: d, task: task, round: task.Rounds[min(cmp.Or(d.Round, len(task.Rounds)), len(task.Rounds))-1]}
}

// live reports whether the round shown is the one that actions apply to.
func (d roundDesk) live() bool {
	return d.task.Status == product.TaskOpen && d.round.Number == d.task.Current().Number
}

func (d roundDesk) may(name string) bool { return d.live() && d.SampleDesk.may(name) }

func (d roundDesk) undecided() bool { return d.round.DecidedAt.IsZero() }

// outdated reports whether the brief has a version that the round does not hold for.
func (d roundDesk) outdated() bool { return d.round.HoldsFor() != currentBrief(d.Status).Version }

// freshPass returns the pass that the round in hand has, or was opened by, unless that round has since arrived.
func (d roundDesk) freshPass() (product.Round, bool) {
	round := d.round
	if round.Status == product.Making && round.Number > 1 {
		round = d.task.Rounds[round.Number-2]
	}
	submitted := slices.ContainsFunc(d.Status.Approvals, func(a product.Approval) bool {
		return a.Task == d.task.ID && a.Round.Number == round.Number
	})
	return round, round.Status == product.Passed && !round.Superseded && !submitted
}

// formID keeps one factory's drafts apart from another's.
func (d roundDesk) formID(name string) string { return name + "-" + d.task.ID }

func (d roundDesk) raisedIn(round int) []product.Revision {
	return those(d.task.Revisions, func(r product.Revision) bool { return r.Round == round })
}

func (d roundDesk) carried() []product.Revision {
	return those(d.task.Revisions, func(r product.Revision) bool { return r.Round < d.round.Number && !d.settledEarlier(r) })
}

func (d roundDesk) settledEarlier(r product.Revision) bool {
	return r.Status.Settled() && r.JudgedRound < d.round.Number
}

func (d roundDesk) checked(r product.Revision) bool { return r.JudgedRound >= d.round.Number }

func (d roundDesk) unchecked() int { return len(d.carried()) - len(those(d.carried(), d.checked)) }

func (d roundDesk) unsettled() []product.Revision {
	return those(d.task.Revisions, func(r product.Revision) bool { return !r.Status.Settled() })
}

func (d roundDesk) blockers() int {
	return len(those(d.unsettled(), func(r product.Revision) bool { return r.Blocking }))
}

func (d roundDesk) unsent() int {
	return len(those(d.unsettled(), func(r product.Revision) bool { return r.SentAt.IsZero() }))
}

func (d roundDesk) answersIn(round int) []product.FactoryAnswer {
	return those(d.Answers.OfTask(d.task.ID), func(a product.FactoryAnswer) bool { return a.Round == round })
}

// photos is a round's own photos, then those that came with its revisions, then the factory's.
func (d roundDesk) photos(label string, round int) pane {
	if round < 1 {
		return pane{}
	}
	files := d.task.Rounds[round-1].Photos
	for _, r := range d.raisedIn(round) {
		files = slices.Concat(files, r.Photos)
	}
	for _, answer := range d.answersIn(round) {
		files = slices.Concat(files, answer.Files)
	}
	return newPane(label, files, pinsOfRevisions(d.task.Revisions...))
}

func (d roundDesk) ownPhotos() pane {
	return d.photos(fmt.Sprintf("第 %d 轮", d.round.Number), d.round.Number)
}

func (d roundDesk) otherPhotos() []pane {
	return filled(d.photos("上一轮", d.round.Number-1), conceptPane(briefOfVersion(d.Status, d.round.BriefVersion)))
}

func (d roundDesk) parts() []string {
	parts := []string{"头部", "脸", "身体", "手", "脚", "底座", "配件", "包装"}
	for _, r := range d.task.Revisions {
		if r.Part != "" && !slices.Contains(parts, r.Part) {
			parts = slices.Insert(parts, 0, r.Part)
		}
	}
	return parts
}
