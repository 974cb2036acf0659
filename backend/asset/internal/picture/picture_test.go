package picture_test

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/picture"
)

func TestAFileWithNoPreviewIsToldApartByItsReason(t *testing.T) {
	const width, height, depth, compression, colourModel, inks = 256, 257, 258, 259, 262, 5
	for name, c := range map[string]struct {
		file string
		want error
	}{
		"empty":            {"", picture.ErrNotPicture},
		"text":             {"BMW 联名款的打样说明", picture.ErrNotPicture},
		"svg":              {`<svg xmlns="http://www.w3.org/2000/svg"/>`, picture.ErrNotPicture},
		"pdf":              {"%PDF-1.7\n", picture.ErrNotPicture},
		"video":            {"\x00\x00\x00\x14ftypisom\x00\x00\x00\x00mp41", picture.ErrNotPicture},
		"jpeg signature":   {"\xff\xd8\xff\xe0", picture.ErrTruncated},
		"png signature":    {"\x89PNG\r\n\x1a\n", picture.ErrTruncated},
		"tiff signature":   {"II*\x00\xff\xff\xff\x7f", picture.ErrTruncated},
		"webp signature":   {"RIFF\x04\x00\x00\x00WEBP", picture.ErrUnsupported},
		"heic signature":   {"\x00\x00\x00\x10ftypheic\x00\x00\x00\x00", picture.ErrUnsupported},
		"gif of no pixels": {"GIF89a\x00\x00\x00\x00\x00\x00\x00", picture.ErrUnsupported},
		"narrow heic":      {string(testdata(t, "narrow.heic")), picture.ErrUnsupported},
		"arithmetic jpeg":  {string(jpegHeader(0xc9, 8, 8, 0x11)), picture.ErrUnsupported},
		"cmyk tiff":        {string(tiffHeader(width, 8, height, 8, depth, 8, compression, 1, colourModel, inks)), picture.ErrUnsupported},
	} {
		if _, err := picture.Render(t.Context(), strings.NewReader(c.file)); !errors.Is(err, c.want) {
			t.Errorf("%s gave %v, want %v", name, err, c.want)
		}
	}
}

func TestAPictureIsCostedByItsEncodingBeforeItIsDecoded(t *testing.T) {
	const width, height, depth, compression, colourModel, lzw = 256, 257, 258, 259, 262, 5
	// The boxes say 192×128, but the coded stream is that of 2400×1600.
	understated := testdata(t, "deep.avif")
	copy(understated[bytes.Index(understated, []byte("ispe"))+8:], "\x00\x00\x00\xc0\x00\x00\x00\x80")
	for name, file := range map[string][]byte{
		"one row too many":  jpegHeader(baseline, 12_000, 10_001, 0x22, 0x11, 0x11),
		"4:4:4 jpeg":        jpegHeader(baseline, 12_000, 10_000, 0x11, 0x11, 0x11),
		"progressive jpeg":  jpegHeader(progressive, 8000, 6000, 0x22, 0x11, 0x11),
		"cmyk jpeg":         jpegHeader(baseline, 6000, 5000, 0x11, 0x11, 0x11, 0x11),
		"8-bit png":         pngHeader(10_000, 9000, 8, 0),
		"16-bit png":        pngHeader(7000, 6000, 16, 0),
		"interlaced png":    pngHeader(7000, 6000, 8, 1),
		"png of one row":    pngHeader(50_000_000, 1, 8, 0),
		"gif":               []byte("GIF89a\x00\x20\x00\x20\x00\x00\x00"),
		"tiff of one strip": tiffHeader(width, 5000, height, 4000, depth, 8, compression, lzw, colourModel, 1),
		"webp":              []byte("RIFF\x16\x00\x00\x00WEBPVP8X\x0a\x00\x00\x00\x00\x00\x00\x00\x00\x18\x00\x00\x18\x00"),
		"heic":              heicWith(t, "ispe", []byte("\x00\x00\x00\x00\xff\xff\xff\xff\xff\xff\xff\xff")),
		"10-bit avif":       testdata(t, "deep.avif"),
		"understated avif":  understated,
	} {
		_, err := picture.Render(t.Context(), bytes.NewReader(file))
		if _, ok := errors.AsType[picture.TooLargeError](err); !ok {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

func TestAJPEGNeedsNoEndMarker(t *testing.T) {
	file := asJPEG(t, quadrants(192, 128, upright))
	wantQuadrants(t, render(t, file[:len(file)-2], 192, 128), upright[:]...)
}

func TestATruncatedPictureIsKnownAsSuch(t *testing.T) {
	for name, s := range everyFormat(t) {
		for _, size := range []int{len(s.file) / 2, len(s.file) * 9 / 10} {
			if _, err := picture.Render(t.Context(), bytes.NewReader(s.file[:size])); !errors.Is(err, picture.ErrTruncated) {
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
	_, err := picture.Render(t.Context(), faulty{bytes.NewReader(pngHeader(1, 1, 8, 0)), func() error { return disk }})
	if !errors.Is(err, disk) || picture.IsFault(err) {
		t.Errorf("got %v, want the disk's error alone", err)
	}
}

func TestAPanicWhileDecodingIsTheFilesFaultAndFreesItsTurn(t *testing.T) {
	for range 3 {
		_, err := picture.Render(t.Context(), faulty{bytes.NewReader(pngHeader(1, 1, 8, 0)), func() error { panic("index out of range") }})
		if !errors.Is(err, picture.ErrUnsupported) {
			t.Fatalf("got %v", err)
		}
	}
}
