package backup

import (
	"archive/zip"
	"context"
	"errors"
	"os"
	"slices"
)

// keptForGood are tables that only grow, so that fewer rows mean a loss.
var keptForGood = []string{
	"users", "inspirations", "projects", "factories", "assets", "ideas", "plans", "history", "audit_log",
}

// prune deletes the earlier archives, given newest first, that are beyond the number to keep. It spares any that holds
// what those kept lack: after a loss, the last good archive stays until the loss is mended or someone deletes it.
func (d Daily) prune(ctx context.Context, today Manifest, earlier []string) error {
	kept := []Manifest{today}
	var errs []error
	for i, path := range earlier {
		old, err := readManifest(path)
		switch {
		case err != nil && !errors.Is(err, zip.ErrFormat): // It may be sound. One that is no zip holds nothing.
			d.Log.WarnContext(ctx, "keeping a backup that cannot be read", "path", path, "error", err)
		case i+1 < d.Keep:
			kept = append(kept, old)
		case !old.isCoveredBy(kept):
			d.Log.WarnContext(ctx, "keeping an old backup, since it holds what the later ones lack", "path", path)
			kept = append(kept, old)
		default:
			errs = append(errs, os.Remove(path))
		}
	}
	return errors.Join(errs...)
}

// isCoveredBy reports whether one of the later archives carries m's database on, and each of its files is in one.
func (m Manifest) isCoveredBy(later []Manifest) bool {
	for _, hash := range m.Files {
		if !slices.ContainsFunc(later, func(other Manifest) bool { return other.hasFile(hash) }) {
			return false
		}
	}
	return slices.ContainsFunc(later, m.leadsTo)
}

func (m Manifest) hasFile(hash string) bool {
	_, found := slices.BinarySearch(m.Files, hash)
	return found
}

// leadsTo reports whether a later database grew out of m's. One that began on a blank disk, or from an older archive,
// lacks a mark however large it has become. One that lost rows has fewer.
func (m Manifest) leadsTo(later Manifest) bool {
	for _, mark := range m.Marks {
		if !slices.Contains(later.Marks, mark) {
			return false
		}
	}
	for _, name := range keptForGood {
		if later.table(name).Rows < m.table(name).Rows {
			return false
		}
	}
	return true
}
