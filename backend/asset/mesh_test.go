package asset_test

import (
	"bytes"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/asset/meshtest"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
)

func TestA3DFileIsMeasuredAndDrawnAndItsOriginalKept(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		original := meshtest.Toy(86, 5000)
		sent := s.Upload(s.Owner, "醒狮.STL", original)
		if !sent.Reading || sent.Mesh != nil || sent.PreviewURL != "" {
			t.Errorf("before the job it is %+v", sent)
		}
		s.Work(s.Files.Serve)
		model := s.OnceRead(s.Owner, sent.ID)
		if m := model.Mesh; m.Triangles != 5000 || math.Abs(m.Height()-86) > 0.01 || m.Volume == 0 || !m.UnitAssumed || model.IsPicture() {
			t.Errorf("it measures %+v", m)
		}
		file, err := s.Files.Open(t.Context(), s.Owner, sent.ID, asset.Thumbnail)
		if got := sizeOf(t, file, err); got != image.Pt(400, 400) {
			t.Errorf("its thumbnail is %v", got)
		}
		file, err = s.Files.Open(t.Context(), s.Owner, sent.ID, asset.Light)
		if !bytes.HasPrefix(readAll(t, file, err), []byte("glTF")) {
			t.Error("its light copy is no GLB")
		}
		file, err = s.Files.Open(t.Context(), s.Owner, sent.ID, asset.Original)
		if !bytes.Equal(readAll(t, file, err), original) {
			t.Error("the original has changed")
		}
		backendtest.Refused(s, s.Member, asset.Get, asset.Input{Asset: sent.ID}, action.CodeNotFound)
	})
}

func TestABrokenMeshIsKeptAsAFileAndTheCauseIsNamed(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	if cut := s.Upload(s.Owner, "半个.stl", meshtest.Toy(80, 100)[:900]); cut.Reading || !strings.Contains(cut.NoPreview, "「半个.stl」不完整") {
		t.Errorf("its header shows the fault, and it is %+v", cut)
	}
	if source := s.Upload(s.Owner, "醒狮.ZTL", []byte("ZBrush")); source.Reading || source.NoPreview != "" {
		t.Errorf("a source file is %+v", source)
	}
	s.Work(s.Files.Serve)
	empty := s.OnceRead(s.Owner, s.Upload(s.Owner, "空.obj", []byte("v 1 2 3")).ID)
	file, err := s.Files.Open(t.Context(), s.Owner, empty.ID, asset.Original)
	if !strings.Contains(empty.NoPreview, "没有任何面") || string(readAll(t, file, err)) != "v 1 2 3" {
		t.Errorf("it is %+v", empty)
	}
}

func TestA3DFileOfAnEarlierReleaseIsReadInTheBackground(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	old := s.Upload(s.Owner, "醒狮.stl", meshtest.Toy(80, 100))
	s.Exec("DELETE FROM river_job")
	s.Exec("INSERT INTO preview_backlog SELECT hash FROM assets")
	s.Work(s.Files.Serve)
	if !s.OnceRead(s.Owner, old.ID).IsModel() {
		t.Error("it cannot be viewed")
	}
}
