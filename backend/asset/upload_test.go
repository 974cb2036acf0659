package asset_test

import (
	"bytes"
	"crypto/rand"
	"encoding/binary"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/backend/product/quote"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func uploadBytes(t *testing.T, s *backendtest.Studio, actor action.Actor, name string, content []byte) asset.Asset {
	t.Helper()
	reply, err := s.Files.Upload(t.Context(), action.Request{Actor: actor}, name, bytes.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	return reply.Result
}

// claimingSize returns a PNG whose header says that it is a square of the given side.
func claimingSize(png []byte, side uint32) []byte {
	binary.BigEndian.PutUint32(png[16:], side)
	binary.BigEndian.PutUint32(png[20:], side)
	binary.BigEndian.PutUint32(png[29:], crc32.ChecksumIEEE(png[12:29]))
	return png
}

func TestABadUploadIsRefusedAndLeavesNothingBehind(t *testing.T) {
	storagetest.Each(t, func(t *testing.T, where storage.Config) {
		s := backendtest.Open(t, where, backend.Config{})
		for _, bad := range []struct {
			name    string
			content io.Reader
			code    action.ErrorCode
			words   string
		}{
			{"empty.stl", strings.NewReader(""), action.CodeInvalid, "空文件"},
			{"text.jpg", strings.NewReader("not a picture"), action.CodeInvalid, "已损坏"},
			{"half.png", bytes.NewReader(s.PNG()[:70]), action.CodeInvalid, "已损坏"},
			{"cut.stl", io.MultiReader(io.LimitReader(rand.Reader, 2000), iotest.ErrReader(io.ErrUnexpectedEOF)), action.CodeInvalid, "没有传完"},
		} {
			_, err := s.Files.Upload(t.Context(), action.Request{Actor: s.Member}, bad.name, bad.content)
			if err == nil || action.Explain(err).Code != bad.code || !strings.Contains(action.Explain(err).Message, bad.words) {
				t.Errorf("%s: got %v, want %s with %q", bad.name, err, bad.code, bad.words)
			}
		}
		readOnly := s.Member
		readOnly.Token.ReadOnly = true
		for _, actor := range []action.Actor{{}, action.Everyone(), readOnly} {
			if _, err := s.Files.Upload(t.Context(), action.Request{Actor: actor}, "a.png", bytes.NewReader(s.PNG())); err == nil {
				t.Errorf("%+v uploaded a file", actor)
			}
		}
		err := fs.WalkDir(os.DirFS(filepath.Join(where.Dir, "blobs")), ".", func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				t.Errorf("%s was left behind", path)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	})
}

func TestAnUploadWithNoEndIsCutOff(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	_, err := s.Files.Upload(t.Context(), action.Request{Actor: s.Member}, "endless.stl", endless{})
	if !action.HasCode(err, action.CodeTooLarge) || !strings.Contains(action.Explain(err).Message, "500 MB") {
		t.Errorf("got %v", err)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestAPictureThatCannotBePreviewedIsKeptAsAFileAndTheCauseIsNamed(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	for name, c := range map[string]struct {
		content []byte
		cause   string
	}{
		"vast.png":    {claimingSize(s.PNG(), 11_000), "像素太多（11000×11000）"},
		"heavy.png":   {append(s.PNG(), make([]byte, asset.MaxPictureBytes)...), "超过 50 MB"},
		"print.tif":   {[]byte(printTIFF), "颜色模式"},
		"layers.jpg":  {[]byte("8BPS\x00\x01"), "编码"},
		"drawing.png": {[]byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`), "编码"},
	} {
		reply, err := s.Files.Upload(t.Context(), action.Request{Actor: s.Member}, name, bytes.NewReader(c.content))
		if err != nil || reply.Result.IsPicture() || !strings.Contains(reply.Result.NoPreview, c.cause) {
			t.Fatalf("%s: got %+v (%v)", name, reply.Result, err)
		}
		kept, err := s.Files.Open(t.Context(), s.Member, reply.Result.ID, asset.Original)
		if !bytes.Equal(readAll(t, kept, err), c.content) {
			t.Errorf("%s was not kept as it came", name)
		}
	}
}

// printTIFF is in CMYK, and has a GPS directory whose one value is the position.
const printTIFF = "MM\x00*\x00\x00\x00\x08\x00\x04" +
	"\x01\x00\x00\x04\x00\x00\x00\x01\x00\x00\x00\x08" + "\x01\x01\x00\x04\x00\x00\x00\x01\x00\x00\x00\x08" +
	"\x01\x06\x00\x04\x00\x00\x00\x01\x00\x00\x00\x05" + "\x88\x25\x00\x04\x00\x00\x00\x01\x00\x00\x00\x3e" + "\x00\x00\x00\x00" +
	"\x00\x01" + "\x00\x1c\x00\x07\x00\x00\x00\x12\x00\x00\x00\x50" + "\x00\x00\x00\x00" + position + "INKS"

func readAll(t *testing.T, file *asset.File, err error) []byte {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	content, err := io.ReadAll(file)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestAnUploadIsKnownByItsContentAndKeepsAPlainName(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		content := s.PNG()
		first := uploadBytes(t, s, s.Member, "C:\\照片\\醒狮\u202egpj.dat", content)
		if first.Name != "醒狮gpj.dat" || first.MediaType != "image/png" || first.Width != 48 || !first.IsPicture() {
			t.Errorf("got %+v", first)
		}
		if again, theirs := uploadBytes(t, s, s.Member, "b.png", content), uploadBytes(t, s, s.Buyer, "b.png", content); again.ID != first.ID ||
			theirs.ID == first.ID {
			t.Errorf("the same content became %s, %s and, from a colleague, %s", first.ID, again.ID, theirs.ID)
		}
		clip := uploadBytes(t, s, s.Member, "IMG_1.MOV", []byte("\x00\x00\x00\x10ftypqt  \x00\x00\x00\x00"))
		if clip.MediaType != "video/quicktime" {
			t.Errorf("an iPhone's video is %s", clip.MediaType)
		}
	})
}

func TestAFileIsSeenByThoseWhoSeeWhereItIsAttached(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		open := s.ProjectAt("醒狮", flow.Sampling)
		private := backendtest.Do(s, s.Owner, project.Create, project.CreateInput{Title: "联名", Private: true}).ID
		loose, reference, secret, offer := s.Picture(s.Owner), s.Picture(s.Owner), s.Picture(s.Owner), s.Picture(s.Buyer)
		backendtest.Do(s, s.Owner, asset.AttachReferences, asset.ReferenceInput{To: open, Assets: []string{reference.ID}})
		backendtest.Do(s, s.Owner, asset.AttachReferences, asset.ReferenceInput{To: private, Assets: []string{secret.ID}})
		backendtest.Do(s, s.Buyer, quote.Record, product.QuoteInput{
			Input: product.Input{Project: open}, Factory: "东莞一厂", Assets: []string{offer.ID},
		})
		guest := action.Actor{Name: "东莞一厂", Roles: []action.Role{action.Guest}, Task: "S-1"}
		for file, want := range map[string][]string{
			loose.ID: {"负责人"}, reference.ID: {"负责人", "成员", "审批人", "主管"}, secret.ID: {"负责人", "主管"}, offer.ID: {"审批人", "主管"},
		} {
			var readers []string
			for _, reader := range []action.Actor{s.Owner, s.Member, s.Approver, s.Manager, guest, {}} {
				if opened, err := s.Files.Open(t.Context(), reader, file, asset.Thumbnail); err == nil && opened.Close() == nil {
					readers = append(readers, reader.Name)
				}
			}
			if !slices.Equal(readers, want) {
				t.Errorf("%s is seen by %v, want %v", file, readers, want)
			}
		}
	})
}
