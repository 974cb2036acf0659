package asset_test

import (
	"bytes"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/draw"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
)

// clouds returns a JPEG of soft random shapes, the same for a seed at any width and quality.
func clouds(t *testing.T, seed byte, width, quality int) *bytes.Buffer {
	t.Helper()
	noise, picture := image.NewGray(image.Rect(0, 0, 12, 9)), image.NewGray(image.Rect(0, 0, width, width*3/4))
	_, _ = rand.NewChaCha8([32]byte{seed}).Read(noise.Pix)
	draw.BiLinear.Scale(picture, picture.Rect, noise, noise.Rect, draw.Src, nil)
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: quality}); err != nil {
		t.Fatal(err)
	}
	return &file
}

func TestShrunkenCopyIsALookalikeAndAnotherPictureIsNot(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		s.Work(s.Files.Serve)
		upload := func(actor action.Actor, file *bytes.Buffer) string {
			reply, err := s.Files.Upload(t.Context(), action.Request{Actor: actor}, "a.jpg", file)
			if err != nil {
				t.Fatal(err)
			}
			return reply.Result.ID
		}
		original := upload(s.Owner, clouds(t, 1, 480, 95))
		backendtest.Do(s, s.Owner, inspiration.Create, inspiration.CreateInput{Title: "云", Assets: []string{original}})
		shrunken, other := upload(s.Member, clouds(t, 1, 200, 40)), upload(s.Member, clouds(t, 2, 200, 40))

		var found []asset.Duplicate
		s.Await("a lookalike is found", func() bool {
			var err error
			if found, err = s.Files.Lookalikes(t.Context(), s.Member, []string{other, shrunken}); err != nil {
				t.Fatal(err)
			}
			return len(found) > 0
		})
		if want := (asset.Duplicate{Asset: shrunken, Holder: "I-1", Label: "I-1 云", Similar: true}); len(found) != 1 || found[0] != want {
			t.Errorf("found %+v", found)
		}
		if _, err := s.Files.Lookalikes(t.Context(), s.Buyer, []string{shrunken}); action.Explain(err).Code != action.CodeNotFound {
			t.Errorf("asking about another's upload: %v", err)
		}
	})
}
