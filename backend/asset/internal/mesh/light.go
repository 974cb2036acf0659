package mesh

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"math"
	"slices"
)

// lightBytes is the most that a file may have to be shown as it is.
const lightBytes = 1_200_000

// IsLight reports whether the file of that size that the mesh came from is its own light copy, and so keeps its colours.
func (m *Mesh) IsLight(size int64) bool {
	return m.colourful && size <= lightBytes && m.Count <= lightTriangles
}

// LightCopy returns a GLB of the bare shape, for viewing. It lies where the original does, so a point on one is on the other.
func (m *Mesh) LightCopy(ctx context.Context) ([]byte, error) {
	triangles, err := m.simplified(ctx)
	if err != nil {
		return nil, err
	}
	size := m.Size()
	light := lightCopy{origin: m.Min, step: max(size[0], size[1], size[2]) / math.MaxUint16}
	renumbered := map[uint32]uint32{} // In the order of use, which compresses best.
	for _, t := range triangles {
		for _, index := range t {
			if _, used := renumbered[index]; !used {
				renumbered[index] = uint32(len(light.points))
				light.addPoint(m.vertex(index))
			}
			light.indices = append(light.indices, renumbered[index])
		}
	}
	return light.encode()
}

// lightCopy has its points on a grid of 16 bits.
type lightCopy struct {
	origin Vector
	step   float64
	// points are padded, since glTF aligns each to four bytes.
	points   [][4]uint16
	min, max [3]uint16
	indices  []uint32
}

func (l *lightCopy) addPoint(v Vector) {
	var point [4]uint16
	for axis, offset := range v.minus(l.origin) {
		point[axis] = uint16(min(max(math.Round(offset/l.step), 0), math.MaxUint16))
		if len(l.points) == 0 || point[axis] < l.min[axis] {
			l.min[axis] = point[axis]
		}
		l.max[axis] = max(l.max[axis], point[axis])
	}
	l.points = append(l.points, point)
}

func (l *lightCopy) encode() ([]byte, error) {
	data, err := binary.Append(nil, binary.LittleEndian, l.points)
	if err != nil {
		return nil, err
	}
	pointBytes := len(data)
	indexType := unsignedInt
	if len(l.points) < math.MaxUint16 {
		indexType = unsignedShort
	}
	for _, index := range l.indices {
		if indexType == unsignedShort {
			data = binary.LittleEndian.AppendUint16(data, uint16(index))
		} else {
			data = binary.LittleEndian.AppendUint32(data, index)
		}
	}
	type object = map[string]any
	step := l.step / millimetresPerMetre
	description, err := json.Marshal(object{
		"asset":              object{"version": "2.0"},
		"extensionsUsed":     []string{"KHR_mesh_quantization"},
		"extensionsRequired": []string{"KHR_mesh_quantization"},
		"scene":              0,
		"scenes":             []object{{"nodes": []int{0}}},
		"nodes":              []object{{"mesh": 0, "translation": l.origin.times(1.0 / millimetresPerMetre), "scale": Vector{step, step, step}}},
		"meshes":             []object{{"primitives": []object{{"attributes": object{"POSITION": 0}, "indices": 1}}}},
		"accessors": []object{
			{"bufferView": 0, "type": "VEC3", "componentType": unsignedShort, "count": len(l.points), "min": l.min, "max": l.max},
			{"bufferView": 1, "type": "SCALAR", "componentType": indexType, "count": len(l.indices)},
		},
		"bufferViews": []object{
			{"buffer": 0, "byteLength": pointBytes, "byteStride": binary.Size([4]uint16{})},
			{"buffer": 0, "byteOffset": pointBytes, "byteLength": len(data) - pointBytes},
		},
		"buffers": []object{{"byteLength": len(data)}},
	})
	return packGLB(description, data), err
}

func packGLB(description, data []byte) []byte {
	chunks := slices.Concat(chunk(jsonChunk, description, ' '), chunk(binaryChunk, data, 0))
	return append(words(glbMagic, 2, uint32(12+len(chunks))), chunks...)
}

func chunk(kind uint32, content []byte, padding byte) []byte {
	for len(content)%4 != 0 {
		content = append(content, padding)
	}
	return append(words(uint32(len(content)), kind), content...)
}

func words(values ...uint32) (packed []byte) {
	for _, value := range values {
		packed = binary.LittleEndian.AppendUint32(packed, value)
	}
	return packed
}
