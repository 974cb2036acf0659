package position

import (
	"bytes"
	"errors"
	"io"
	"regexp"

	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/ifd"
)

// content is a file, or what was decoded of a part of one.
type content interface {
	io.ReaderAt
	io.WriterAt
}

// form is one way to write a position: the bytes that start it, and what blanks it if that is what follows them.
type form struct {
	marker string
	blank  func(c content, offset int64) error
}

func (r *remover) forms() []form {
	return []form{
		{pngSignature, r.blankPNG}, // first, since it mends the checksums that the others would break
		{"II*\x00", r.blankEXIF}, {"MM\x00*", r.blankEXIF},
		{":GPS", r.blankXMP}, {":Gps", r.blankXMP}, {":Latitude", r.blankXMP}, {":Longitude", r.blankXMP},
		{"\xa9xyz", r.blankClip},
		{base64Marker, r.blankBase64},
	}
}

func (r *remover) search(c content) error {
	const blockSize, overlap, workOfAMatch = 64 << 10, 16, 100
	buffer := make([]byte, blockSize+overlap)
	forms := r.forms()
	for start := int64(0); ; start += blockSize {
		n, err := c.ReadAt(buffer, start)
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		for _, form := range forms {
			for at := 0; ; at++ {
				i := bytes.Index(buffer[at:n], []byte(form.marker))
				at += i
				if i < 0 || at >= blockSize {
					break
				}
				r.work -= workOfAMatch
				if r.work < 0 {
					return ErrOpaque
				}
				if err := form.blank(c, start+int64(at)); err != nil {
					return err
				}
			}
		}
		if n <= blockSize {
			return nil
		}
	}
}

// peek returns up to n bytes. A failure to read is left for the search itself to meet.
func peek(c content, offset, n int64) []byte {
	data := make([]byte, n)
	read, _ := c.ReadAt(data, offset)
	return data[:read]
}

// fill overwrites up to n bytes, and never makes the content longer.
func (r *remover) fill(c content, offset, n int64, with byte) error {
	r.changes++
	_, err := c.WriteAt(bytes.Repeat([]byte{with}, len(peek(c, offset, n))), offset)
	return err
}

// blankEXIF empties the GPS directory of each page of a TIFF file, or of an EXIF block, which has the same layout.
func (r *remover) blankEXIF(c content, offset int64) error {
	const gpsDirectory, lastGPSTag, maxGPSTags, maxValueSize = 0x8825, 0x1f, 64, 1024
	seen := map[int64]bool{}
	first := ifd.First(from(c, offset))
	for page := first; len(page.Entries) > 0 && !seen[page.Offset] && r.work >= 0; page = page.Next() {
		seen[page.Offset] = true
		gps := page.Child(gpsDirectory)
		r.work -= int64(100 + len(page.Entries) + len(gps.Entries))
		if len(gps.Entries) == 0 || len(gps.Entries) > maxGPSTags || gps.Entries[0].Tag > lastGPSTag {
			continue
		}
		for _, entry := range gps.Entries {
			if entry.Size > maxValueSize {
				continue
			}
			if err := r.fill(c, offset+entry.Offset, entry.Size, 0); err != nil {
				return err
			}
		}
		if err := r.fill(c, offset+gps.Offset, gps.Size, 0); err != nil {
			return err
		}
	}
	if r.work < 0 {
		return ErrOpaque
	}
	return nil
}

var (
	// xmpCoordinate is the value of an attribute or an element, such as exif:GPSLatitude="22,32.5857N".
	xmpCoordinate = regexp.MustCompile(`^:\w+(?:\s*=\s*["']|>)\s*([-+]?\d[\d.,/ ]*[NSEW]?)\s*["'<]`)
	// clipCoordinates are in the user data of a video inside another file, such as a phone's motion photo.
	clipCoordinates = regexp.MustCompile(`(?s)^.xyz.{1,4}([-+][\d.]+[-+][-+\d.]+)/`)
)

func (r *remover) blankXMP(c content, offset int64) error {
	return r.blankMatch(c, offset, xmpCoordinate)
}

func (r *remover) blankClip(c content, offset int64) error {
	return r.blankMatch(c, offset, clipCoordinates)
}

func (r *remover) blankMatch(c content, offset int64, pattern *regexp.Regexp) error {
	match := pattern.FindSubmatchIndex(peek(c, offset, 256))
	if match == nil {
		return nil
	}
	return r.fill(c, offset+int64(match[2]), int64(match[3]-match[2]), ' ')
}
