package asset_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
)

func TestReferencesAreRemovedByTheirGiverOrTheOwnerAndComeBack(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		to := backendtest.Do(s, s.Owner, project.Create, project.CreateInput{Title: "醒狮"}).ID
		file := asset.ReferenceInput{To: to, Assets: []string{s.Picture(s.Member).ID}}
		link := asset.ReferenceInput{To: to, Links: []string{"https://example.com/a"}}
		if _, err := backendtest.Try(s, s.Buyer, asset.AttachReferences, file); action.Explain(err).Code != action.CodeNotFound {
			t.Errorf("attaching another's unshared upload: %v", err)
		}
		for _, in := range []asset.ReferenceInput{file, link, file} {
			backendtest.Do(s, s.Member, asset.AttachReferences, in)
		}
		for _, in := range []asset.ReferenceInput{file, link} {
			if _, err := backendtest.Try(s, s.Buyer, asset.RemoveReferences, in); action.Explain(err).Code != action.CodeForbidden {
				t.Errorf("a bystander removing %v: %v", in, err)
			}
		}
		if left := backendtest.Do(s, s.Member, asset.RemoveReferences, file); len(left.Assets) != 0 || len(left.Links) != 1 {
			t.Errorf("after removing the file: %+v", left)
		}
		backendtest.Do(s, s.Owner, asset.RemoveReferences, link)
		if back := backendtest.Do(s, s.Member, asset.AttachReferences, file); len(back.Assets) != 1 || len(back.Links) != 0 {
			t.Errorf("after attaching it again: %+v", back)
		}
	})
}

func TestDuplicatesNameOnlyWhatTheReaderMaySee(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		picture := s.PNG()
		upload := func(actor action.Actor, content []byte) []string {
			reply, err := s.Files.Upload(t.Context(), action.Request{Actor: actor}, "a.png", bytes.NewReader(content))
			if err != nil {
				t.Fatal(err)
			}
			return []string{reply.Result.ID}
		}
		original := upload(s.Owner, picture)
		secret := backendtest.Do(s, s.Owner, project.Create, project.CreateInput{Title: "保密", Private: true}).ID
		backendtest.Do(s, s.Owner, asset.AttachReferences, asset.ReferenceInput{To: secret, Assets: original})
		samePixels := append(slices.Clone(picture), "trailer"...)
		expect := func(actor action.Actor, want ...string) {
			t.Helper()
			var got []string
			for _, d := range backendtest.Do(s, actor, asset.FindDuplicates, asset.DuplicatesInput{Assets: upload(actor, samePixels)}).Items {
				got = append(got, d.Holder)
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s is warned of %v, want %v", actor.Name, got, want)
			}
		}
		expect(s.Member)
		expect(s.Manager, secret)

		kept := backendtest.Do(s, s.Owner, inspiration.Create, inspiration.CreateInput{Assets: original}).ID
		expect(s.Member, kept)
		backendtest.Do(s, s.Owner, inspiration.Delete, inspiration.Input{Inspiration: kept})
		expect(s.Member)
	})
}
