package showcase

import (
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/approval"
	"github.com/lingxi-zaowu/lingxi/backend/product/brief"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/payment"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/backend/product/sample"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/script"
)

// work is one product, with the steps that most of them share. Its project is known once its first step has run.
type work struct {
	*studio
	product.Input

	concepts []string
}

func (w *work) task() product.TaskInput { return product.TaskInput{Project: w.Project} }

// start captures an inspiration, and makes a project of it.
func (s *studio) start(day int, in project.CreateInput, note string, look picture, tags ...string) *work {
	w := &work{studio: s}
	s.on(day, func() {
		found := script.Do(s.designer, inspiration.Create, inspiration.CreateInput{
			Title: in.Title, Note: note, Tags: tags, Assets: upload(s.designer, look),
		})
		in.Inspirations = []string{found.ID}
		in.Description = "示例产品。" + note
		w.Project = script.Do(s.designer, project.Create, in).ID
	})
	return w
}

func (w *work) addConcepts(day int, pictures ...picture) {
	w.on(day, func() {
		in := concept.AddInput{Input: w.Input, Assets: upload(w.designer, pictures...), AIMade: new(false)}
		for _, added := range script.Do(w.designer, concept.Add, in).Items {
			w.concepts = append(w.concepts, added.ID)
		}
	})
}

// settle selects the first concept, and confirms a brief.
func (w *work) settle(day int, spec product.BriefSpec) {
	w.on(day, func() {
		script.Do(w.designer, concept.Select, concept.SelectInput{Input: concept.Input{Concept: w.concepts[0]}})
	})
	w.brief(day+2, spec)
}

func (w *work) brief(day int, spec product.BriefSpec) {
	w.on(day, func() {
		script.Do(w.designer, brief.Write, brief.WriteInput{Input: w.Input, BriefSpec: spec})
		script.Do(w.designer, brief.Confirm, w.Input)
	})
}

func (w *work) quote(day int, maker string, prices product.Prices, terms product.QuoteTerms) {
	w.on(day, func() {
		script.Do(w.buyer, quote.Record, product.QuoteInput{Input: w.Input, Factory: maker, Prices: prices, QuoteTerms: terms})
	})
}

func (w *work) order(day int, maker string, due int) {
	w.on(day, func() {
		script.Do(w.buyer, sample.CreateTask, sample.CreateTaskInput{Input: w.Input, Factory: maker, Due: w.date(due), Type: "产前样"})
	})
}

// receive returns the ids of the photos, which are known once the step has run.
func (w *work) receive(day int, size string, photos ...picture) []string {
	ids := make([]string, len(photos))
	w.on(day, func() {
		copy(ids, upload(w.buyer, photos...))
		script.Do(w.buyer, sample.Receive, sample.ReceiveInput{
			TaskInput: w.task(), RoundDetails: product.RoundDetails{MeasuredSize: size}, Assets: ids,
		})
	})
	return ids
}

func (w *work) submit(day int, note string) {
	w.on(day-1, func() { script.Do(w.buyer, sample.Pass, sample.NextRoundInput{TaskInput: w.task()}) })
	w.on(day, func() {
		script.Do(w.designer, approval.Submit, approval.SubmitInput{TaskInput: w.task(), Note: note})
	})
}

func (w *work) pay(day int, in payment.RecordInput) {
	w.on(day, func() {
		in.Input = w.Input
		script.Do(w.buyer, payment.Record, in)
	})
}
