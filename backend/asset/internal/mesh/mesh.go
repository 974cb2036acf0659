// Package mesh reads 3D files, measures and draws them, and makes a copy that is light enough for a phone.
package mesh

import (
	"errors"
	"io"
	"math"
	"path"
	"strings"
)

// The limits keep the server under 500 MB. A closed surface has half as many vertices as triangles.
const (
	MaxTriangles = 2_500_000
	maxVertices  = 1_500_000
)

// What can be wrong with a file. Any other error is the disk's.
var (
	ErrTooLarge   = errors.New("the mesh has too many triangles")
	ErrTruncated  = errors.New("the file is cut short")
	ErrMalformed  = errors.New("the file is not what its name says")
	ErrEmpty      = errors.New("the file holds no surface")
	ErrCompressed = errors.New("the mesh is compressed, or lies in another file")
)

// Format is a kind of 3D file.
type Format struct {
	// StatesUnit is false where the numbers are taken as millimetres.
	StatesUnit bool
	// Up is the axis that points up in most files of the kind: "y" or "z".
	Up string

	check func(*io.SectionReader) error
	read  func(*io.SectionReader, *builder) error
}

var formats = map[string]Format{
	".stl": {Up: "z", check: checkSTL, read: readSTL},
	".obj": {Up: "y", read: readOBJ},
	".glb": {Up: "y", StatesUnit: true, check: checkGLB, read: readGLB},
	".3mf": {Up: "z", StatesUnit: true, read: read3MF},
}

// FormatOf goes by a file's name, since an STL and an OBJ have no mark of their own.
func FormatOf(name string) (Format, bool) {
	format, known := formats[strings.ToLower(path.Ext(name))]
	return format, known
}

// LightFormat is that of a light copy.
func LightFormat() Format { return formats[".glb"] }

// Check returns what the header alone shows to be wrong.
func (f Format) Check(file *io.SectionReader) error {
	if f.check == nil {
		return nil
	}
	return f.check(file)
}

// Read returns the file's surface, in millimetres and in its own axes.
func (f Format) Read(file *io.SectionReader) (*Mesh, error) {
	b := newBuilder()
	err := f.read(file, b)
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return nil, ErrTruncated
	case err != nil:
		return nil, err
	case len(b.mesh.triangles) == 0:
		return nil, ErrEmpty
	}
	return b.mesh, nil
}

// Mesh is a surface of triangles that share their corners.
type Mesh struct {
	// Count is how many triangles the file has, those with no area too.
	Count int
	// Min and Max are the corners of the box around it.
	Min, Max Vector

	vertices  [][3]float32
	triangles [][3]uint32
	// colourful is set when a browser can show the file itself, and would show its colours.
	colourful bool
}

// Size is the box's.
func (m *Mesh) Size() Vector { return m.Max.minus(m.Min) }

// Centre is the box's.
func (m *Mesh) Centre() Vector { return m.Min.plus(m.Max).times(0.5) }

func (m *Mesh) vertex(i uint32) Vector { return vectorOf(m.vertices[i]) }

// Volume is in cubic millimetres, or 0 unless the surface is closed. Parts that overlap count twice.
//
// A closed surface faces each way as much as the opposite way, and holds the same volume along each axis. Unlike
// pairing its edges, that test lets the hairline cracks of a CAD export pass.
func (m *Mesh) Volume() float64 {
	const leeway = 1e-4
	var facing, volumes Vector
	var area float64
	centre := m.Centre()
	for _, t := range m.triangles {
		a, b, c := m.vertex(t[0]), m.vertex(t[1]), m.vertex(t[2])
		normal := b.minus(a).cross(c.minus(a)).times(0.5)
		middle := a.plus(b).plus(c).times(1.0 / 3).minus(centre)
		area += normal.length()
		facing = facing.plus(normal)
		volumes = volumes.plus(Vector{middle[0] * normal[0], middle[1] * normal[1], middle[2] * normal[2]})
	}
	volume := math.Abs(volumes[0]+volumes[1]+volumes[2]) / 3
	spread := max(volumes[0], volumes[1], volumes[2]) - min(volumes[0], volumes[1], volumes[2])
	if facing.length() > leeway*area || spread > 10*leeway*volume {
		return 0
	}
	return volume
}
