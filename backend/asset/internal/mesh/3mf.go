package mesh

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"strings"

	"github.com/hpinc/go3mf"
	_ "github.com/hpinc/go3mf/production" // Slicers keep each object in a part of its own.
)

// The library holds all of a file in memory, so that is bounded before it is called.
const (
	mostElements   = 2_300_000
	mostXML        = 400 << 20
	mostOtherParts = 64 << 20
)

// The bounds on a file's tree of parts, which may repeat them without end.
const (
	deepestPart = 64
	mostParts   = 200_000
)

var millimetres = map[go3mf.Units]float64{
	go3mf.UnitMicrometer: 0.001, go3mf.UnitMillimeter: 1, go3mf.UnitCentimeter: 10,
	go3mf.UnitInch: 25.4, go3mf.UnitFoot: 304.8, go3mf.UnitMeter: 1000,
}

func read3MF(file *io.SectionReader, b *builder) error {
	if err := weigh3MF(file); err != nil {
		return err
	}
	build := assembly{builder: b}
	decoder := go3mf.NewDecoder(file, file.Size())
	decoder.Strict = false
	if decoder.Decode(&build.model) != nil {
		return ErrMalformed
	}
	for _, item := range build.model.Build.Items {
		at := scaling(millimetres[build.model.Units]).after(placing(item.Transform))
		if err := build.object(item.ObjectPath(), item.ObjectID, at, 0); err != nil {
			return err
		}
	}
	return nil
}

func weigh3MF(file *io.SectionReader) error {
	archive, err := zip.NewReader(file, file.Size())
	if err != nil {
		return ErrMalformed
	}
	var xml, others uint64
	var elements elementCounter
	for _, part := range archive.File {
		size := min(part.UncompressedSize64, mostXML+1)
		if strings.EqualFold(path.Ext(part.Name), ".model") {
			xml += size
		} else {
			others += size
		}
		if xml > mostXML || others > mostOtherParts {
			return ErrTooLarge
		}
		content, err := part.Open()
		if err == nil {
			_, err = io.CopyN(&elements, content, int64(size))
		}
		if err != nil {
			return ErrMalformed
		}
	}
	if elements > mostElements {
		return ErrTooLarge
	}
	return nil
}

type elementCounter int

func (n *elementCounter) Write(xml []byte) (int, error) {
	*n += elementCounter(bytes.Count(xml, []byte("<")) - bytes.Count(xml, []byte("</")))
	return len(xml), nil
}

// placing reads a transform, which the library leaves zero when the file has none.
func placing(transform go3mf.Matrix) matrix {
	if transform == (go3mf.Matrix{}) {
		return scaling(1)
	}
	return matrixOf([16]float32(transform))
}

// assembly puts a model's objects in their places.
type assembly struct {
	*builder
	model go3mf.Model
	parts int
}

func (a *assembly) object(part string, id uint32, at matrix, depth int) error {
	object, found := a.model.FindObject(part, id)
	if a.parts++; !found || depth > deepestPart || a.parts > mostParts {
		return ErrMalformed
	}
	if object.Mesh != nil {
		return a.surface(object.Mesh, at)
	}
	if object.Components == nil {
		return nil
	}
	for _, component := range object.Components.Component {
		if err := a.object(component.ObjectPath(part), component.ObjectID, at.after(placing(component.Transform)), depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (a *assembly) surface(m *go3mf.Mesh, at matrix) error {
	points := m.Vertices.Vertex
	for _, t := range m.Triangles.Triangle {
		var corners [3]Vector
		for i, index := range [3]uint32{t.V1, t.V2, t.V3} {
			if int(index) >= len(points) {
				return ErrMalformed
			}
			corners[i] = vectorOf(points[index])
		}
		if err := a.place(at, corners); err != nil {
			return err
		}
	}
	return nil
}
