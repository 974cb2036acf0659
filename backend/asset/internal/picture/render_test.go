package picture_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"testing/synctest"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/picture"
)

func render(t *testing.T, file []byte, width, height int) picture.Previews {
	t.Helper()
	p, err := picture.Render(t.Context(), bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if p.Width != width || p.Height != height {
		t.Errorf("the size is %d×%d, want %d×%d", p.Width, p.Height, width, height)
	}
	return p
}

func decoded(t *testing.T, preview []byte) image.Image {
	t.Helper()
	img, err := jpeg.Decode(bytes.NewReader(preview))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// wantQuadrants compares the first quadrants of both previews, allowing for lossy coding.
func wantQuadrants(t *testing.T, p picture.Previews, want ...color.RGBA) {
	t.Helper()
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 5 }
	for _, preview := range [][]byte{p.Large, p.Small} {
		img := decoded(t, preview)
		size := img.Bounds().Size()
		for i, w := range want {
			got := color.RGBAModel.Convert(img.At(size.X*(1+i%2*2)/4, size.Y*(1+i/2*2)/4)).(color.RGBA)
			if !near(got.R, w.R) || !near(got.G, w.G) || !near(got.B, w.B) {
				t.Errorf("quadrant %d is %v, want %v", i, got, w)
			}
		}
	}
}

type sample struct {
	mediaType string
	file      []byte
}

func everyFormat(t *testing.T) map[string]sample {
	img := quadrants(192, 128, upright)
	paletted := image.NewPaletted(img.Bounds(), color.Palette{red, green, blue, grey})
	for i := range paletted.Pix {
		paletted.Set(i%192, i/192, img.At(i%192, i/192))
	}
	branded := func(main, compatible string) []byte {
		file := testdata(t, "quadrants.heic")
		copy(file[8:], main+"\x00\x00\x00\x00"+compatible)
		return file
	}
	return map[string]sample{
		"jpeg":          {"image/jpeg", asJPEG(t, img)},
		"png":           {"image/png", asPNG(t, img)},
		"gif":           {"image/gif", encoded(t, paletted, func(w io.Writer, m image.Image) error { return gif.Encode(w, m, nil) })},
		"bmp":           {"image/bmp", encoded(t, img, bmp.Encode)},
		"tiff":          {"image/tiff", encoded(t, img, func(w io.Writer, m image.Image) error { return tiff.Encode(w, m, nil) })},
		"lossy webp":    {"image/webp", testdata(t, "lossy.webp")},
		"lossless webp": {"image/webp", testdata(t, "lossless.webp")},
		"heic":          {"image/heic", testdata(t, "quadrants.heic")},
		"10-bit heix":   {"image/heic", testdata(t, "10-bit.heic")},
		"lossless heic": {"image/heic", testdata(t, "lossless.heic")},
		"avif":          {"image/avif", testdata(t, "quadrants.avif")},
		"mif1 and heic": {"image/heic", branded("mif1", "mif1heicmiaf")},
		"mif1 alone":    {"image/heif", branded("mif1", "mif1mif1miaf")},
	}
}

func TestEveryFormatIsRecognisedAndKeepsItsColours(t *testing.T) {
	for name, s := range everyFormat(t) {
		t.Run(name, func(t *testing.T) {
			p := render(t, s.file, 192, 128)
			if p.MediaType != s.mediaType {
				t.Errorf("type is %q, want %q", p.MediaType, s.mediaType)
			}
			wantQuadrants(t, p, upright[:]...)
		})
	}
}

func TestEveryOrientationComesOutUprightWithoutItsPosition(t *testing.T) {
	stored := map[uint16][4]color.RGBA{
		1: {red, green, blue, grey}, 2: {green, red, grey, blue}, 3: {grey, blue, green, red}, 4: {blue, grey, red, green},
		5: {red, blue, green, grey}, 6: {green, grey, red, blue}, 7: {grey, green, blue, red}, 8: {blue, red, grey, green},
	}
	for orientation, colours := range stored {
		img := quadrants(480, 64, colours)
		if orientation >= 5 {
			img = quadrants(64, 480, colours)
		}
		for name, file := range map[string][]byte{
			"jpeg":               withExif(asJPEG(t, img), exif(be, orientation)),
			"little-endian jpeg": withExif(asJPEG(t, img), exif(binary.LittleEndian, orientation)),
			"png":                withChunk(asPNG(t, img), "eXIf", exif(be, orientation)),
		} {
			t.Run(fmt.Sprint(name, " ", orientation), func(t *testing.T) {
				p := render(t, file, 480, 64)
				wantQuadrants(t, p, upright[:]...)
				if both := slices.Concat(p.Large, p.Small); bytes.Contains(both, []byte("Exif")) || bytes.Contains(both, []byte(gpsMark)) {
					t.Error("a preview carries metadata")
				}
			})
		}
	}
}

func TestHEIFIsTurnedAndCroppedAsItsBoxesSay(t *testing.T) {
	wantQuadrants(t, render(t, testdata(t, "turned.avif"), 128, 192), blue, red, grey, green)
	wantQuadrants(t, render(t, testdata(t, "mirrored.avif"), 192, 128), green, red, grey, blue)
	p := render(t, heicWith(t, "irot", []byte{3}), 128, 192)
	wantQuadrants(t, p, blue, red, grey, green)
	p = render(t, testdata(t, "odd-size.heic"), 191, 127)
	wantQuadrants(t, p, upright[:]...)
}

func TestWideGamutIsConvertedToSRGB(t *testing.T) {
	img, profile := quadrants(192, 128, upright), displayP3()
	const prefix = "ICC_PROFILE\x00"
	secondPart := withSegment(asJPEG(t, img), 0xe2, prefix+"\x02\x02", profile[100:])
	for name, file := range map[string][]byte{
		"jpeg profile in parts": withSegment(secondPart, 0xe2, prefix+"\x01\x02", profile[:100]),
		"png profile":           withChunk(asPNG(t, img), "iCCP", append([]byte("P3\x00\x00"), deflated(profile)...)),
		"png code points":       withChunk(asPNG(t, img), "cICP", []byte{12, 13, 0, 1}),
		"heic profile":          heicWith(t, "colr", append([]byte("prof"), profile...)),
		"heic code points":      heicWith(t, "colr", []byte("nclx\x00\x0c\x00\x0d\x00\x06\x80")),
	} {
		t.Run(name, func(t *testing.T) {
			p := render(t, file, 192, 128)
			wantQuadrants(t, p, color.RGBA{217, 42, 39, 255}) // red through the standard P3 to sRGB matrix
		})
	}
}

func TestALargeWideGamutPictureGetsTheSameColours(t *testing.T) {
	profile := append([]byte("P3\x00\x00"), deflated(displayP3())...)
	p := render(t, withChunk(asPNG(t, quadrants(900, 600, [4]color.RGBA{{202, 62, 53, 255}})), "iCCP", profile), 900, 600)
	small := render(t, withChunk(asPNG(t, quadrants(192, 128, [4]color.RGBA{{202, 62, 53, 255}})), "iCCP", profile), 192, 128)
	wantQuadrants(t, p, color.RGBAModel.Convert(decoded(t, small.Large).At(40, 30)).(color.RGBA))
}

func TestABusyPicturesMediumPreviewGivesUpQualityToStayLight(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	busy := image.NewGray(image.Rect(0, 0, 800, 800))
	for i := range busy.Pix {
		busy.Pix[i] = uint8(100 + chance.IntN(24))
	}
	p := render(t, asPNG(t, busy), 800, 800)
	if len(p.Medium) > 72_000 || len(p.Large) < 72_000 || decoded(t, p.Medium).Bounds().Dx() != 800 {
		t.Errorf("the medium preview weighs %d bytes, and the large one %d", len(p.Medium), len(p.Large))
	}
}

func TestHEICSamplesAreReadWithTheDeclaredMatrixAndRange(t *testing.T) {
	p := render(t, heicWith(t, "colr", []byte("nclx\x00\x01\x00\x0d\x00\x01\x00")), 192, 128)
	wantQuadrants(t, p, color.RGBA{226, 67, 38, 255}) // red's samples (101, 99, 199) as video-range BT.709
}

func TestDamagedMetadataDoesNotSpoilAPicture(t *testing.T) {
	img := quadrants(192, 128, upright)
	for name, file := range map[string][]byte{
		"cut exif":            withExif(asJPEG(t, img), exif(be, 1)[:13]),
		"unknown orientation": withExif(asJPEG(t, img), exif(be, 99)),
		"cut profile":         withSegment(asJPEG(t, img), 0xe2, "ICC_PROFILE\x00\x01\x02", displayP3()[:200]),
		"unpackable profile":  withChunk(asPNG(t, img), "iCCP", []byte("P3\x00\x00nonsense")),
	} {
		t.Run(name, func(t *testing.T) {
			p := render(t, file, 192, 128)
			wantQuadrants(t, p, upright[:]...)
		})
	}
}

func TestAProfileCannotClaimMemoryThatItDoesNotFill(t *testing.T) {
	hugeTag := displayP3()
	be.PutUint32(hugeTag[140:], 1<<30)
	hugeCurves := bytes.ReplaceAll(displayP3(), []byte("para\x00\x00\x00\x00\x00"), []byte("curv\x00\x00\x00\x00\x10"))
	for name, profile := range map[string][]byte{"tag": hugeTag, "curve": hugeCurves} {
		file := withSegment(asJPEG(t, quadrants(192, 128, upright)), 0xe2, "ICC_PROFILE\x00\x01\x01", profile)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		p := render(t, file, 192, 128)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; used > 100<<20 {
			t.Errorf("a huge %s allocated %d MB", name, used>>20)
		}
		wantQuadrants(t, p, upright[:]...)
	}
}

func TestTransparencyBecomesWhite(t *testing.T) {
	cutout := quadrants(192, 128, [4]color.RGBA{red, green, blue, {}})
	as := func(img draw.Image) []byte {
		draw.Draw(img, img.Bounds(), cutout, image.Point{}, draw.Src)
		return asPNG(t, img)
	}
	for name, file := range map[string][]byte{
		"16-bit png":    as(image.NewNRGBA64(cutout.Bounds())),
		"paletted png":  as(image.NewPaletted(cutout.Bounds(), color.Palette{red, green, blue, color.RGBA{}})),
		"png":           asPNG(t, cutout),
		"webp":          testdata(t, "alpha.webp"),
		"heic":          testdata(t, "alpha.heic"),
		"avif":          testdata(t, "alpha.avif"),
		"avif in tiles": testdata(t, "grid.avif"),
		"animated webp": testdata(t, "animated.webp"),
	} {
		t.Run(name, func(t *testing.T) {
			p := render(t, file, 192, 128)
			wantQuadrants(t, p, red, green, blue, white)
		})
	}
	// Its thumbnail is made by averaging, as a large picture's preview is.
	large := asPNG(t, quadrants(1600, 1200, [4]color.RGBA{red, green, blue, {}}))
	wantQuadrants(t, render(t, large, 1600, 1200), red, green, blue, white)
}

func TestPreviewsAreNeverEnlargedOrEmptyAndALongOneKeepsItsBreadth(t *testing.T) {
	for _, c := range []struct{ original, large, small image.Point }{
		{image.Pt(2000, 1000), image.Pt(1600, 800), image.Pt(400, 200)},
		{image.Pt(900, 4000), image.Pt(720, 3200), image.Pt(180, 800)},
		{image.Pt(300, 800), image.Pt(300, 800), image.Pt(180, 480)},
		{image.Pt(1, 1), image.Pt(1, 1), image.Pt(1, 1)},
		{image.Pt(1, 20_000), image.Pt(1, 12_000), image.Pt(1, 3000)},
	} {
		p := render(t, asPNG(t, quadrants(c.original.X, c.original.Y, upright)), c.original.X, c.original.Y)
		large, small := decoded(t, p.Large).Bounds().Size(), decoded(t, p.Small).Bounds().Size()
		if large != c.large || small != c.small {
			t.Errorf("%v gave %v and %v, want %v and %v", c.original, large, small, c.large, c.small)
		}
	}
}

// gated blocks in its first use until the gate is closed.
type gated struct {
	io.ReadSeeker
	gate chan struct{}
}

func (g gated) Seek(offset int64, whence int) (int64, error) {
	<-g.gate
	return g.ReadSeeker.Seek(offset, whence)
}

func TestASecondRenderWaitsUntilItsContextEnds(t *testing.T) {
	file := asPNG(t, quadrants(8, 8, upright))
	synctest.Test(t, func(t *testing.T) {
		gate, results := make(chan struct{}), make(chan error)
		start := func(ctx context.Context, r io.ReadSeeker) {
			go func() {
				_, err := picture.Render(ctx, r)
				results <- err
			}()
			synctest.Wait()
		}
		start(t.Context(), gated{bytes.NewReader(file), gate})
		ctx, cancel := context.WithCancel(t.Context())
		start(ctx, bytes.NewReader(file))
		cancel()
		if err := <-results; !errors.Is(err, context.Canceled) {
			t.Errorf("the second render gave %v, want it cancelled", err)
		}
		close(gate)
		if err := <-results; err != nil {
			t.Error(err)
		}
	})
}
