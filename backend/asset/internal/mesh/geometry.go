package mesh

import "math"

// Vector is a point or a direction.
type Vector [3]float64

func (v Vector) plus(w Vector) Vector   { return Vector{v[0] + w[0], v[1] + w[1], v[2] + w[2]} }
func (v Vector) minus(w Vector) Vector  { return Vector{v[0] - w[0], v[1] - w[1], v[2] - w[2]} }
func (v Vector) times(k float64) Vector { return Vector{v[0] * k, v[1] * k, v[2] * k} }
func (v Vector) dot(w Vector) float64   { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }
func (v Vector) length() float64        { return math.Sqrt(v.dot(v)) }
func (v Vector) unit() Vector           { return v.times(1 / v.length()) }

func (v Vector) cross(w Vector) Vector {
	return Vector{v[1]*w[2] - v[2]*w[1], v[2]*w[0] - v[0]*w[2], v[0]*w[1] - v[1]*w[0]}
}

func vectorOf(point [3]float32) Vector {
	return Vector{float64(point[0]), float64(point[1]), float64(point[2])}
}

// matrix holds where the three axes go, and then where the origin does.
type matrix [4]Vector

func scaling(k float64) matrix { return matrix{{k, 0, 0}, {0, k, 0}, {0, 0, k}} }

// matrixOf takes sixteen numbers in the order that glTF and 3MF share.
func matrixOf[T float32 | float64](values [16]T) (m matrix) {
	for column := range m {
		for row := range 3 {
			m[column][row] = float64(values[4*column+row])
		}
	}
	return m
}

func (m matrix) turn(v Vector) Vector {
	return m[0].times(v[0]).plus(m[1].times(v[1])).plus(m[2].times(v[2]))
}

func (m matrix) apply(v Vector) Vector { return m.turn(v).plus(m[3]) }

// after returns the matrix that applies inner, and then m.
func (m matrix) after(inner matrix) matrix {
	return matrix{m.turn(inner[0]), m.turn(inner[1]), m.turn(inner[2]), m.apply(inner[3])}
}

func (m matrix) mirrors() bool { return m[0].dot(m[1].cross(m[2])) < 0 }
