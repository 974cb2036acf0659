package draft_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func TestACapturedPictureIsFoundByWhatItShows(t *testing.T) {
	withModel(t, func(t *testing.T, s *backendtest.Studio, m *script) {
		m.say("429", `{"description":"一只张嘴的醒狮，高约 8 厘米。","tags":["#绣球","8cm"]}`)
		pictures := []string{s.Picture(s.Member).ID, s.Picture(s.Member).ID}
		captured := backendtest.Do(s, s.Member, inspiration.Create, inspiration.CreateInput{Assets: pictures, Tags: []string{"逛展"}})
		s.Work(func(queue *storage.Queue) { draft.Serve(queue, s.Runner) })
		search := func() []inspiration.Inspiration {
			return backendtest.Do(s, s.Owner, inspiration.Search, inspiration.SearchInput{Query: "张嘴 绣球"}).Items
		}
		s.Await("the picture is described", func() bool { return len(search()) > 0 })
		got := search()[0]
		if got.Description != "一只张嘴的醒狮，高约 （待定）。" || len(got.MachineTags) != 1 || len(got.Tags) != 1 || m.heard()[1].pictures != 2 {
			t.Errorf("got %+v from %d pictures", got, m.heard()[1].pictures)
		}

		m.say("400") // As a model that cannot see answers.
		again := backendtest.Do(s, s.Member, draft.PictureDescription, inspiration.Input{Inspiration: captured.ID})
		if again.Model != "" || len(search()) != 1 {
			t.Errorf("a template replaced the model's description: %+v", again)
		}
		bare := backendtest.Do(s, s.Member, inspiration.Create, inspiration.CreateInput{Title: "貔貅"})
		backendtest.Refused(s, s.Member, draft.PictureDescription, inspiration.Input{Inspiration: bare.ID}, action.CodeRefused)
	})
}
