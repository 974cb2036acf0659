package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"
	"slices"

	"github.com/gen2brain/avif"
	"github.com/gen2brain/heic"
)

// The kinds of item that can be decoded.
const (
	hevcItem = "hvc1"
	av1Item  = "av01"
)

// minHEVCWidth keeps out icons, whose padded rows the decoder misreads as coloured stripes.
const minHEVCWidth = 97

func (g *grid) decodeTile(tile *item) (image.Image, error) {
	data, err := tile.codedData(g.file)
	if err != nil {
		return nil, err
	}
	size := newBox("ispe", make([]byte, fullBoxHeaderSize), longs(g.tileSize.X, g.tileSize.Y))
	if tile.kind == hevcItem {
		return decodeHEVC(size, content(tile.properties, "hvcC"), data, g.codePoints)
	}
	properties := [][]byte{size, newBox("av1C", content(tile.properties, "av1C"))}
	if g.codePoints != nil {
		properties = append(properties, newBox("colr", []byte("nclx"), g.codePoints))
	}
	return avif.Decode(singlePicture("avif", av1Item, properties, data))
}

func decodeHEVC(sizeBox, config, data, codePoints []byte) (image.Image, error) {
	const chromaFormat = 16
	properties := [][]byte{sizeBox, newBox("hvcC", config)}
	if len(config) > chromaFormat && config[chromaFormat]&3 == 0 { // The decoder must be told that it is grey.
		properties = append(properties, newBox("pixi", make([]byte, fullBoxHeaderSize), []byte{1, 8}))
	}
	img, err := heic.Decode(singlePicture("heic", hevcItem, properties, data))
	samples, ok := img.(*image.YCbCr)
	if !ok || codePoints == nil {
		return img, err
	}
	// This decoder leaves it to its caller to undo how the samples encode colour.
	const fullRange = 0x80
	if codePoints[6]&fullRange == 0 {
		expandVideoRange(samples)
	}
	return applyMatrix(samples, binary.BigEndian.Uint16(codePoints[4:])), nil
}

// singlePicture returns the smallest HEIF file that holds one coded picture, as item 1.
func singlePicture(brand, kind string, properties [][]byte, data []byte) io.Reader {
	full := make([]byte, fullBoxHeaderSize)
	one := []byte{0, 1}
	indexes := []byte{byte(len(properties))}
	for i := range properties {
		indexes = append(indexes, byte(i+1))
	}
	head := func(dataOffset int) []byte {
		return slices.Concat(
			newBox("ftyp", []byte(brand), full, []byte("mif1"+brand)),
			newBox("meta", full,
				newBox("hdlr", full, full, []byte("pict"), make([]byte, 13)),
				newBox("pitm", full, one),
				newBox("iloc", full, []byte{0x44, 0}, one, one, []byte{0, 0}, one, longs(dataOffset, len(data))),
				newBox("iinf", full, one, newBox("infe", []byte{2, 0, 0, 0}, one, []byte{0, 0}, []byte(kind+"\x00"))),
				newBox("iprp", newBox("ipco", properties...), newBox("ipma", full, longs(1), one, indexes)),
			),
			longs(8+len(data)), []byte("mdat"),
		)
	}
	return io.MultiReader(bytes.NewReader(head(len(head(0)))), bytes.NewReader(data))
}
