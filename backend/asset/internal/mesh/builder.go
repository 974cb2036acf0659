package mesh

import "math"

// farthest, in millimetres, is beyond any real coordinate. Bytes that are no mesh soon exceed it.
const farthest = 1e9

// builder collects triangles, and merges the corners that are at one place. The simplifier can do nothing without that.
type builder struct {
	mesh *Mesh
	// seen finds a vertex by the bits of its coordinates.
	seen map[[3]uint32]uint32
}

func newBuilder() *builder {
	far := Vector{farthest, farthest, farthest}
	return &builder{mesh: &Mesh{Min: far, Max: far.times(-1)}, seen: map[[3]uint32]uint32{}}
}

func (b *builder) add(corners [3]Vector) (err error) {
	if b.mesh.Count++; b.mesh.Count > MaxTriangles {
		return ErrTooLarge
	}
	var t [3]uint32
	for i, corner := range corners {
		if t[i], err = b.index(corner); err != nil {
			return err
		}
	}
	if t[0] != t[1] && t[1] != t[2] && t[2] != t[0] {
		b.mesh.triangles = append(b.mesh.triangles, t)
	}
	return nil
}

// place adds a triangle of a part that is moved into place. A mirrored one is turned over, so that it still faces out.
func (b *builder) place(m matrix, corners [3]Vector) error {
	if m.mirrors() {
		corners[1], corners[2] = corners[2], corners[1]
	}
	return b.add([3]Vector{m.apply(corners[0]), m.apply(corners[1]), m.apply(corners[2])})
}

func (b *builder) index(corner Vector) (uint32, error) {
	var vertex [3]float32
	var key [3]uint32
	for axis, value := range corner {
		if !(math.Abs(value) < farthest) { // Also NaN.
			return 0, ErrMalformed
		}
		if value != 0 { // Minus zero is the same place.
			vertex[axis] = float32(value)
		}
		key[axis] = math.Float32bits(vertex[axis])
	}
	if i, known := b.seen[key]; known {
		return i, nil
	}
	m := b.mesh
	if len(m.vertices) == maxVertices {
		return 0, ErrTooLarge
	}
	for axis, value := range corner {
		m.Min[axis] = min(m.Min[axis], value)
		m.Max[axis] = max(m.Max[axis], value)
	}
	b.seen[key] = uint32(len(m.vertices))
	m.vertices = append(m.vertices, vertex)
	return uint32(len(m.vertices) - 1), nil
}
