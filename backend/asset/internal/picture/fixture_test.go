package picture_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// Every fixture shows these colours in its quadrants, in reading order. The files in testdata, for formats that Go
// cannot write, are such a picture at 192×128 put through heif-enc, avifenc, cwebp or img2webp. In the alpha files,
// grid.avif (of 3×2 tiles) and the first frame of animated.webp the last quadrant is transparent. odd-size.heic is
// 191×127, narrow.heic 96×96, and deep.avif 2400×1600 in 10-bit 4:4:4.
var (
	red   = color.RGBA{200, 60, 50, 255}
	green = color.RGBA{60, 180, 80, 255}
	blue  = color.RGBA{50, 70, 200, 255}
	grey  = color.RGBA{240, 240, 240, 255}
	white = color.RGBA{255, 255, 255, 255}

	upright = [4]color.RGBA{red, green, blue, grey}
)

var be = binary.BigEndian

func quadrants(width, height int, colours [4]color.RGBA) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			img.SetRGBA(x, y, colours[2*x/width+2*(2*y/height)])
		}
	}
	return img
}

func encoded(t *testing.T, img image.Image, encode func(io.Writer, image.Image) error) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := encode(&out, img); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func asPNG(t *testing.T, img image.Image) []byte { return encoded(t, img, png.Encode) }

func asJPEG(t *testing.T, img image.Image) []byte {
	return encoded(t, img, func(w io.Writer, img image.Image) error { return jpeg.Encode(w, img, &jpeg.Options{Quality: 95}) })
}

func testdata(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// gpsMark is the map datum of the position that exif writes.
const gpsMark = "WGS-84\x00"

// exif returns a block with an orientation and a GPS directory.
func exif(order binary.AppendByteOrder, orientation uint16) []byte {
	data := []byte("MM\x00*")
	if order == binary.LittleEndian {
		data = []byte("II*\x00")
	}
	entry := func(tag, kind uint16, count uint32, value []byte) {
		data = append(order.AppendUint32(order.AppendUint16(order.AppendUint16(data, tag), kind), count), value...)
	}
	data = order.AppendUint16(order.AppendUint32(data, 8), 2)
	entry(0x0112, 3, 1, append(order.AppendUint16(nil, orientation), 0, 0))
	entry(0x8825, 4, 1, order.AppendUint32(nil, 38))
	data = order.AppendUint16(order.AppendUint32(data, 0), 2)
	entry(0x0001, 2, 2, []byte("N\x00\x00\x00"))
	entry(0x0012, 2, uint32(len(gpsMark)), order.AppendUint32(nil, 68))
	return append(order.AppendUint32(data, 0), gpsMark...)
}

func withSegment(file []byte, marker byte, prefix string, data []byte) []byte {
	head := be.AppendUint16([]byte{0xff, marker}, uint16(2+len(prefix)+len(data)))
	return slices.Concat(file[:2], head, []byte(prefix), data, file[2:])
}

func withExif(file, block []byte) []byte { return withSegment(file, 0xe1, "Exif\x00\x00", block) }

func pngChunk(name string, data []byte) []byte {
	body := append([]byte(name), data...)
	return be.AppendUint32(append(be.AppendUint32(nil, uint32(len(data))), body...), crc32.ChecksumIEEE(body))
}

func withChunk(file []byte, name string, data []byte) []byte {
	const afterHeader = 33
	return slices.Concat(file[:afterHeader], pngChunk(name, data), file[afterHeader:])
}

// pngHeader claims a size in RGB and holds no pixels.
func pngHeader(width, height uint32, depth, interlace byte) []byte {
	header := append(be.AppendUint32(be.AppendUint32(nil, width), height), depth, 2, 0, 0, interlace)
	return append([]byte("\x89PNG\r\n\x1a\n"), pngChunk("IHDR", header)...)
}

// The markers of a JPEG's frame.
const baseline, progressive = 0xc0, 0xc2

// jpegHeader claims a size, with a component for each pair of sampling factors, and holds no pixels.
// Its only Huffman code is a zero bit, so two such bits make a grey block.
func jpegHeader(frame byte, width, height uint16, sampling ...byte) []byte {
	size := append(be.AppendUint16(be.AppendUint16([]byte{8}, height), width), byte(len(sampling)))
	scan := []byte{byte(len(sampling))}
	for i, factors := range sampling {
		size = append(size, byte(i+1), factors, 0)
		scan = append(scan, byte(i+1), 0)
	}
	code := append([]byte{1}, make([]byte, 16)...)
	file := withSegment([]byte("\xff\xd8"), 0xda, "", append(scan, 0, 63, 0))
	file = withSegment(file, 0xc4, "\x00", code)
	file = withSegment(file, 0xc4, "\x10", code)
	file = withSegment(file, 0xdb, "\x00", bytes.Repeat([]byte{1}, 64))
	return withSegment(file, frame, "", size)
}

// tiffHeader has the given tags, in pairs of a number and its value, and holds no pixels.
func tiffHeader(tags ...uint32) []byte {
	file := be.AppendUint16([]byte("MM\x00*\x00\x00\x00\x08"), uint16(len(tags)/2))
	for tag := range slices.Chunk(tags, 2) {
		file = be.AppendUint32(append(be.AppendUint16(file, uint16(tag[0])), 0, 4, 0, 0, 0, 1), tag[1])
	}
	return append(file, 0, 0, 0, 0)
}

func deflated(data []byte) []byte {
	var out bytes.Buffer
	w := zlib.NewWriter(&out)
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}

// heicWith gives quadrants.heic a fourth property, and moves every size and offset that this disturbs.
func heicWith(t *testing.T, name string, data []byte) []byte {
	file := testdata(t, "quadrants.heic")
	at := func(name string) int { return bytes.Index(file, []byte(name)) - 4 }
	grow := func(offset, by int) { be.PutUint32(file[offset:], be.Uint32(file[offset:])+uint32(by)) }
	property := slices.Concat(be.AppendUint32(nil, uint32(8+len(data))), []byte(name), data)
	grow(at("ipco"), len(property))
	grow(at("ipma"), 1)
	for _, offset := range []int{at("meta"), at("iprp"), at("iloc") + 20} {
		grow(offset, len(property)+1)
	}
	file[at("ipma")+18]++
	return slices.Concat(file[:at("ipma")], property, file[at("ipma"):at("mdat")], []byte{0x84}, file[at("mdat"):])
}

// displayP3 returns an ICC profile of the wide gamut that phones use.
func displayP3() []byte {
	numbers := func(prefix string, values ...float64) []byte {
		data := []byte(prefix)
		for _, v := range values {
			data = be.AppendUint32(data, uint32(int32(math.Round(v*65536))))
		}
		return data
	}
	const xyz = "XYZ \x00\x00\x00\x00"
	curve := numbers("para\x00\x00\x00\x00\x00\x03\x00\x00", 2.4, 1/1.055, 0.055/1.055, 1/12.92, 0.04045)
	tags := map[string][]byte{
		"wtpt": numbers(xyz, 0.9642, 1, 0.8249),
		"rXYZ": numbers(xyz, 0.5151, 0.2412, -0.0011),
		"gXYZ": numbers(xyz, 0.2920, 0.6922, 0.0419),
		"bXYZ": numbers(xyz, 0.1571, 0.0666, 0.7841),
		"rTRC": curve, "gTRC": curve, "bTRC": curve,
	}
	header := make([]byte, 128)
	copy(header[8:], "\x04\x00\x00\x00mntrRGB XYZ ")
	copy(header[36:], "acsp")
	copy(header[68:], numbers("", 0.9642, 1, 0.8249))
	table := be.AppendUint32(nil, uint32(len(tags)))
	var body []byte
	for name, data := range tags {
		table = be.AppendUint32(append(table, name...), uint32(132+12*len(tags)+len(body)))
		table = be.AppendUint32(table, uint32(len(data)))
		body = append(body, data...)
	}
	be.PutUint32(header, uint32(len(header)+len(table)+len(body)))
	return slices.Concat(header, table, body)
}
