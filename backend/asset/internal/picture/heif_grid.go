package picture

import (
	"image"
	"image/draw"
)

// grid is a picture as rows of tiles of one size. One that is coded whole is a single tile.
type grid struct {
	file     *source
	bounds   image.Rectangle
	tiles    []*item
	tileSize image.Point
	columns  int
	// tileMemory is the most that decoding one tile takes.
	tileMemory int64
	space      colourSpace
	// codePoints is the content of the "nclx" colour box, or nil.
	codePoints []byte
}

func newGrid(file *source, it *item) (*grid, error) {
	width, height := it.size()
	if overLimits(width, height) {
		return nil, TooLargeError{width, height}
	}
	g := &grid{file: file, bounds: image.Rect(0, 0, width, height), tiles: []*item{it}}
	if it.kind == "grid" && len(it.tiles) > 0 {
		g.tiles = it.tiles
	}
	g.tileSize = image.Pt(g.tiles[0].size())
	if g.bounds.Empty() || g.tileSize.X == 0 || g.tileSize.Y == 0 || overLimits(g.tileSize.X, g.tileSize.Y) {
		return nil, ErrUnsupported
	}
	g.columns = (width + g.tileSize.X - 1) / g.tileSize.X
	rows := (height + g.tileSize.Y - 1) / g.tileSize.Y
	if len(g.tiles) != g.columns*rows {
		return nil, ErrUnsupported
	}
	g.readColours(g.tiles[0])
	g.readColours(it)
	return g, g.costTiles()
}

func (g *grid) readColours(it *item) {
	profile := it.colourBox("prof", "rICC")
	if profile != nil {
		g.space.profile = profile
	}
	codes := it.colourBox("nclx")
	if len(codes) >= 7 {
		g.codePoints = codes
		g.space.primaries = codes[1]
		g.space.transfer = codes[3]
	}
}

func (g *grid) costTiles() error {
	var total int64
	for _, tile := range g.tiles {
		data, err := tile.codedData(g.file)
		if err != nil {
			return err
		}
		memory, err := tileMemory(tile, data, g.tileSize)
		if err != nil {
			return err
		}
		g.tileMemory = max(g.tileMemory, memory)
		total += int64(len(data))
		if total > MaxBytes { // Tiles may share their bytes, and so ask for any amount of work.
			return ErrUnsupported
		}
	}
	return nil
}

func (g *grid) canvasMemory() int64 { return 4 * int64(g.bounds.Dx()) * int64(g.bounds.Dy()) }

// decode leaves a damaged tile blank, unless it is the first: [Glance] has promised a picture on the word of that one.
func (g *grid) decode() (*image.RGBA, error) {
	canvas := image.NewRGBA(g.bounds)
	for i, tile := range g.tiles {
		img, err := g.decodeTile(tile)
		if err != nil && i == 0 {
			return nil, err
		} else if err != nil {
			continue
		}
		corner := image.Pt(i%g.columns*g.tileSize.X, i/g.columns*g.tileSize.Y)
		draw.Draw(canvas, img.Bounds().Add(corner), img, image.Point{}, draw.Src)
	}
	return canvas, nil
}
