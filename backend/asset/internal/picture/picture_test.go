package picture_test

import (
	"bytes"
	"errors"
	"io"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/picture"
)

func TestBadFilesAreRefusedWithTheirReason(t *testing.T) {
	for name, c := range map[string]struct {
		file string
		want error
	}{
		"empty":            {"", picture.ErrNotPicture},
		"text":             {"BMW 联名款的打样说明", picture.ErrNotPicture},
		"svg":              {`<svg xmlns="http://www.w3.org/2000/svg"/>`, picture.ErrNotPicture},
		"pdf":              {"%PDF-1.7\n", picture.ErrNotPicture},
		"video":            {"\x00\x00\x00\x14ftypisom\x00\x00\x00\x00mp41", picture.ErrNotPicture},
		"avif":             {"\x00\x00\x00\x14ftypmif1\x00\x00\x00\x00avif", picture.ErrNotPicture},
		"jpeg signature":   {"\xff\xd8\xff\xe0", picture.ErrBroken},
		"png signature":    {"\x89PNG\r\n\x1a\n", picture.ErrBroken},
		"webp signature":   {"RIFF\x04\x00\x00\x00WEBP", picture.ErrBroken},
		"tiff signature":   {"II*\x00\xff\xff\xff\x7f", picture.ErrBroken},
		"heic signature":   {"\x00\x00\x00\x10ftypheic\x00\x00\x00\x00", picture.ErrBroken},
		"gif of no pixels": {"GIF89a\x00\x00\x00\x00\x00\x00\x00", picture.ErrBroken},
		"narrow heic":      {string(testdata(t, "narrow.heic")), picture.ErrBroken},
		"one row too many": {string(pngHeader(12_000, 10_001)), picture.ErrTooLarge},
		"huge heic":        {string(heicWith(t, "ispe", []byte("\x00\x00\x00\x00\xff\xff\xff\xff\xff\xff\xff\xff"))), picture.ErrTooLarge},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := picture.Inspect(bytes.NewReader([]byte(c.file))); !errors.Is(err, c.want) {
				t.Errorf("Inspect gave %v, want %v", err, c.want)
			}
			if _, err := picture.Render(t.Context(), bytes.NewReader([]byte(c.file))); !errors.Is(err, c.want) {
				t.Errorf("Render gave %v, want %v", err, c.want)
			}
		})
	}
}

func TestInspectAcceptsTheLimitFromTheHeaderAlone(t *testing.T) {
	info, err := picture.Inspect(bytes.NewReader(pngHeader(12_000, 10_000)))
	if want := (picture.Info{MediaType: "image/png", Width: 12_000, Height: 10_000}); err != nil || info != want {
		t.Errorf("got %v, %v; want %v", info, err, want)
	}
}

func TestTruncatedPicturesAreBroken(t *testing.T) {
	for name, s := range everyFormat(t) {
		for _, size := range []int{len(s.file) / 2, len(s.file) * 9 / 10} {
			if _, err := picture.Render(t.Context(), bytes.NewReader(s.file[:size])); !errors.Is(err, picture.ErrBroken) {
				t.Errorf("%s cut to %d of %d bytes gave %v", name, size, len(s.file), err)
			}
		}
	}
}

type faulty struct {
	io.Seeker
	fault func() error
}

func (f faulty) Read([]byte) (int, error) { return 0, f.fault() }

func TestAFailingDiskIsNotBlamedOnThePicture(t *testing.T) {
	disk := errors.New("input/output error")
	_, err := picture.Render(t.Context(), faulty{bytes.NewReader(pngHeader(1, 1)), func() error { return disk }})
	if !errors.Is(err, disk) || errors.Is(err, picture.ErrBroken) || errors.Is(err, picture.ErrNotPicture) {
		t.Errorf("got %v, want the disk's error alone", err)
	}
}

func TestAPanicWhileDecodingIsBrokenAndFreesItsTurn(t *testing.T) {
	for range 3 {
		_, err := picture.Render(t.Context(), faulty{bytes.NewReader(pngHeader(1, 1)), func() error { panic("index out of range") }})
		if !errors.Is(err, picture.ErrBroken) {
			t.Fatalf("got %v", err)
		}
	}
}
