package asset

import (
	"context"
	"image"
	"image/jpeg"
	"math/bits"
	"slices"
	"time"

	"golang.org/x/image/draw"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/storage"
)

const (
	// maxDifferences is how many of a fingerprint's 64 bits may differ in a copy that a chat app has
	// shrunk and compressed.
	maxDifferences = 5
	// minDetail keeps out plain pictures, such as a colour chip, whose fingerprints are all alike.
	minDetail = 12
)

// fingerprint is a difference hash: the picture as 9 by 8 greys, with a bit for each that is lighter
// than its neighbour.
type fingerprint uint64

func fingerprintOf(picture image.Image) (f fingerprint) {
	greys := image.NewGray(image.Rect(0, 0, 9, 8))
	draw.BiLinear.Scale(greys, greys.Rect, picture, picture.Bounds(), draw.Src, nil)
	for y := range 8 {
		for x := range 8 {
			f <<= 1
			if greys.GrayAt(x, y).Y > greys.GrayAt(x+1, y).Y {
				f |= 1
			}
		}
	}
	return f
}

func (f fingerprint) resembles(other fingerprint) bool {
	detail := bits.OnesCount64(uint64(f))
	return min(detail, 64-detail) >= minDetail && bits.OnesCount64(uint64(f^other)) <= maxDifferences
}

type fingerprintJob struct {
	Asset int64 `json:"asset"`
}

func (fingerprintJob) Kind() string { return "fingerprint_picture" }

// Remember has the pictures among the files fingerprinted after the commit, so that [Library.Lookalikes] finds them.
func Remember(c *action.Call, files []Asset) error {
	for _, file := range files {
		if !file.IsPicture() {
			continue
		}
		_, id := action.ParseCode(file.ID)
		if err := c.Enqueue(fingerprintJob{Asset: id}, time.Time{}); err != nil {
			return err
		}
	}
	return nil
}

func (l *Library) storeFingerprint(ctx context.Context, job fingerprintJob, _ storage.Attempt) error {
	f, err := l.fingerprint(ctx, job.Asset)
	if err != nil {
		return err
	}
	return l.runner.Maintain(ctx, func(c *action.Call) error { return c.DB.AddFingerprint(c, job.Asset, int64(f)) })
}

// fingerprint reads the thumbnail, which is upright and small. A file that has none gets 0, which resembles nothing.
func (l *Library) fingerprint(ctx context.Context, id int64) (fingerprint, error) {
	row, err := l.row(ctx, id)
	if err != nil || row.Width == 0 {
		return 0, err
	}
	content, err := l.open(ctx, row, Thumbnail)
	if err != nil {
		return 0, err
	}
	defer content.Close()
	picture, err := jpeg.Decode(content)
	if err != nil {
		return 0, err
	}
	return fingerprintOf(picture), nil
}

// Lookalikes is [FindDuplicates], and for a picture that has no exact copy also finds one that was
// resized or compressed again.
func (l *Library) Lookalikes(ctx context.Context, actor action.Actor, codes []string) ([]Duplicate, error) {
	exact, err := FindDuplicates.Read(ctx, l.runner, actor, DuplicatesInput{Assets: codes})
	if err != nil {
		return nil, err
	}
	found := exact.Items
	for _, code := range codes {
		_, id := action.ParseCode(code)
		if slices.ContainsFunc(found, func(d Duplicate) bool { return d.Asset == action.KindAsset.Code(id) }) {
			continue
		}
		f, err := l.fingerprint(ctx, id)
		if err != nil {
			return nil, err
		}
		err = l.runner.View(ctx, actor, func(c *action.Call) error {
			similar, err := holdersOfSimilar(c, id, f)
			found = append(found, similar...)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return found, nil
}

func holdersOfSimilar(c *action.Call, id int64, f fingerprint) ([]Duplicate, error) {
	known, err := c.DB.Fingerprints(c)
	if err != nil {
		return nil, err
	}
	for _, other := range known {
		if !f.resembles(fingerprint(other.Bits)) {
			continue
		}
		holders, err := holdersOf(c, other.AssetID)
		for i := range holders {
			holders[i].Asset = action.KindAsset.Code(id)
			holders[i].Similar = true
		}
		if err != nil || len(holders) > 0 {
			return holders, err
		}
	}
	return nil, nil
}
