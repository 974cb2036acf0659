package picture

import (
	"context"
	"io"

	"golang.org/x/sync/semaphore"
)

// glancing bounds the memory of glances, which do not wait for a picture that is being rendered.
var glancing = semaphore.NewWeighted(1)

// Glance returns the type and size of a picture that is slow to render and sure to: a phone's HEIC, which is whole,
// within the limits, and made of tiles of which the first decodes. For any other it reports false, and [Render] will tell.
func Glance(ctx context.Context, r *io.SectionReader) (outline Previews, sure bool) {
	file := &source{r: r, size: r.Size()}
	head := file.bytesAt(0, min(file.size, signatureSize))
	if len(head) < signatureSize || heifMediaType(head) == "" || glancing.Acquire(ctx, 1) != nil {
		return Previews{}, false
	}
	defer glancing.Release(1)
	defer func() { _ = recover() }() // Render will meet the same panic, and report it.
	h, err := examine(file)
	if err != nil || h.tryTile == nil || h.tryTile() != nil {
		return Previews{}, false
	}
	return h.outline(), true
}
