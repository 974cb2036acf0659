package picture

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"io"
	"slices"
	"strings"

	"github.com/kovidgoyal/imaging/jpeg" // reads rare chroma layouts that image/jpeg refuses
)

// The JPEG markers that matter here.
const (
	jpegBaseline     = 0xc0
	jpegExtended     = 0xc1
	jpegProgressive  = 0xc2
	jpegFirstRestart = 0xd0
	jpegLastRestart  = 0xd7
	jpegScan         = 0xda
	jpegApp1         = 0xe1
	jpegApp2         = 0xe2
)

func readJPEG(file *source) (header, error) {
	config, err := jpeg.DecodeConfig(file.fromStart())
	if err != nil {
		return header{}, err
	}
	h := header{width: config.Width, height: config.Height}
	h.decode = func() (image.Image, error) {
		// Some cameras and chat apps leave out the end marker. A file that lacks pixels fails all the same.
		return jpeg.Decode(io.MultiReader(file.fromStart(), strings.NewReader("\xff\xd9")))
	}
	segments := bufio.NewReader(io.NewSectionReader(file, 2, file.size-2))
	for {
		marker, data, err := nextJPEGSegment(segments)
		if err != nil {
			return header{}, ErrTruncated
		}
		switch marker {
		case jpegScan:
			return h, nil
		case jpegBaseline, jpegExtended, jpegProgressive:
			perPixel := jpegBytesPerPixel(data, marker == jpegProgressive, config.ColorModel)
			const padding = 32 // to whole blocks
			h.memory = max(h.memory, int64(perPixel*float64(h.width+padding)*float64(h.height+padding)))
		case jpegApp1:
			if bytes.HasPrefix(data, []byte(exifPrefix)) {
				h.readEXIF(data)
			}
		case jpegApp2:
			// A profile comes in parts, each led by its number and their count.
			part, ok := bytes.CutPrefix(data, []byte("ICC_PROFILE\x00"))
			if ok && len(h.colours.profile) < maxProfileSize {
				h.colours.profile = append(h.colours.profile, skip(part, 2)...)
			}
		}
	}
}

// nextJPEGSegment passes over stray bytes as the decoder does, so that both see the same segments.
func nextJPEGSegment(r *bufio.Reader) (marker byte, data []byte, err error) {
	for previous := byte(0); ; previous = marker {
		marker, err = r.ReadByte()
		if err != nil {
			return 0, nil, err
		}
		restart := marker >= jpegFirstRestart && marker <= jpegLastRestart
		if previous == 0xff && marker != 0xff && marker != 0 && !restart {
			break
		}
	}
	var length uint16
	if err := binary.Read(r, binary.BigEndian, &length); err != nil {
		return 0, nil, err
	}
	data = make([]byte, max(length, 2)-2)
	_, err = io.ReadFull(r, data)
	return marker, data, err
}

// jpegBytesPerPixel costs a frame by how many samples it has for each pixel.
func jpegBytesPerPixel(frame []byte, progressive bool, model color.Model) float64 {
	var factors []byte
	for component := range slices.Chunk(skip(frame, 6), 3) {
		factors = append(factors, component[1])
	}
	samples := float64(len(factors))
	if len(factors) == 3 && factors[1] == 0x11 && factors[2] == 0x11 {
		switch factors[0] {
		case 0x22:
			samples = 1.5
		case 0x21, 0x12:
			samples = 2
		}
	}
	cost := samples
	if progressive {
		cost += 4 * samples // every coefficient is held until the last scan
	}
	if model != color.YCbCrModel && model != color.GrayModel {
		cost += 4 // the planes are interleaved into a copy
	}
	if model == color.CMYKModel {
		cost += 4 // and inks become RGB before shrinking
	}
	return cost
}
