package picture

import (
	"bytes"
	"image"
	"image/color"

	"golang.org/x/image/tiff"

	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/ifd"
)

const exifPrefix = "Exif\x00\x00"

// The TIFF tags that matter here. EXIF is laid out as a TIFF file, and shares them.
const (
	tagCompression  = 0x0103
	tagOrientation  = 0x0112
	tagRowsPerStrip = 0x0116
	tagTileWidth    = 0x0142
	tagTileLength   = 0x0143
	tagProfile      = 0x8773
)

func readTIFF(file *source) (header, error) {
	config, err := tiff.DecodeConfig(file.fromStart())
	if err != nil {
		return header{}, err
	}
	h := header{width: config.Width, height: config.Height}
	h.decode = func() (image.Image, error) { return tiff.Decode(file.fromStart()) }
	tags := ifd.First(file)
	h.turns = []orientation{orientation(tags.Number(tagOrientation))}
	if profile, ok := tags.Find(tagProfile); ok && profile.Size <= maxProfileSize {
		h.colours.profile = file.bytesAt(profile.Offset, profile.Size)
	}

	perPixel := int64(4)
	switch config.ColorModel {
	case color.GrayModel:
		perPixel = 1
	case color.RGBA64Model, color.NRGBA64Model:
		perPixel = 8
	}
	const growth = 3 // A strip is read into a buffer that grows by copying.
	h.memory = perPixel*h.pixels() + growth*stripBytes(h, tags, file.size)
	return h, nil
}

// stripBytes is the most that the decoder will unpack of one strip or tile.
func stripBytes(h header, tags ifd.Directory, fileSize int64) int64 {
	const uncompressed, mostPerPixel = 1, 8
	pixels := h.pixels()
	rows := tags.Number(tagRowsPerStrip)
	tileWidth := tags.Number(tagTileWidth)
	if tileWidth > 0 {
		pixels = min(tileWidth, 2*maxSide) * min(tags.Number(tagTileLength), 2*maxSide)
	} else if rows > 0 && rows < int64(h.height) {
		pixels = rows * int64(h.width)
	}
	if tags.Number(tagCompression) <= uncompressed {
		return min(mostPerPixel*pixels, fileSize)
	}
	return mostPerPixel * pixels
}

// readEXIF takes the orientation from the first EXIF block that has one.
func (h *header) readEXIF(exif []byte) {
	tags := ifd.First(bytes.NewReader(bytes.TrimPrefix(exif, []byte(exifPrefix))))
	turn := orientation(tags.Number(tagOrientation))
	if turn != 0 && h.turns == nil {
		h.turns = []orientation{turn}
	}
}
