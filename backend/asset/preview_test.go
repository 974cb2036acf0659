package asset_test

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"slices"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func longScreenshot(t *testing.T, s *backendtest.Studio) asset.Asset {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 400, 4000))); err != nil {
		t.Fatal(err)
	}
	return uploadBytes(t, s, s.Owner, "聊天记录.png", file.Bytes())
}

func sizeOf(t *testing.T, file *asset.File, err error) image.Point {
	t.Helper()
	config, err := jpeg.DecodeConfig(bytes.NewReader(readAll(t, file, err)))
	if err != nil {
		t.Fatal(err)
	}
	return image.Pt(config.Width, config.Height)
}

func TestALongScreenshotIsLegibleToAFactoryAndShortEnoughForAModel(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	long := longScreenshot(t, s)
	file, err := s.Files.OpenForGuest(t.Context(), visitingFactory, []asset.Asset{long}, long.ID, asset.Original)
	if got := sizeOf(t, file, err); got != image.Pt(400, 4000) {
		t.Errorf("a factory gets %v", got)
	}
	file, err = s.Files.Open(t.Context(), s.Owner, long.ID, long.ForModels())
	if got := sizeOf(t, file, err); got != image.Pt(180, 1800) {
		t.Errorf("a model gets %v", got)
	}
}

func TestStoredPreviewsAreRenewedAndOtherFilesLeftAlone(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		long := longScreenshot(t, s)
		model := uploadBytes(t, s, s.Owner, "lion.stl", []byte("\x00solid lion"))
		count := func(query string) (n int) {
			err := s.Store.Write(t.Context(), func(tx *storage.Tx) error { return tx.QueryRowContext(t.Context(), query).Scan(&n) })
			if err != nil {
				t.Fatal(err)
			}
			return n
		}
		count("UPDATE assets SET large_hash = small_hash RETURNING 1")
		count("INSERT INTO preview_backlog SELECT hash FROM assets RETURNING 1")

		s.Work(s.Files.Serve)
		storagetest.Await(t, "the backlog was empty", func() bool { return count("SELECT COUNT(*) FROM preview_backlog") == 0 })
		file, err := s.Files.Open(t.Context(), s.Owner, long.ID, asset.Preview)
		if got := sizeOf(t, file, err); got != image.Pt(400, 4000) {
			t.Errorf("the preview is %v", got)
		}
		file, err = s.Files.Open(t.Context(), s.Owner, model.ID, asset.Original)
		if string(readAll(t, file, err)) != "\x00solid lion" || file.MediaType != model.MediaType {
			t.Errorf("the model became %+v", file)
		}
	})
}

// tiled.heic is four colours at 384×256, as a grid of four tiles from heif-enc, as a phone saves a photo.
func TestAPhonesHEICIsTakenAtOnceAndPreviewedByWhoeverLooksFirst(t *testing.T) {
	content, err := os.ReadFile("testdata/tiled.heic")
	if err != nil {
		t.Fatal(err)
	}
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		photo := uploadBytes(t, s, s.Owner, "IMG_0001.HEIC", content)
		jobs, err := s.Store.CountJobs(t.Context())
		deferred := slices.ContainsFunc(jobs, func(c storage.JobCount) bool { return c.Kind == "make_previews" })
		if err != nil || !deferred || !photo.IsPicture() || photo.Width != 384 {
			t.Fatalf("got %+v with the jobs %v: %v", photo, jobs, err)
		}
		for _, variant := range []asset.Variant{asset.Thumbnail, asset.Medium, asset.Preview} {
			file, err := s.Files.Open(t.Context(), s.Owner, photo.ID, variant)
			if size := sizeOf(t, file, err); size != image.Pt(384, 256) {
				t.Errorf("its %s is %v", variant, size)
			}
		}
	})
}
