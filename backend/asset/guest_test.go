package asset_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"image"
	"image/jpeg"
	"io"
	"slices"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const position = "+23.0207+113.7518/"

var visitingFactory = action.Actor{Name: "东莞一厂", Roles: []action.Role{action.Guest}, Task: "S-1"}

func boxed(kind, body string) string {
	return string(binary.BigEndian.AppendUint32(nil, uint32(8+len(body)))) + kind + body
}

// filmed returns a movie of one frame, with the position in its user data and in a track of its own.
func filmed() []byte {
	head := boxed("ftyp", "qt  \x00\x00\x00\x00")
	track := func(handler string, offset int) string {
		chunks := boxed("stco", "\x00\x00\x00\x00\x00\x00\x00\x01"+string(binary.BigEndian.AppendUint32(nil, uint32(len(head)+8+offset))))
		return boxed("trak", boxed("mdia", boxed("hdlr", "\x00\x00\x00\x00mhlr"+handler)+boxed("minf", boxed("stbl", chunks))))
	}
	return []byte(head + boxed("mdat", "FRAME"+position) + boxed("moov", track("vide", 0)+track("meta", 5)+boxed("udta", position)))
}

// stored returns a ZIP of one file, which is not compressed.
func stored(t *testing.T, name string, content []byte) []byte {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	entry, err := w.CreateHeader(&zip.FileHeader{Name: name})
	if err != nil {
		t.Fatal(err)
	}
	_, _ = entry.Write(content) // A buffer takes every write.
	_ = w.Close()
	return archive.Bytes()
}

func TestAGuestGetsNoPositionInAnyFile(t *testing.T) { backendtest.Each(t, testAGuestGetsNoPosition) }

func testAGuestGetsNoPosition(t *testing.T, s *backendtest.Studio) {
	var plain bytes.Buffer
	if err := jpeg.Encode(&plain, image.NewGray(image.Rect(0, 0, 32, 32)), nil); err != nil {
		t.Fatal(err)
	}
	tagged := slices.Concat(plain.Bytes()[:2], []byte{0xFF, 0xE1, 0, byte(2 + len(position))}, []byte(position), plain.Bytes()[2:])
	get := func(name string, content []byte) ([]byte, error) {
		file := uploadBytes(t, s, s.Owner, name, content)
		opened, err := s.Files.OpenForGuest(t.Context(), visitingFactory, []asset.Asset{file}, file.ID, asset.Original)
		if err != nil {
			return nil, err
		}
		defer opened.Close()
		return io.ReadAll(opened)
	}
	for name, file := range map[string]struct{ content, kept []byte }{
		"photo.jpg": {tagged, tagged[:2]}, "turn.mov": {filmed(), []byte("FRAME")}, "model.stl": {[]byte("solid lion"), []byte("solid lion")},
		"print.tif":  {[]byte(printTIFF), []byte("INKS")},
		"design.psd": {[]byte("8BPS\x00\x01" + printTIFF), []byte("INKS")},
		"clips.zip":  {stored(t, "turn.mov", filmed()), []byte("FRAME")},
	} {
		for range 2 { // The second time, the copy is there.
			if got, err := get(name, file.content); err != nil || bytes.Contains(got, []byte(position)) || !bytes.Contains(got, file.kept) {
				t.Errorf("%s reached the guest as %q (%v)", name, got, err)
			}
		}
	}
	for name, content := range map[string]string{
		"cut.mov": string(filmed()[:60]), "turn.webm": "\x1a\x45\xdf\xa3" + position, "shot.CR3": boxed("ftyp", "crx "+position),
		"photos.rar": "Rar!\x1a\x07\x00" + position, "cut.zip": "PK\x03\x04" + position,
	} {
		if got, err := get(name, []byte(content)); err == nil || action.Explain(err).Code != action.CodeRefused {
			t.Errorf("%s reached the guest as %q (%v)", name, got, err)
		}
	}
}

func TestAGuestsUploadsHaveAnEnd(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		file := uploadBytes(t, s, visitingFactory, "quote.pdf", []byte("%PDF-"))
		// Four gigabytes take too long to send.
		err := s.Store.Write(t.Context(), func(tx *storage.Tx) error {
			_, err := tx.ExecContext(t.Context(), "UPDATE assets SET size = $1", int64(4<<30))
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		_, err = s.Files.Upload(t.Context(), action.Request{Actor: visitingFactory}, "more.png", bytes.NewReader(s.PNG()))
		if err == nil || action.Explain(err).Code != action.CodeTooLarge {
			t.Errorf("after %s filled the room: got %v", file.ID, err)
		}
	})
}
