// Package samplepage draws the page where samples are ordered, reviewed and passed.
package samplepage

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/route"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/pages"
)

// View is a project's sampling, and which part of it the reader asked for.
type View struct {
	Status   product.Status
	Answers  product.FactoryAnswers
	Settings team.Settings
	// Links is nil for a reader who may not hold them.
	Links     *product.GuestLinks
	Factories product.FactoryList
	// Position counts the tasks from 1. The one after the last is the order form, so an order lands on its own task.
	// Round is a round's number. For either, 0 means the one in hand.
	Position, Round int
	// Revision is the code of the one to take in hand.
	Revision string
	// Draft is feedback that waits for the reader to accept it, or nil.
	Draft *draft.Draft
}

func (d View) may(name string) bool { return slices.Contains(d.Status.Allowed, name) }

func (d View) position() int {
	tasks := d.Status.Tasks
	if d.Position > len(tasks) && d.may(sample.CreateTask.Name) {
		return len(tasks) + 1
	}
	firstOpen := 1 + slices.IndexFunc(tasks, func(t product.SampleTask) bool { return t.Status == product.TaskOpen })
	if d.Position == 0 && firstOpen == 0 && d.may(sample.CreateTask.Name) {
		return len(tasks) + 1
	}
	return max(1, min(cmp.Or(d.Position, firstOpen, len(tasks)), len(tasks)))
}

func (d View) route() route.Route { return d.Settings.Route(d.Status.Kind) }

// nextTypes lists what a task's next round could be.
func (d View) nextTypes(task product.SampleTask) []route.SampleType {
	r := d.route()
	if task.Alongside {
		return r.Orderable()[len(r.SampleTypes):]
	}
	return r.SampleTypes
}

func typeOptions(types []route.SampleType, first ...pages.Option) []pages.Option {
	for _, kind := range types {
		label := kind.Name
		if kind.Approvable {
			label += "（可签样）"
		}
		first = append(first, pages.Option{Value: kind.Name, Label: label})
	}
	return first
}

func fileOptions(files []asset.Asset) []pages.Option {
	options := make([]pages.Option, len(files))
	for i, file := range files {
		options[i] = pages.Option{Value: file.ID, Label: fmt.Sprintf("%d. %s", i+1, file.Name)}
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
	case round.Status == product.Making && round.Sent():
		return "info", "已寄出"
	}
	tones := map[product.RoundStatus]string{product.Making: "info", product.Received: "warn", product.Passed: "good", product.SentBack: "bad"}
	return tones[round.Status], round.Status.Label()
}

func taskState(task product.SampleTask) string {
	_, state := roundState(task.Current())
	ended := map[product.TaskStatus]string{product.TaskClosed: "已结束", product.TaskCancelled: "已取消"}
	return cmp.Or(ended[task.Status], state)
}

func roundDate(ctx context.Context, round product.Round) string {
	if round.ReceivedAt.IsZero() {
		return "交期 " + cmp.Or(pages.Date(ctx, round.Due), "未定")
	}
	return pages.Day(ctx, round.ReceivedAt) + "收样"
}

var dueCauses = []pages.Option{
	{Value: "", Label: "自动判断"}, {Value: string(product.PartyFactory), Label: "工厂，仍按原交期算准时"},
	{Value: string(product.PartyStudio), Label: "我们，不算工厂迟到"},
}

var roundInputs = map[string]pages.Input{
	"shipped": {Type: "date"}, "measured_size": {Hint: "如：高 98 mm"}, "weight": {Hint: "如：85 g"},
}

var revisionInputs = map[string]pages.Input{
	"part":   {Hint: "如：左耳", More: map[string]any{"list": "parts"}},
	"kind":   {Hint: "如：涂装", More: map[string]any{"list": "kinds"}},
	"wanted": {Hint: "如：缩短 2 mm"},
	"cause":  {Hint: "工厂看不到这一项", More: map[string]any{"list": "causes"}},
}
