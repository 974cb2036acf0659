package picture

import (
	"encoding/binary"
	"image"
	"slices"
)

// HEIC and AVIF are both HEIF: a list of coded pictures, and of how to join, crop and turn them.
// The decoders are given one coded picture at a time, and the joining is done here. Given the whole file,
// they take some 25 bytes for each pixel of a phone's photo, drop a HEIC's transparency,
// leave an AVIF unturned, and do not reveal the colour space.

// heifMediaType names the type that a file's opening box declares, or "" for videos, which share the box.
func heifMediaType(head []byte) string {
	size := min(int64(binary.BigEndian.Uint32(head)), int64(len(head)))
	mediaType := ""
	for offset := int64(8); offset+4 <= size; offset += 4 {
		switch string(head[offset : offset+4]) {
		case "heic", "heix", "heim", "heis", "hevc", "hevx":
			return "image/heic"
		case "avif", "avis":
			return "image/avif"
		case "mif1", "mif2", "msf1":
			mediaType = "image/heif"
		}
	}
	return mediaType
}

func readHEIF(file *source) (header, error) {
	primary, err := primaryItem(file)
	if err != nil {
		return header{}, err
	}
	colour, err := newGrid(file, primary)
	if err != nil {
		return header{}, err
	}
	h := header{memory: colour.canvasMemory() + colour.tileMemory, colours: colour.space}
	var alpha *grid
	if primary.alpha() != nil {
		alpha, err = newGrid(file, primary.alpha())
		if err != nil {
			return header{}, err
		}
		h.memory = colour.canvasMemory() + alpha.canvasMemory() + max(colour.tileMemory, alpha.tileMemory)
	}
	if alpha == nil && len(colour.tiles) > 1 && colour.tileMemory <= heavyMemory {
		h.tryTile = func() error {
			_, err := colour.decodeTile(colour.tiles[0])
			return err
		}
	}
	crop := h.readTransforms(primary, colour.bounds)
	h.width = crop.Dx()
	h.height = crop.Dy()
	h.decode = func() (image.Image, error) {
		canvas, err := colour.decode()
		if err == nil && alpha != nil {
			err = applyAlpha(canvas, alpha)
		}
		if err != nil {
			return nil, err
		}
		pixels := canvas.Pix[canvas.PixOffset(crop.Min.X, crop.Min.Y):]
		if primary.premultiplied {
			return &image.RGBA{Pix: pixels, Stride: canvas.Stride, Rect: crop.Sub(crop.Min)}, nil
		}
		return &image.NRGBA{Pix: pixels, Stride: canvas.Stride, Rect: crop.Sub(crop.Min)}, nil
	}
	return h, nil
}

// readTransforms notes how the picture is turned, on which HEIF overrules EXIF, and returns the part that is shown.
func (h *header) readTransforms(it *item, crop image.Rectangle) image.Rectangle {
	for _, p := range it.properties {
		switch {
		case p.name == "clap" && len(p.data) >= 32:
			crop = cropped(crop, p.data, h.turns)
		case p.name == "irot" && len(p.data) >= 1:
			h.turns = append(h.turns, [...]orientation{asStored, turnLeft, turnOver, turnRight}[p.data[0]&3])
		case p.name == "imir" && len(p.data) >= 1:
			h.turns = append(h.turns, [...]orientation{flipTopToBottom, flipLeftToRight}[p.data[0]&1])
		}
	}
	return crop
}

// cropped applies a clean aperture: a size, and how far its middle is from the picture's, each as a fraction.
// The standard puts it before any turn. Where a writer put it after, it is left out: it only trims an odd pixel.
func cropped(bounds image.Rectangle, aperture []byte, earlier []orientation) image.Rectangle {
	var numbers []float64
	for fraction := range slices.Chunk(aperture[:32], 8) {
		numerator := int32(binary.BigEndian.Uint32(fraction))
		numbers = append(numbers, float64(numerator)/float64(max(1, binary.BigEndian.Uint32(fraction[4:]))))
	}
	left := int((float64(bounds.Dx())-numbers[0])/2 + numbers[2])
	top := int((float64(bounds.Dy())-numbers[1])/2 + numbers[3])
	crop := image.Rect(left, top, left+int(numbers[0]), top+int(numbers[1])).Intersect(bounds)
	if crop.Empty() || slices.ContainsFunc(earlier, func(o orientation) bool { return o != asStored }) {
		return bounds
	}
	return crop
}

// applyAlpha takes the canvas's transparency from a grey picture, which may be of another size.
func applyAlpha(canvas *image.RGBA, alpha *grid) error {
	mask, err := alpha.decode()
	if err != nil {
		return err
	}
	size := canvas.Rect.Size()
	for y := range size.Y {
		for x := range size.X {
			grey := mask.RGBAAt(x*mask.Rect.Dx()/size.X, y*mask.Rect.Dy()/size.Y)
			canvas.Pix[canvas.PixOffset(x, y)+3] = grey.G
		}
	}
	return nil
}
