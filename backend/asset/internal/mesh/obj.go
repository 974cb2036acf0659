package mesh

import (
	"bytes"
	"io"
	"strconv"
)

// mostListed bounds the points that a file may list before they are merged.
const mostListed = 2 * maxVertices

// objReader takes the points and the faces of an OBJ. Its materials lie in other files, which we do not have.
type objReader struct {
	*builder
	points []Vector
	// face holds the corners so far of a face whose line ends in a backslash.
	face []Vector
}

func readOBJ(file *io.SectionReader, b *builder) error {
	r := objReader{builder: b}
	return eachLine(file, func(words [][]byte) error {
		switch {
		case len(r.face) > 0:
			return r.readFace(words)
		case string(words[0]) == "f":
			return r.readFace(words[1:])
		case string(words[0]) != "v":
			return nil
		case len(r.points) == mostListed:
			return ErrTooLarge
		}
		point, err := parseVector(words[1:])
		r.points = append(r.points, point)
		return err
	})
}

// readFace cuts a polygon into a fan of triangles.
func (r *objReader) readFace(words [][]byte) error {
	for _, word := range words {
		if word[0] == '\\' {
			return nil
		}
		if word[0] == '#' {
			break
		}
		corner, err := r.point(word)
		if err != nil {
			return err
		}
		if len(r.face) < 2 {
			r.face = append(r.face, corner)
			continue
		}
		if err := r.add([3]Vector{r.face[0], r.face[1], corner}); err != nil {
			return err
		}
		r.face[1] = corner
	}
	r.face = r.face[:0]
	return nil
}

// point finds a corner such as 7/2/5. A negative number counts back from the latest point.
func (r *objReader) point(corner []byte) (Vector, error) {
	number, _, _ := bytes.Cut(corner, []byte("/"))
	i, err := strconv.Atoi(string(number))
	if i < 0 {
		i += len(r.points) + 1
	}
	if err != nil || i < 1 || i > len(r.points) {
		return Vector{}, ErrMalformed
	}
	return r.points[i-1], nil
}
