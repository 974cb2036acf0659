// Package meshtest makes 3D files for tests and benchmarks.
package meshtest

import (
	"encoding/binary"
	"math"
)

// Toy returns the binary STL of a closed figure with a head, a snout and a fine relief. It stands on z = 0, faces -y,
// is as many millimetres tall as asked, and has about that many triangles.
func Toy(height float64, triangles int) []byte {
	rings := max(int(math.Sqrt(float64(triangles)/2)), 4)
	point := func(ring, step int) [3]float32 {
		if ring == 0 || ring == rings {
			return [3]float32{0, 0, float32(height * float64(ring) / float64(rings))}
		}
		rise := (1 - math.Cos(math.Pi*float64(ring)/float64(rings))) / 2
		turn := 2 * math.Pi * float64(step%rings) / float64(rings)
		radius := 0.7 * math.Sqrt(rise*(1-rise)) * (1 - 0.45*bump(rise-0.5, 0.1))
		radius *= 1 + 0.4*bump(rise-0.72, 0.06)*bump(turn-1.5*math.Pi, 0.3) + 0.004*math.Sin(60*turn)*math.Sin(200*rise)
		return [3]float32{float32(height * radius * math.Cos(turn)), float32(height * radius * math.Sin(turn)), float32(height * rise)}
	}
	file := make([]byte, 84, 84+100*rings*rings)
	add := func(corners ...[3]float32) {
		file = append(file, make([]byte, 12)...)
		for i := range 9 {
			file = binary.LittleEndian.AppendUint32(file, math.Float32bits(corners[i/3][i%3]))
		}
		file = append(file, 0, 0)
	}
	for ring := range rings {
		for step := range rings {
			a, b, c, d := point(ring, step), point(ring, step+1), point(ring+1, step+1), point(ring+1, step)
			add(a, b, c)
			add(a, c, d)
		}
	}
	binary.LittleEndian.PutUint32(file[80:], uint32(2*rings*rings))
	return file
}

func bump(offset, width float64) float64 { return math.Exp(-offset * offset / (width * width)) }
