package mesh

import (
	"bufio"
	"cmp"
	"encoding/binary"
	"io"
	"math"
)

// glTF's numbers for the ways to draw.
const (
	drawTriangles = 4
	drawStrip     = 5
	drawFan       = 6
)

// mostElementsRead bounds the work that a small file can ask for by using its data again and again.
const mostElementsRead = 20 * MaxTriangles

// component is how one number is stored. Unit is what a normalized one is divided by.
type component struct {
	size int64
	unit float64
	read func([]byte) float64
}

// glTF's numbers for the components that the light copy uses.
const (
	unsignedShort = 5123
	unsignedInt   = 5125
)

var components = map[int]component{
	5120:          {1, math.MaxInt8, func(b []byte) float64 { return float64(int8(b[0])) }},
	5121:          {1, math.MaxUint8, func(b []byte) float64 { return float64(b[0]) }},
	5122:          {2, math.MaxInt16, func(b []byte) float64 { return float64(int16(binary.LittleEndian.Uint16(b))) }},
	unsignedShort: {2, math.MaxUint16, func(b []byte) float64 { return float64(binary.LittleEndian.Uint16(b)) }},
	unsignedInt:   {4, 1, func(b []byte) float64 { return float64(binary.LittleEndian.Uint32(b)) }},
	5126:          {4, 1, func(b []byte) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(b))) }},
}

// glbReader walks a scene.
type glbReader struct {
	*gltf
	*builder
	parts, elements int64
}

func readGLB(file *io.SectionReader, b *builder) error {
	g, err := openGLB(file)
	if err != nil {
		return err
	}
	if !holds(g.Scenes, g.Scene) {
		return ErrEmpty
	}
	b.mesh.colourful = g.selfContained() && len(g.Materials) > 0
	r := glbReader{gltf: g, builder: b}
	return r.nodes(g.Scenes[g.Scene].Nodes, scaling(millimetresPerMetre), 0)
}

func holds[T any](list []T, index int) bool { return 0 <= index && index < len(list) }

func (r *glbReader) nodes(indices []int, parent matrix, depth int) error {
	for _, index := range indices {
		if r.parts++; !holds(r.Nodes, index) || depth > deepestPart || r.parts > mostParts {
			return ErrMalformed
		}
		n := r.Nodes[index]
		at := parent.after(n.placing())
		if err := r.surfaces(n.Mesh, at); err != nil {
			return err
		}
		if err := r.nodes(n.Children, at, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (r *glbReader) surfaces(index *int, at matrix) error {
	if index == nil {
		return nil
	}
	if !holds(r.Meshes, *index) {
		return ErrMalformed
	}
	for _, p := range r.Meshes[*index].Primitives {
		if r.parts++; r.parts > mostParts {
			return ErrMalformed
		}
		if err := r.surface(p, at); err != nil {
			return err
		}
	}
	return nil
}

func (r *glbReader) surface(p primitive, at matrix) error {
	mode := *cmp.Or(p.Mode, new(drawTriangles))
	if mode < drawTriangles || p.Attributes.Position == nil { // Points and lines have no surface.
		return nil
	}
	r.mesh.colourful = r.mesh.colourful || p.Attributes.Colour != nil && r.selfContained()
	var points [][3]float32
	err := r.each(*p.Attributes.Position, 3, func(v Vector) error {
		points = append(points, [3]float32{float32(v[0]), float32(v[1]), float32(v[2])})
		return nil
	})
	pen := pen{mode: mode, draw: func(corners [3]Vector) error { return r.place(at, corners) }}
	visit := func(index int) error {
		if !holds(points, index) {
			return ErrMalformed
		}
		return pen.moveTo(vectorOf(points[index]))
	}
	if err == nil && p.Indices != nil {
		return r.each(*p.Indices, 1, func(v Vector) error { return visit(int(v[0])) })
	}
	for index := 0; index < len(points) && err == nil; index++ {
		err = visit(index)
	}
	return err
}

// each calls do with each element of an accessor, which has so many numbers.
func (r *glbReader) each(index int, numbers int64, do func(Vector) error) error {
	if !holds(r.Accessors, index) {
		return ErrMalformed
	}
	a := r.Accessors[index]
	kind, known := components[a.ComponentType]
	if a.Sparse != nil || a.BufferView == nil {
		return ErrCompressed
	}
	if !known || !holds(r.BufferViews, *a.BufferView) || a.Count < 0 {
		return ErrMalformed
	}
	if r.elements += a.Count; a.Count > 3*MaxTriangles || r.elements > mostElementsRead {
		return ErrTooLarge
	}
	view := r.BufferViews[*a.BufferView]
	size := numbers * kind.size
	stride := cmp.Or(view.ByteStride, size)
	if view.Buffer != 0 || stride < size || stride > math.MaxUint8 || min(view.ByteOffset, a.ByteOffset) < 0 ||
		max(view.ByteOffset, a.ByteOffset) > r.data.Size() {
		return ErrMalformed
	}
	data := io.NewSectionReader(r.data, view.ByteOffset+a.ByteOffset, a.Count*stride)
	elements := bufio.NewReaderSize(data, int(min(data.Size(), 1<<20)))
	element := make([]byte, stride)
	for range a.Count {
		// The last one needs no padding.
		if n, err := io.ReadFull(elements, element); int64(n) < size {
			return err
		}
		var v Vector
		for i := range numbers {
			if v[i] = kind.read(element[i*kind.size:]); a.Normalized {
				v[i] /= kind.unit
			}
		}
		if err := do(v); err != nil {
			return err
		}
	}
	return nil
}

// pen makes triangles of a run of corners.
type pen struct {
	mode, count int
	corners     [3]Vector
	draw        func([3]Vector) error
}

func (p *pen) moveTo(corner Vector) error {
	p.count++
	switch {
	case p.count > 3 && p.mode == drawStrip: // Each takes the place of the older of the two, so all face one way.
		p.corners[p.count%2], p.corners[2] = p.corners[2], corner
	case p.count > 3 && p.mode == drawFan:
		p.corners[1], p.corners[2] = p.corners[2], corner
	default:
		p.corners[(p.count-1)%3] = corner
		if p.count%3 != 0 {
			return nil
		}
	}
	return p.draw(p.corners)
}
