package movie

import (
	"cmp"
	"encoding/binary"
	"io"
	"slices"
)

// Limits that no real recording comes near.
const (
	maxBoxes  = 2000
	maxChunks = 1 << 20
)

// kept lists, for each kind of box that is looked into, the children that a player needs. All others are blanked.
// The file itself is the box of no kind.
var kept = map[string][]string{
	"":     {"ftyp", "moov", "mdat"},
	"moov": {"mvhd", "trak"},
	"trak": {"tkhd", "tapt", "edts", "mdia"},
	"mdia": {"mdhd", "hdlr", "minf"},
	"minf": {"vmhd", "smhd", "hdlr", "dinf", "stbl"},
	"stbl": {"stsd", "stts", "ctts", "cslg", "stss", "stps", "sdtp", "stsc", "stsz", "stz2", "stco", "co64", "sgpd", "sbgp"},
}

type box struct {
	kind             string
	start, body, end int64
}

// chunk is a run of one track's samples. It is taken to last until the next chunk of any track.
type chunk struct {
	start  int64
	wanted bool
}

// survey finds what to blank.
type survey struct {
	file   io.ReadSeeker
	boxes  int
	blanks []blank
	chunks []chunk
	media  []box
	// handler is the kind of the track that is being walked.
	handler string
}

func (s *survey) walk(parent box) error {
	for at := parent.body; at+8 <= parent.end; {
		b, err := s.boxAt(at, parent.end)
		if err == nil {
			err = s.visit(parent, b)
		}
		if err != nil {
			return err
		}
		at = b.end
	}
	return nil
}

func (s *survey) visit(parent, b box) error {
	switch {
	case b.kind == "moof":
		return ErrUnknownLayout
	case !slices.Contains(kept[parent.kind], b.kind):
		s.free(b)
	case b.kind == "mdat":
		s.media = append(s.media, b)
	case b.kind == "trak":
		return s.track(b)
	case b.kind == "hdlr" && parent.kind == "mdia":
		head, err := s.read(b, 12)
		s.handler = string(head[8:])
		return err
	case b.kind == "stco":
		return s.readChunks(b, 4)
	case b.kind == "co64":
		return s.readChunks(b, 8)
	case kept[b.kind] != nil:
		return s.walk(b)
	}
	return nil
}

// track keeps a track of picture or sound, and blanks any other whole.
func (s *survey) track(b box) error {
	blanks := len(s.blanks)
	chunks := len(s.chunks)
	s.handler = ""
	if err := s.walk(b); err != nil {
		return err
	}
	if s.handler != "vide" && s.handler != "soun" {
		s.blanks = s.blanks[:blanks]
		s.free(b)
		return nil
	}
	for i := chunks; i < len(s.chunks); i++ {
		s.chunks[i].wanted = true
	}
	return nil
}

// free turns a box into padding.
func (s *survey) free(b box) {
	s.blanks = append(s.blanks, blank{b.start + 4, b.start + 8, "free"}, blank{start: b.body, end: b.end})
}

func (s *survey) boxAt(start, limit int64) (box, error) {
	head, err := s.read(box{body: start, end: limit}, 8)
	if err != nil {
		return box{}, err
	}
	b := box{kind: string(head[4:]), start: start, body: start + 8}
	size := int64(binary.BigEndian.Uint32(head))
	switch size {
	case 0:
		size = limit - start
	case 1:
		head, err = s.read(box{body: start, end: limit}, 16)
		if err != nil {
			return box{}, err
		}
		b.body = start + 16
		size = int64(binary.BigEndian.Uint64(head[8:]))
	}
	s.boxes++
	if s.boxes > maxBoxes || size < b.body-start || size > limit-start {
		return box{}, ErrUnknownLayout
	}
	b.end = start + size
	return b, nil
}

// read returns the first n bytes of a box's body.
func (s *survey) read(b box, n int64) ([]byte, error) {
	content := make([]byte, n)
	if n > b.end-b.body {
		return content, ErrUnknownLayout
	}
	return content, readAt(s.file, content, b.body)
}

func (s *survey) readChunks(b box, width int64) error {
	head, err := s.read(b, 8)
	count := int64(binary.BigEndian.Uint32(head[4:]))
	if err != nil || int64(len(s.chunks))+count > maxChunks {
		return cmp.Or(err, ErrUnknownLayout)
	}
	table, err := s.read(b, 8+count*width)
	for entry := range slices.Chunk(table[8:], int(width)) {
		var offset [8]byte
		copy(offset[8-width:], entry)
		s.chunks = append(s.chunks, chunk{start: int64(binary.BigEndian.Uint64(offset[:]))})
	}
	return err
}

// result adds the media data that no wanted chunk covers, and puts the blanks in order.
func (s *survey) result() ([]blank, error) {
	if !slices.ContainsFunc(s.chunks, func(c chunk) bool { return c.wanted }) {
		return nil, ErrUnknownLayout
	}
	slices.SortFunc(s.chunks, func(a, b chunk) int { return cmp.Compare(a.start, b.start) })
	rest := s.chunks
	for _, media := range s.media {
		open := chunk{start: media.body}
		for ; len(rest) > 0 && rest[0].start < media.end; rest = rest[1:] {
			if rest[0].start < media.body {
				return nil, ErrUnknownLayout
			}
			s.close(open, rest[0].start)
			open = rest[0]
		}
		s.close(open, media.end)
	}
	s.blanks = slices.DeleteFunc(s.blanks, func(b blank) bool { return b.start == b.end })
	slices.SortFunc(s.blanks, func(a, b blank) int { return cmp.Compare(a.start, b.start) })
	return s.blanks, nil
}

func (s *survey) close(c chunk, end int64) {
	if !c.wanted {
		s.blanks = append(s.blanks, blank{start: c.start, end: end})
	}
}
