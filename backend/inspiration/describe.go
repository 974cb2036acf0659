package inspiration

import (
	"slices"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
)

const (
	maxDescription = 1000
	maxMachineTags = 12
	maxTag         = 30
)

// Captured is the job that follows whenever an inspiration gets pictures, so that a model can [Describe] them.
type Captured struct {
	Code string `json:"code"`
}

// Kind implements [storage.Job].
func (Captured) Kind() string { return "inspiration_captured" }

// Slow marks a [storage.Job] that may take minutes.
func (Captured) Slow() {}

// Received starts the work on new pictures. [asset.AttachReferences] calls it too.
func (e *entry) Received(c *action.Call, files []asset.Asset) error {
	if !slices.ContainsFunc(files, asset.Asset.IsPicture) {
		return nil
	}
	if err := asset.Remember(c, files); err != nil {
		return err
	}
	return c.Enqueue(Captured{Code: e.Code()}, time.Time{})
}

// Describe replaces what a model has said of an inspiration, cut to a sensible length. Search covers it.
// It touches nothing that a person wrote, and makes nobody's form stale.
func Describe(c *action.Call, code, description string, tags []string) error {
	e, err := find(c, Input{code})
	if err != nil {
		return err
	}
	var clipped []string
	for _, tag := range tags[:min(len(tags), maxMachineTags)] {
		clipped = append(clipped, storable(tag, maxTag))
	}
	e.Description = storable(description, maxDescription)
	e.MachineTags = joinTags(clipped)
	return e.store(c)
}

// storable tidies text that did not come through an action's input checks.
func storable(s string, length int) string {
	return text.Clip(strings.ReplaceAll(s, "\x00", ""), length)
}
