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
	return find(ctx, cfg, func(s *Store) (bool, error) { return s.HoldsData(ctx) })
}

// FindEvenEmpty is like [Find], but a studio that was only started will do.
func FindEvenEmpty(ctx context.Context, cfg Config) error {
	return find(ctx, cfg, func(s *Store) (bool, error) {
		format, err := s.format(ctx)
		return format > 0, err
	})
}

func find(ctx context.Context, cfg Config, isStudio func(*Store) (bool, error)) error {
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
	found, err := isStudio(s)
	if err == nil && !found {
		return absent
	}
	return err
}
