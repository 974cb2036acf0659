package position_test

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/png"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/position"
)

// latitude stands where a position's three fractions do.
const latitude = "twenty-two degrees north"

// exif is a block with an artist, and a GPS directory with a latitude.
const exif = "MM\x00*\x00\x00\x00\x08" +
	"\x00\x02" + "\x01\x3b\x00\x02\x00\x00\x00\x04Lin\x00" + "\x88\x25\x00\x04\x00\x00\x00\x01\x00\x00\x00\x26" + "\x00\x00\x00\x00" +
	"\x00\x01" + "\x00\x02\x00\x05\x00\x00\x00\x03\x00\x00\x00\x38" + "\x00\x00\x00\x00" + latitude

// blanked is exif with an empty GPS directory.
var blanked = exif[:0x26] + strings.Repeat("\x00", len(exif)-0x26)

func photo(metadata string) string {
	return "\xff\xd8\xff\xe1\x00\x58Exif\x00\x00" + metadata + "PIXELS\xff\xd9"
}

func remove(t *testing.T, name, content string) (string, error) {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "file"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if _, err := file.WriteString(content); err != nil {
		t.Fatal(err)
	}
	changed, refusal := position.Remove(file, name)
	cleaned, err := os.ReadFile(file.Name())
	if err != nil {
		t.Fatal(err)
	}
	if refusal == nil && changed == (string(cleaned) == content) {
		t.Errorf("%s: changed is %v", name, changed)
	}
	if left, _ := os.ReadDir(filepath.Dir(file.Name())); len(left) != 1 {
		t.Errorf("%s left %v behind", name, left)
	}
	return string(cleaned), refusal
}

// zipped packs pairs of a name and its content.
func zipped(t *testing.T, flags uint16, entries ...string) string {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for i := 0; i < len(entries); i += 2 {
		entry, err := w.CreateHeader(&zip.FileHeader{Name: entries[i], Method: zip.Deflate, Flags: flags})
		if err != nil {
			t.Fatal(err)
		}
		_, _ = entry.Write([]byte(entries[i+1])) // A buffer takes every write.
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func unzipped(t *testing.T, archive, name string) string {
	t.Helper()
	r, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	if err != nil {
		t.Fatal(err)
	}
	content, err := fs.ReadFile(r, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestAPositionIsBlankedWhereverItLiesAndNothingElseChanges(t *testing.T) {
	svg := func(photo string) string {
		text := base64.StdEncoding.EncodeToString([]byte(photo))
		return `<svg><image href="data:image/jpeg;base64,` + text[:76] + "&#10;\n" + text[76:] + `"/></svg>`
	}
	xmp := func(north, east string) string {
		return `<rdf:Description exif:GPSLatitude="` + north + `"><exif:GPSLongitude>` + east + "</exif:GPSLongitude>\n<dc:title>12"
	}
	padding := strings.Repeat("-", 64<<10-2)
	for name, c := range map[string]struct{ file, want string }{
		"design.psd":   {"8BPS8BIM\x04\x22" + exif + "LAYERS", "8BPS8BIM\x04\x22" + blanked + "LAYERS"},
		"print.tif":    {exif + "INKS", blanked + "INKS"},
		"sheet.pdf":    {"%PDF-" + photo(exif) + photo(exif), "%PDF-" + photo(blanked) + photo(blanked)},
		"two-reads.ai": {padding + exif, padding + blanked},
		"drawing.svg":  {svg(photo(exif)), svg(photo(blanked))},
		"label.eps":    {xmp("22,32.5N", "114,3.4E"), xmp("        ", "        ")},
		"motion.jpg":   {photo("\xa9xyz\x00\x0c\x15\xc7+22.5+114.0/"), photo("\xa9xyz\x00\x0c\x15\xc7           /")},
	} {
		if got, err := remove(t, name, c.file); err != nil || got != c.want {
			t.Errorf("%s became %.200q (%v)", name, got, err)
		}
	}
}

func TestAPNGLosesItsPackedMetadataAndStillOpens(t *testing.T) {
	var plain bytes.Buffer
	if err := png.Encode(&plain, image.NewGray(image.Rect(0, 0, 4, 4))); err != nil {
		t.Fatal(err)
	}
	chunk := func(body string) string {
		size := binary.BigEndian.AppendUint32(nil, uint32(len(body)-4))
		return string(binary.BigEndian.AppendUint32(append(size, body...), crc32.ChecksumIEEE([]byte(body))))
	}
	const afterHeader = 33
	metadata := chunk("eXIf"+exif) + chunk("zTXtRaw profile type exif\x00\x00"+latitude) +
		chunk("iTXtXML:com.adobe.xmp\x00\x00\x00\x00\x00<dc:title>lion</dc:title>")
	got, err := remove(t, "huge.png", plain.String()[:afterHeader]+metadata+plain.String()[afterHeader:])
	if err != nil || strings.Contains(got, latitude) || !strings.Contains(got, "lion") {
		t.Errorf("got %q (%v)", got, err)
	}
	if _, err := png.Decode(strings.NewReader(got)); err != nil {
		t.Error(err)
	}
}

func TestAnArchiveIsCleanedEntryByEntry(t *testing.T) {
	document := zipped(t, 0, "word/media/1.jpg", photo(exif))
	got, err := remove(t, "交付.zip", zipped(t, 0,
		"模型/", "", "模型/醒狮.stl", "solid lion", "照片.jpg", photo(exif), "说明.docx", document, "__MACOSX/._a.mov", "notes"))
	if err != nil {
		t.Fatal(err)
	}
	if unzipped(t, got, "模型/醒狮.stl") != "solid lion" || unzipped(t, got, "照片.jpg") != photo(blanked) ||
		unzipped(t, unzipped(t, got, "说明.docx"), "word/media/1.jpg") != photo(blanked) {
		t.Errorf("got %q", got)
	}
}

func TestAFileWithNoPositionStaysAsItIs(t *testing.T) {
	noise := make([]byte, 1<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise) // It never fails.
	for i := 0; i < len(noise)-8; i += 4096 {
		copy(noise[i:], "II*\x00\x08\x00\x00\x00")
	}
	for name, content := range map[string]string{
		"lion.stl":   string(noise),
		"lion.3mf":   zipped(t, 0, "3D/model.model", "<model/>"),
		"circle.tif": "MM\x00*\x00\x00\x00\x08\x00\x01\x01\x3b\x00\x02\x00\x00\x00\x04Lin\x00\x00\x00\x00\x08",
	} {
		if got, err := remove(t, name, content); err != nil || got != content {
			t.Errorf("%s changed (%v)", name, err)
		}
	}
}

func TestWhatCannotBeLookedIntoIsRefused(t *testing.T) {
	deep := "solid lion"
	for range 4 {
		deep = zipped(t, 0, "inner.zip", deep)
	}
	for name, content := range map[string]string{
		"photos.rar":  "Rar!\x1a\x07\x01\x00",
		"renamed.dat": "7z\xbc\xaf\x27\x1c",
		"locked.zip":  zipped(t, 1, "photo.jpg", photo(exif)),
		"cut.zip":     zipped(t, 0, "photo.jpg", photo(exif))[:60],
		"video.zip":   zipped(t, 0, "turn.webm", "\x1a\x45\xdf\xa3"),
		"raw.zip":     zipped(t, 0, "shot.NEF", exif),
		"deep.zip":    deep,
	} {
		if _, err := remove(t, name, content); !errors.Is(err, position.ErrOpaque) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}
