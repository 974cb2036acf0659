package painter_test

import (
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/imagegen/imagegentest"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/concept"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

// studio has one project, and an image service.
type studio struct {
	*backendtest.Studio

	t       *testing.T
	service *imagegentest.Service
	project product.Input
}

func open(t *testing.T, where storage.Config, provider string) studio {
	service := imagegentest.Start(t, provider)
	s := backendtest.Open(t, where, backend.Config{Images: service.Provider(), PublicURL: "https://lingxi.test"})
	return studio{s, t, service, product.Input{Project: s.ProjectAt("醒狮", flow.Collecting)}}
}

// each runs test on both databases, with the jobs running. The tests mostly wait, so they do it side by side.
func each(t *testing.T, provider string, test func(*testing.T, studio)) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, where storage.Config) {
		t.Parallel()
		s := open(t, where, provider)
		s.RunJobs()
		test(t, s)
	})
}

func (s studio) ask(count int) concept.GenerationInput {
	s.t.Helper()
	in := concept.GenerateInput{Input: s.project, Prompt: "一只醒狮", Count: count}
	return concept.GenerationInput{Generation: backendtest.Do(s.Studio, s.Designer, concept.Generate, in).ID}
}

func (s studio) list() product.ConceptList {
	s.t.Helper()
	return backendtest.Do(s.Studio, s.Designer, concept.List, concept.ListInput{Input: s.project})
}

func (s studio) task(in concept.GenerationInput) product.Generation {
	s.t.Helper()
	for _, task := range s.list().Generations {
		if task.ID == in.Generation {
			return task
		}
	}
	s.t.Fatalf("%s is not listed", in.Generation)
	return product.Generation{}
}

// wantEnd waits for a task to end, and checks how.
func (s studio) wantEnd(in concept.GenerationInput, status product.GenerationStatus, failure string) {
	s.t.Helper()
	storagetest.Await(s.t, "the task ends", func() bool { return !s.task(in).Status.UnderWay() })
	if task := s.task(in); task.Status != status || !strings.Contains(task.Failure, failure) {
		s.t.Fatalf("the task ended as %s with %q, want %s with %q", task.Status, task.Failure, status, failure)
	}
}

// wantTotals checks the project's concepts, the requests that the service got, and the pictures counted as paid.
func (s studio) wantTotals(concepts, requests int, paid int64) {
	s.t.Helper()
	list := s.list()
	if spent := list.Budget.Daily - list.Budget.Left; len(list.Items) != concepts || s.service.Requests() != requests || spent != paid {
		s.t.Errorf("%d concepts, %d requests and %d paid; want %d, %d and %d",
			len(list.Items), s.service.Requests(), spent, concepts, requests, paid)
	}
}

func (s studio) wantTold(actor action.Actor, words string, times int) {
	s.t.Helper()
	var told []string
	for _, item := range backendtest.Do(s.Studio, s.Admin, notice.List, notice.ListInput{}).Items {
		if item.Recipient == actor.Name {
			told = append(told, item.Text)
		}
	}
	if strings.Count(strings.Join(told, "\n"), words) != times {
		s.t.Errorf("%s was told %q, want %q %d times", actor.Name, told, words, times)
	}
}
