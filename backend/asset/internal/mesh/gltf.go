package mesh

import (
	"encoding/binary"
	"encoding/json"
	"io"
	"slices"
)

const (
	glbMagic    = 0x46546c67
	jsonChunk   = 0x4e4f534a
	binaryChunk = 0x004e4942
	longestJSON = 4 << 20

	millimetresPerMetre = 1000
)

// glbHeader is the file's header, and that of its first chunk.
type glbHeader struct {
	Magic, Version, Length uint32
	JSON                   chunkHeader
}

type chunkHeader struct{ Length, Type uint32 }

// gltf is the part of a GLB's description that says where its surfaces are.
type gltf struct {
	ExtensionsRequired []string
	Scene              int
	Scenes             []struct{ Nodes []int }
	Nodes              []node
	Meshes             []struct{ Primitives []primitive }
	Accessors          []accessor
	BufferViews        []struct{ Buffer, ByteOffset, ByteLength, ByteStride int64 }
	Buffers, Images    []resource
	Materials, Skins   []struct{}

	// data is the binary chunk.
	data *io.SectionReader
}

// resource has a URI if it is not in the binary chunk.
type resource struct{ URI string }

func (r resource) outside() bool { return r.URI != "" }

type node struct {
	Children    []int
	Mesh        *int
	Matrix      *[16]float64
	Translation *Vector
	Rotation    *[4]float64
	Scale       *Vector
}

type primitive struct {
	Attributes struct {
		Position *int
		Colour   *int `json:"COLOR_0"`
	}
	Indices, Mode *int
}

type accessor struct {
	BufferView        *int
	ByteOffset, Count int64
	ComponentType     int
	Normalized        bool
	Sparse            *struct{}
}

func checkGLB(file *io.SectionReader) error {
	_, err := openGLB(file)
	return err
}

func openGLB(file *io.SectionReader) (*gltf, error) {
	var header glbHeader
	start := int64(binary.Size(header))
	if file.Size() < start {
		return nil, ErrMalformed
	}
	if err := binary.Read(io.NewSectionReader(file, 0, start), binary.LittleEndian, &header); err != nil {
		return nil, err
	}
	length := int64(header.JSON.Length)
	switch {
	case header.Magic != glbMagic, header.Version != 2, header.JSON.Type != jsonChunk:
		return nil, ErrMalformed
	case file.Size() < max(int64(header.Length), start+length):
		return nil, ErrTruncated
	case length > longestJSON:
		return nil, ErrTooLarge
	}
	description := make([]byte, length)
	if _, err := io.ReadFull(io.NewSectionReader(file, start, length), description); err != nil {
		return nil, err
	}
	start += length + int64(binary.Size(chunkHeader{}))
	g := &gltf{data: io.NewSectionReader(file, start, max(file.Size()-start, 0))}
	if json.Unmarshal(description, g) != nil {
		return nil, ErrMalformed
	}
	if slices.ContainsFunc(g.ExtensionsRequired, compresses) || len(g.Buffers) > 0 && g.Buffers[0].outside() {
		return nil, ErrCompressed
	}
	return g, nil
}

func compresses(extension string) bool {
	return slices.Contains([]string{"KHR_draco_mesh_compression", "KHR_meshopt_compression", "EXT_meshopt_compression"}, extension)
}

// selfContained reports whether a browser needs no decoder and no other file, and puts each surface where we do.
func (g *gltf) selfContained() bool {
	return len(g.ExtensionsRequired)+len(g.Skins) == 0 && !slices.ContainsFunc(slices.Concat(g.Buffers, g.Images), resource.outside)
}

// placing returns where a node lies within its parent.
func (n node) placing() matrix {
	if n.Matrix != nil {
		return matrixOf(*n.Matrix)
	}
	m := scaling(1)
	for axis := range 3 {
		if n.Scale != nil {
			m[axis] = m[axis].times(n.Scale[axis])
		}
		if q := n.Rotation; q != nil {
			around := Vector{q[0], q[1], q[2]}
			swing := around.cross(m[axis]).times(2)
			m[axis] = m[axis].plus(swing.times(q[3])).plus(around.cross(swing))
		}
	}
	if n.Translation != nil {
		m[3] = *n.Translation
	}
	return m
}
