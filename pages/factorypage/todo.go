// Package factorypage draws what a factory sees through its guest link, and the studio's preview of it.
package factorypage

import (
	"slices"

	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/factory"
	"github.com/lingxi-zaowu/lingxi/pages"
)

// todo is one thing that is wanted of a factory in this round, known by the answer that does it.
type todo struct {
	kind product.AnswerKind
	done bool
}

var todoWords = map[product.AnswerKind]string{
	product.AnswerPromised: "答复哪天能交样", product.AnswerFixed: "逐条答复修改意见",
	product.AnswerPhotos: "做好后，寄出前发照片", product.AnswerShipped: "寄出后填快递单号",
}

// todosOf lists them in the order of the work. The quote is last, since it may have been given elsewhere.
func todosOf(view factory.GuestView) (todos []todo) {
	answered := func(kind product.AnswerKind) bool {
		return view.Answers.Latest(view.Task, view.Round.Number, kind).ID != 0
	}
	making := view.Round.Status == product.Making
	if making {
		todos = append(todos, todo{product.AnswerPromised, answered(product.AnswerPromised)})
	}
	if len(openRevisions(view)) > 0 {
		todos = append(todos, todo{product.AnswerFixed, unanswered(view) == 0})
	}
	if view.Round.Status != product.Passed {
		todos = append(todos, todo{product.AnswerPhotos, answered(product.AnswerPhotos)})
	}
	if making {
		todos = append(todos, todo{product.AnswerShipped, view.Round.Tracking != ""})
	}
	return append(todos, todo{product.AnswerQuoted, len(view.Quotes) > 0 || answered(product.AnswerQuoted)})
}

// wantedNow returns the first that is not done, or "". A sample that has been photographed needs no date,
// and one that is on its way only the answers to its revisions.
func wantedNow(view factory.GuestView) product.AnswerKind {
	sent := view.Round.Status != product.Making || view.Round.Tracking != ""
	made := view.Answers.Latest(view.Task, view.Round.Number, product.AnswerPhotos).ID != 0
	for _, t := range todosOf(view) {
		overtaken := sent && t.kind != product.AnswerFixed || made && t.kind == product.AnswerPromised
		if !t.done && !overtaken && t.kind != product.AnswerQuoted {
			return t.kind
		}
	}
	return ""
}

func openRevisions(view factory.GuestView) []product.Revision {
	return pages.RevisionsIn(view.Revisions, product.RevisionOpen, product.ReportedFixed)
}

func unanswered(view factory.GuestView) int {
	return len(pages.Filter(openRevisions(view), func(r product.Revision) bool { return !isAnswered(view, r) }))
}

func isAnswered(view factory.GuestView, r product.Revision) bool {
	return slices.ContainsFunc(view.Answers.OfRevision(r.ID), func(a product.FactoryAnswer) bool { return a.Round == view.Round.Number })
}
