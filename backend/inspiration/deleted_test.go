package inspiration_test

import (
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/draft"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
)

func TestADeletedInspirationIsOnlyForThoseWhoMayRestoreIt(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		agent := action.Actor{Name: "hermes", Agent: "hermes", Team: true, Roles: []action.Role{action.Member}}
		shared, own, fetched := s.Picture(s.Owner).ID, s.Picture(s.Owner).ID, s.Picture(agent).ID
		capture := inspiration.CreateInput{Title: "醒狮", Assets: []string{shared}}
		in := inspiration.Input{Inspiration: backendtest.Do(s, s.Owner, inspiration.Create, capture).ID}
		project := backendtest.Do(s, s.Member, project.Create, project.CreateInput{Inspirations: []string{in.Inspiration}})
		more := asset.ReferenceInput{To: in.Inspiration, Assets: []string{own, fetched}}
		backendtest.Do(s, s.Owner, asset.AttachReferences, more)
		backendtest.Do(s, s.Owner, inspiration.Delete, in)

		expect := func(reader action.Actor, sees bool) {
			t.Helper()
			opens := func(code string) bool {
				file, err := s.Files.Open(t.Context(), reader, code, asset.Preview)
				return err == nil && file.Close() == nil
			}
			_, getting := backendtest.Try(s, reader, inspiration.Get, in)
			_, listing := backendtest.Try(s, reader, draft.List, draft.ListInput{Of: in.Inspiration})
			found := backendtest.Do(s, reader, inspiration.Search, inspiration.SearchInput{Deleted: true})
			for what, seen := range map[string]bool{
				"it": getting == nil, "its drafts": listing == nil, "it in a search": found.Total+len(found.Items) > 0,
				"its picture": opens(own), "the picture that an agent fetched": opens(fetched),
			} {
				if seen != sees {
					t.Errorf("%s sees %s: %t", reader, what, seen)
				}
			}
			if !opens(shared) {
				t.Errorf("%s cannot open the picture that a project holds too", reader)
			}
		}
		for _, reader := range []action.Actor{s.Owner, s.Designer, s.Manager} {
			expect(reader, true)
		}
		for _, reader := range []action.Actor{s.Member, s.Buyer, action.Everyone()} {
			expect(reader, false)
		}
		backendtest.Do(s, s.Member, draft.Directions, draft.DirectionsInput{Project: project.ID})
		backendtest.Do(s, s.Designer, inspiration.Restore, in)
		backendtest.Do(s, s.Member, inspiration.Get, in)
	})
}
