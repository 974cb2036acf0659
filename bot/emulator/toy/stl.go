package toy

import (
	"encoding/binary"
	"math"
)

// STL returns a binary STL of the toy, as many millimetres tall as asked. It stands on z = 0 and faces -y.
func (t Toy) STL(height float64) []byte {
	const headerSize = 80
	top := 0.0
	for _, p := range t {
		top = max(top, p.at.y+p.size.y)
	}
	file := make([]byte, headerSize+4)
	copy(file, "Lingxi sample")
	triangles := 0
	add := func(corners ...vec) {
		file = append(file, make([]byte, 12)...) // Readers work the normal out.
		for _, corner := range corners {
			for _, n := range []float64{corner.x, -corner.z, corner.y} {
				file = binary.LittleEndian.AppendUint32(file, math.Float32bits(float32(n*height/top)))
			}
		}
		file = append(file, 0, 0)
		triangles++
	}
	for _, p := range t {
		rings := 12 + int(250*max(p.size.x, p.size.y))
		steps := 2 * rings
		point := func(ring, step int) vec {
			return p.surface(float64(ring)/float64(rings), float64(step%steps)/float64(steps))
		}
		for ring := range rings {
			for step := range steps {
				add(point(ring, step), point(ring, step+1), point(ring+1, step+1))
				add(point(ring, step), point(ring+1, step+1), point(ring+1, step))
			}
		}
	}
	binary.LittleEndian.PutUint32(file[headerSize:], uint32(triangles))
	return file
}

// surface returns the point that is a share of the way up a part, and a share of the way round it.
func (p part) surface(up, round float64) vec {
	radius, drop := math.Sincos(up * math.Pi)
	if up == 1 {
		radius = 0 // Or the points of the pole would differ, and leave it open.
	}
	sin, cos := math.Sincos(round * 2 * math.Pi)
	return p.at.plus(vec{radius * sin, -drop, radius * cos}.by(p.size).aboutZ(p.tilt))
}
