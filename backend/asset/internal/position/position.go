// Package position takes GPS positions out of a file, and out of the pictures and videos inside it.
//
// Design files, documents and 3D models embed photos whole, each in its own way. So a file is searched for
// the forms that a position takes, and each is blanked where it lies. Nothing else moves or changes.
package position

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/movie"
	"github.com/lingxi-zaowu/lingxi/backend/asset/internal/picture"
)

// ErrOpaque says that a file may hold a position where it cannot be found.
var ErrOpaque = errors.New("cannot look inside the file")

// Recordings that keep a position in ways of their own, and archives other than ZIP.
var (
	opaqueSuffixes = []string{
		".mov", ".mp4", ".m4v", ".3gp", ".mts", ".m2ts", ".wmv", ".flv", ".insv", ".jxl",
		".dng", ".cr2", ".cr3", ".nef", ".arw", ".raf", ".orf", ".rw2", ".pef",
		".rar", ".7z", ".gz", ".tgz", ".bz2", ".xz", ".zst", ".zipx",
	}
	opaqueTypes = []string{"video/webm", "video/avi", "application/x-rar-compressed", "application/x-gzip"}
	// 7z, JPEG XL and BigTIFF
	opaqueSignatures = []string{"7z\xbc\xaf\x27\x1c", "\x00\x00\x00\x0cJXL ", "II+\x00", "MM\x00+"}
)

// Opaque reports whether [Remove] refuses a file of this name and type, unless it is an MP4 or QuickTime movie.
func Opaque(name, mediaType string) bool {
	if strings.HasPrefix(path.Base(name), "._") { // macOS's notes on the file of that name
		return false
	}
	return slices.Contains(opaqueTypes, mediaType) || slices.Contains(opaqueSuffixes, strings.ToLower(path.Ext(name)))
}

// Remove changes the file in place, and reports whether there was anything to remove.
// What it unpacks meanwhile goes to the same folder.
func Remove(file *os.File, name string) (changed bool, err error) {
	r := remover{work: maxWork, room: maxUnpacked}
	err = r.clean(file, name, 0)
	return r.changes > 0, err
}

// Limits that no honest file comes near.
const (
	maxWork     = 50_000_000 // in tags read, or their equal
	maxUnpacked = 4 << 30
	maxNesting  = 3
)

// remover cleans one file and all that is inside it.
type remover struct {
	changes int
	// work and room are what is left of their limits.
	work, room int64
}

func (r *remover) clean(file *os.File, name string, nesting int) error {
	head := make([]byte, 512)
	n, err := file.ReadAt(head, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	head = head[:n]
	startsWith := func(signature string) bool { return bytes.HasPrefix(head, []byte(signature)) }
	recording := n >= 12 && string(head[4:8]) == "ftyp" && picture.MediaType(head) == ""
	switch {
	case movie.MediaType(head) != "":
		return r.cleanMovie(file)
	case Opaque(name, http.DetectContentType(head)), slices.ContainsFunc(opaqueSignatures, startsWith):
		return ErrOpaque
	case recording: // such as a voice memo
		return r.cleanMovie(file)
	case startsWith("PK\x03\x04"):
		return r.cleanArchive(file, nesting)
	}
	return r.search(file)
}

func (r *remover) cleanMovie(file *os.File) error {
	scrubbed, err := movie.Scrub(file)
	if errors.Is(err, movie.ErrUnknownLayout) {
		return ErrOpaque
	} else if err != nil {
		return err
	}
	r.changes++
	_, err = io.Copy(io.NewOffsetWriter(file, 0), scrubbed)
	return err
}
