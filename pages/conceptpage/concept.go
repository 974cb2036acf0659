// Package conceptpage draws the page where concepts are generated, compared and selected.
package conceptpage

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"

	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/pages"
)

// View is the part of a project's concepts that the reader is looking at.
type View struct {
	// Filter narrows the grid of all concepts.
	Filter string
	// Open is the code of a concept shown large, and Beside that of one to compare it with.
	Open, Beside string
	// Draft holds directions or a prompt that wait for the reader, or is nil.
	Draft *draft.Draft
}

// Concepts is where concepts are asked for, marked, compared and chosen.
func Concepts(status product.Status, list product.ConceptList, view View) templ.Component {
	return conceptPage(pageData{ConceptList: list, View: view, status: status})
}

type pageData struct {
	product.ConceptList
	View

	status product.Status
}

func (p pageData) may(name string) bool { return slices.Contains(p.status.Allowed, name) }

// pollEvery is brisk while pictures are coming, and otherwise enough to see colleagues' marks.
func (p pageData) pollEvery() int {
	if slices.ContainsFunc(p.Generations, func(g product.Generation) bool { return g.Status.UnderWay() }) {
		return 2
	}
	return 8
}

func (p pageData) concept(code string) (product.Concept, bool) {
	i := slices.IndexFunc(p.Items, func(c product.Concept) bool { return c.ID == code })
	if i >= 0 {
		return p.Items[i], true
	}
	return product.Concept{}, false
}

func (p pageData) conceptsWhere(fits func(product.Concept) bool) []product.Concept {
	return pages.Filter(p.Items, fits)
}

// ancestors lists what a concept was made from, the oldest first.
func (p pageData) ancestors(c product.Concept) []product.Concept {
	if parent, ok := p.concept(c.Parent); ok {
		return append(p.ancestors(parent), parent)
	}
	return nil
}

func (p pageData) children(of product.Concept) []product.Concept {
	return p.conceptsWhere(func(c product.Concept) bool { return c.Parent == of.ID })
}

// suggestedPrompt is the last one written by hand, or else what the project says of itself.
func (p pageData) suggestedPrompt() string {
	for _, task := range slices.Backward(p.Generations) {
		if task.Parent == "" {
			return task.Prompt
		}
	}
	if p.status.Description == "" {
		return p.status.Title
	}
	return p.status.Title + "，" + p.status.Description
}

type conceptFilter struct {
	name, label string
	fits        func(product.Concept) bool
}

var filters = []conceptFilter{
	{"", "全部", func(product.Concept) bool { return true }},
	{"undecided", "我没标", markedByMe(inspiration.Undecided)},
	{"kept", "我保留", markedByMe(inspiration.Kept)},
	{"liked", "多数保留", func(c product.Concept) bool { return c.Verdict == inspiration.Kept }},
	{"dropped", "我淘汰", markedByMe(inspiration.Dropped)},
}

func markedByMe(verdict inspiration.Verdict) func(product.Concept) bool {
	return func(c product.Concept) bool { return c.Marks.Mine().Verdict == verdict }
}

func (p pageData) filter() conceptFilter {
	return filters[max(0, slices.IndexFunc(filters, func(f conceptFilter) bool { return f.name == p.Filter }))]
}

// conceptBatch is the concepts of one task, or a run of uploads, whose task is zero.
type conceptBatch struct {
	task     product.Generation
	at       time.Time
	concepts []product.Concept
}

// batches returns what the filter lets through, the newest batch first.
func (p pageData) batches() (batches []conceptBatch) {
	filter := p.filter()
	for _, task := range p.Generations {
		own := p.conceptsWhere(func(c product.Concept) bool { return c.Generation == task.ID && filter.fits(c) })
		if len(own) > 0 || filter.name == "" {
			batches = append(batches, conceptBatch{task, task.CreatedAt, own})
		}
	}
	for i, c := range p.Items {
		if c.Generation != "" {
			continue
		}
		if i == 0 || p.Items[i-1].Generation != "" {
			batches = append(batches, conceptBatch{})
		}
		run := &batches[len(batches)-1]
		if filter.fits(c) {
			run.at = c.CreatedAt
			run.concepts = append(run.concepts, c)
		}
	}
	batches = slices.DeleteFunc(batches, func(b conceptBatch) bool { return b.at.IsZero() })
	slices.SortStableFunc(batches, func(a, b conceptBatch) int { return a.at.Compare(b.at) })
	slices.Reverse(batches)
	return batches
}

const (
	conceptsPerPage = 24
	// stripReach is how many concepts the strip shows on each side of the one on show.
	stripReach = 8
	// failureNews is how long a batch that brought nothing stays where a new one would be.
	failureNews = time.Hour
)

// spent reports a batch that ended with no picture, and is no longer news.
func (p pageData) spent(ctx context.Context, b conceptBatch) bool {
	if !b.task.Status.FellShort() || b.task.Made > 0 {
		return false
	}
	overtaken := b.task.ID != p.Generations[len(p.Generations)-1].ID || len(p.Items) > 0 && p.Items[len(p.Items)-1].CreatedAt.After(b.at)
	return overtaken || b.task.Status == product.GenerationCancelled || pages.FrameOf(ctx).Now.Sub(b.at) > failureNews
}

// pageOfBatches cuts the batches to one page of concepts. One that has none yet takes the room of one.
func pageOfBatches(ctx context.Context, all []conceptBatch) (batches []conceptBatch, pager templ.Component) {
	type place struct{ batch, concept int }
	var places []place
	for i, b := range all {
		for j := range max(1, len(b.concepts)) {
			places = append(places, place{i, j})
		}
	}
	places, pager = pages.PageOf(ctx, places, conceptsPerPage)
	for i, at := range places {
		whole := all[at.batch]
		if i == 0 || places[i-1].batch != at.batch {
			batches = append(batches, conceptBatch{task: whole.task, at: whole.at})
		}
		if len(whole.concepts) > 0 {
			last := &batches[len(batches)-1]
			last.concepts = append(last.concepts, whole.concepts[at.concept])
		}
	}
	return batches, pager
}

// near returns the part of the strip that is around c.
func near(strip []product.Concept, c product.Concept) []product.Concept {
	i := slices.IndexFunc(strip, func(other product.Concept) bool { return other.ID == c.ID })
	return strip[max(0, i-stripReach):min(len(strip), i+stripReach+1)]
}

// strip lists the concepts that can take the place of the one on show, by number. That one stays in it when a new
// mark takes it out of the filter, and the one on the other side is left out.
func (p pageData) strip(shown product.Concept) []product.Concept {
	return p.conceptsWhere(func(c product.Concept) bool {
		return c.ID == shown.ID || p.filter().fits(c) && c.ID != p.Open && c.ID != p.Beside
	})
}

// neighbour returns the code of the concept some steps along the strip from c, or "".
func neighbour(strip []product.Concept, c product.Concept, steps int) string {
	i := slices.IndexFunc(strip, func(other product.Concept) bool { return other.ID == c.ID }) + steps
	if i < 0 || i >= len(strip) {
		return ""
	}
	return strip[i].ID
}

// rival is the concept that c is most likely to be compared with, or "".
func (p pageData) rival(c product.Concept) string {
	return cmp.Or(c.Parent, neighbour(p.strip(c), c, 1), neighbour(p.Items, c, -1), neighbour(p.Items, c, 1))
}

func conceptTitle(c product.Concept) string { return "第 " + strconv.Itoa(c.Number) + " 张" }

func chosenInWords(chosen []product.Concept) string {
	words := make([]string, len(chosen))
	for i, c := range chosen {
		words[i] = conceptTitle(c) + "（" + strings.Join(append([]string{c.ID}, c.Figures...), "，") + "）"
	}
	return strings.Join(words, "、")
}

// spoken names a concept for those who cannot see the labels on its picture.
func spoken(c product.Concept) string {
	name := conceptTitle(c)
	if c.AIMade {
		name += "，AI 生成"
	}
	if c.Selected {
		name += "，已选定"
	}
	return name
}

var verdictTones = map[inspiration.Verdict]string{inspiration.Kept: "good", inspiration.Dropped: "bad"}

var generationTones = map[product.GenerationStatus]string{
	product.AwaitingUpload: "warn", product.GenerationQueued: "info", product.GenerationRunning: "info",
	product.GenerationPartial: "warn", product.GenerationFailed: "bad",
}

var imageCounts = []pages.Option{{Value: "1", Label: "1"}, {Value: "2", Label: "2"}, {Value: "4", Label: "4"}, {Value: "8", Label: "8"}}
