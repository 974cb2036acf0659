package storage

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// ErrNoStudio is in the error of [Find] when nobody has stored anything where the settings lead.
var ErrNoStudio = errors.New("there is no studio")

// Find checks that cfg leads to a studio that holds data, and creates nothing. A command that is run in the wrong
// folder, or without the server's settings, would otherwise make an empty one and report success.
func Find(ctx context.Context, cfg Config) error {
	dir, err := filepath.Abs(cfg.Dir)
	if err != nil {
		return err
	}
	absent := fmt.Errorf("%w in the database; check LINGXI_DATABASE_URL", ErrNoStudio)
	if cfg.DatabaseURL == "" {
		absent = fmt.Errorf("%w in %s; check LINGXI_DATA, LINGXI_DATABASE_URL and the current folder", ErrNoStudio, dir)
		if _, err := os.Stat(filepath.Join(dir, sqliteFile)); errors.Is(err, fs.ErrNotExist) {
			return absent
		}
	}
	s := &Store{dir: dir}
	defer func() { _ = s.Close() }()
	if err := s.openDatabase(ctx, cfg.DatabaseURL); err != nil {
		return err
	}
	used, err := s.HoldsData(ctx)
	if err == nil && !used {
		return absent
	}
	return err
}
