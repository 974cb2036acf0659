package pages

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// SampleDesk is a project's sampling, and which part of it the reader asked for.
type SampleDesk struct {
	Status    product.Status
	Answers   product.FactoryAnswers
	Settings  team.Settings
	Factories product.FactoryList
	// Position counts the tasks from 1. The one after the last is the order form, so an order lands on its own task.
	// Round is a round's number. For either, 0 means the one in hand.
	Position, Round int
	// Draft is feedback that waits for the reader to accept it, or nil.
	Draft *draft.Draft
}

func (d SampleDesk) may(name string) bool { return slices.Contains(d.Status.Allowed, name) }

func (d SampleDesk) position() int {
	tasks := d.Status.Tasks
	if d.Position > len(tasks) && d.may("create_sample_task") {
		return len(tasks) + 1
	}
	firstOpen := 1 + slices.IndexFunc(tasks, func(t product.SampleTask) bool { return t.Status == product.TaskOpen })
	if d.Position == 0 && firstOpen == 0 && d.may("create_sample_task") {
		return len(tasks) + 1
	}
	return max(1, min(cmp.Or(d.Position, firstOpen, len(tasks)), len(tasks)))
}

func (d SampleDesk) typeOptions(first ...option) []option {
	for _, kind := range d.Settings.SampleTypes {
		label := kind.Name
		if kind.SignOff {
			label += "（可签样）"
		}
		first = append(first, option{kind.Name, label})
	}
	return first
}

func (d SampleDesk) usualType() string {
	return d.Settings.SampleTypes[len(d.Settings.SampleTypes)-1].Name
}

func (d SampleDesk) factoryNames() []string {
	names := make([]string, len(d.Factories.Items))
	for i, factory := range d.Factories.Items {
		names[i] = factory.Name
	}
	return names
}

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

func fileOptions(files []asset.Asset) []option {
	options := make([]option, len(files))
	for i, file := range files {
		options[i] = option{file.ID, fmt.Sprintf("%d. %s", i+1, file.Name)}
	}
	return options
}

// roundState returns the tone and the words of a round's badge.
func roundState(round product.Round) (tone, words string) {
	switch {
	case round.Superseded:
		return "", "已作废"
	case round.DaysLate > 0:
		return "bad", fmt.Sprintf("逾期 %d 天", round.DaysLate)
	case round.Status == product.Making && round.Shipped+round.Tracking != "":
		return "info", "已寄出"
	}
	tones := map[product.RoundStatus]string{product.Making: "info", product.Received: "warn", product.Passed: "good", product.SentBack: "bad"}
	return tones[round.Status], round.Status.Label()
}

func taskTabLabel(task product.SampleTask) string {
	_, state := roundState(task.Current())
	ended := map[product.TaskStatus]string{product.TaskClosed: "已结束", product.TaskCancelled: "已取消"}
	return joinWithDots(task.Factory.Name, cmp.Or(ended[task.Status], state))
}

func roundSummary(ctx context.Context, round product.Round) string {
	when := "交期 " + cmp.Or(date(ctx, round.Due), "未定")
	if !round.ReceivedAt.IsZero() {
		when = day(ctx, round.ReceivedAt) + "收样"
	}
	return joinWithDots(when, fmt.Sprintf("按需求单 v%d", round.BriefVersion))
}

var roundInputs = map[string]input{
	"shipped": {Type: "date"}, "measured_size": {Hint: "如：高 98 mm"}, "weight": {Hint: "如：85 g"},
}

var revisionInputs = map[string]input{
	"part":   {Hint: "如：左耳", More: map[string]any{"list": "parts"}},
	"kind":   {Hint: "如：涂装", More: map[string]any{"list": "kinds"}},
	"wanted": {Hint: "如：缩短 2 mm"},
	"cause":  {Hint: "工厂看不到这一项", More: map[string]any{"list": "causes"}},
}
