package samplepage

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/product/revision"

	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/pages"
)

// roundView is one round of one task.
type roundView struct {
	View

	task  product.SampleTask
	round product.Round
}

func (d View) inHand() roundView {
	task := d.Status.Tasks[d.position()-1]
	return roundView{View: d, task: task, round: task.Rounds[min(cmp.Or(d.Round, len(task.Rounds)), len(task.Rounds))-1]}
}

// live reports whether the round shown is the one that actions apply to.
func (d roundView) live() bool {
	return d.task.Status == product.TaskOpen && d.round.Number == d.task.Current().Number
}

func (d roundView) may(name string) bool { return d.live() && d.View.may(name) }

func (d roundView) undecided() bool { return d.round.DecidedAt.IsZero() }

// outdated reports whether the brief has a version that the round does not hold for.
func (d roundView) outdated() bool { return d.round.HoldsFor() != pages.CurrentBrief(d.Status).Version }

// freshPass returns the pass that the round in hand has, or was opened by, unless that round has since arrived.
func (d roundView) freshPass() (product.Round, bool) {
	round := d.round
	if round.Status == product.Making && round.Number > 1 {
		round = d.task.Rounds[round.Number-2]
	}
	submitted := slices.ContainsFunc(d.Status.Approvals, func(a product.Approval) bool {
		return a.Task == d.task.ID && a.Round.Number == round.Number
	})
	return round, round.Status == product.Passed && !round.Superseded && !submitted
}

// FormID keeps one factory's drafts apart from another's.
func (d roundView) formID(name string) string { return name + "-" + d.task.ID }

func (d roundView) raisedIn(round int) []product.Revision {
	return pages.Filter(d.task.Revisions, func(r product.Revision) bool { return r.Round == round })
}

func (d roundView) carried() []product.Revision {
	return pages.Filter(d.task.Revisions, func(r product.Revision) bool { return r.Round < d.round.Number && !d.settledEarlier(r) })
}

func (d roundView) settledEarlier(r product.Revision) bool {
	return r.Status.Settled() && r.JudgedRound < d.round.Number
}

func (d roundView) checked(r product.Revision) bool { return r.JudgedRound >= d.round.Number }

// toCheck returns the carried-over revisions that the reader has yet to judge on the sample that has arrived.
func (d roundView) toCheck() []product.Revision {
	if !d.live() || d.round.Status != product.Received {
		return nil
	}
	return pages.Filter(d.carried(), func(r product.Revision) bool {
		return !d.checked(r) && slices.Contains(r.Allowed, revision.Resolve.Name)
	})
}

// listed returns the revisions that the round lists: its own, the newest first, then the carried-over, then the settled.
func (d roundView) listed() []product.Revision {
	raised := d.raisedIn(d.round.Number)
	if d.live() { // What has just been written comes first.
		slices.Reverse(raised)
	}
	return slices.Concat(raised, d.carried(), pages.Filter(d.task.Revisions, d.settledEarlier))
}

// revisionInHand is the one that was asked for, or else the next to check.
func (d roundView) revisionInHand() (product.Revision, bool) {
	asked := pages.Filter(d.listed(), func(r product.Revision) bool { return r.ID == d.Revision })
	candidates := slices.Concat(asked, d.toCheck())
	if len(candidates) == 0 {
		return product.Revision{}, false
	}
	return candidates[0], true
}

func (d roundView) unsettled() []product.Revision {
	return pages.Filter(d.task.Revisions, func(r product.Revision) bool { return !r.Status.Settled() })
}

func (d roundView) blockers() int {
	return len(pages.Filter(d.unsettled(), func(r product.Revision) bool { return r.Blocking }))
}

func (d roundView) unsent() int {
	return len(pages.Filter(d.unsettled(), func(r product.Revision) bool { return r.SentAt.IsZero() }))
}

func (d roundView) answersIn(round int) []product.FactoryAnswer {
	return pages.Filter(d.Answers.OfTask(d.task.ID), func(a product.FactoryAnswer) bool { return a.Round == round })
}

// files is a round's own photos and videos, then those that came with its revisions, then the factory's.
func (d roundView) files(round int) []asset.Asset {
	files := slices.Clone(d.task.Rounds[round-1].Photos)
	for _, r := range d.raisedIn(round) {
		files = append(files, pages.Filter(r.Photos, func(photo asset.Asset) bool { return photo.IsPicture() && !d.cameAfter(round, photo) })...)
	}
	for _, answer := range d.answersIn(round) {
		files = append(files, answer.Files...)
	}
	return files
}

// cameAfter reports a later round's photo, which a revision gets by being pinned on it.
func (d roundView) cameAfter(round int, photo asset.Asset) bool {
	return slices.ContainsFunc(d.task.Rounds[round:], func(later product.Round) bool {
		return slices.ContainsFunc(later.Photos, func(other asset.Asset) bool { return other.ID == photo.ID })
	})
}

func (d roundView) photos(label string, round int) pages.Pane {
	if round < 1 {
		return pages.Pane{}
	}
	return pages.NewPane(label, d.files(round), pages.PinsOfRevisions(d.task.Revisions...))
}

func (d roundView) ownPhotos() pages.Pane {
	return d.photos(fmt.Sprintf("第 %d 轮", d.round.Number), d.round.Number)
}

func (d roundView) otherPhotos() []pages.Pane {
	concept := pages.BriefOfVersion(d.Status, d.round.BriefVersion).Concept
	return pages.FilledPanes(d.photos("上一轮", d.round.Number-1), pages.ConceptPane(concept))
}

func (d roundView) parts() []string {
	parts := []string{"头部", "脸", "身体", "手", "脚", "底座", "配件", "包装"}
	for _, r := range d.task.Revisions {
		if r.Part != "" && !slices.Contains(parts, r.Part) {
			parts = slices.Insert(parts, 0, r.Part)
		}
	}
	return parts
}

// draft is the reader's latest, unless that was for another factory's sample.
func (d roundView) draft() *draft.Draft {
	if d.Draft == nil || slices.ContainsFunc(d.Draft.Items, func(item draft.Item) bool { return item.Input["task"] != d.task.ID }) {
		return nil
	}
	return d.Draft
}

// linkToSend returns the factory's link from the order until the factory first answers.
func (d roundView) linkToSend() (product.GuestLink, bool) {
	if d.Links == nil || d.round.Number > 1 || d.round.Status != product.Making || len(d.Answers.OfTask(d.task.ID)) > 0 {
		return product.GuestLink{}, false
	}
	return d.Links.OfTask(d.task.ID)
}
