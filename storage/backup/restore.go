package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/lingxi-zaowu/lingxi/storage"
)

// ErrHoldsData is the refusal to restore or move onto a studio.
var ErrHoldsData = errors.New("the database holds data already")

// Restored says what a restore did.
type Restored struct {
	Manifest

	// Replaced is where the database that was replaced now lies, or empty if there was none.
	Replaced string
}

// Restore makes the store hold the archive at path, which may be of the other engine or of an older format.
// It verifies the archive first, refuses beside a running server, and overwrites data only if replace is set.
// The database changes all at once or not at all, and files are only ever added.
func Restore(ctx context.Context, cfg storage.Config, path string, replace bool) (Restored, error) {
	a, err := openArchive(ctx, path)
	if err != nil {
		return Restored{}, err
	}
	defer a.zip.Close()
	store, release, err := claimTarget(ctx, cfg, replace)
	if err != nil {
		return Restored{}, err
	}
	defer release()
	replaced, err := a.restore(ctx, store)
	return Restored{Manifest: a.Manifest, Replaced: replaced}, err
}

// claim connects to a store that no server is using, and keeps it so until release closes it.
func claim(ctx context.Context, cfg storage.Config) (store *storage.Store, release func(), err error) {
	store, err = storage.Connect(ctx, cfg)
	if err != nil {
		return nil, nil, err
	}
	unlock, err := store.Claim(ctx)
	if err != nil {
		return nil, nil, errors.Join(err, store.Close())
	}
	return store, func() {
		unlock()
		_ = store.Close()
	}, nil
}

func claimTarget(ctx context.Context, cfg storage.Config, replace bool) (*storage.Store, func(), error) {
	store, release, err := claim(ctx, cfg)
	if err != nil || replace {
		return store, release, err
	}
	used, err := store.HoldsData(ctx)
	switch {
	case err != nil:
		release()
		return nil, nil, fmt.Errorf("%w, which cannot be read (%w)", ErrHoldsData, err)
	case used:
		release()
		return nil, nil, ErrHoldsData
	}
	return store, release, nil
}

func (a *archive) restore(ctx context.Context, store *storage.Store) (replaced string, err error) {
	if err := store.Blobs.AddAll(ctx, a.Files, a.file); err != nil {
		return "", err
	}
	if store.OnSQLite() {
		used, err := store.HoldsData(ctx)
		if used || err != nil {
			replaced = safetyPath(store, "replaced")
		}
		return replaced, store.ReplaceSQLite(ctx, replaced, func(fresh *storage.Store) error { return a.load(ctx, fresh) })
	}
	replaced, err = saveForSafety(ctx, store, "replaced")
	if err != nil {
		return "", fmt.Errorf("cannot save the data that would be replaced; restore into an empty database instead: %w", err)
	}
	if err := store.Migrate(ctx, nil); err != nil {
		return "", err
	}
	return replaced, a.load(ctx, store)
}

// load replaces the database of a migrated store with the archive's.
func (a *archive) load(ctx context.Context, store *storage.Store) error {
	return store.Rebuild(ctx, a.Format, func(tx *storage.Tx, tables []storage.Table) error {
		if len(a.Tables) != len(tables) {
			return fmt.Errorf("the backup has %d tables, but format %d has %d; restore it with the program that made it",
				len(a.Tables), a.Format, len(tables))
		}
		for _, table := range tables {
			if err := a.loadTable(ctx, tx, table); err != nil {
				return err
			}
		}
		return a.read(jobsEntry, func(entry io.Reader) error { return tx.ImportJobs(ctx, entry, a.Jobs) })
	})
}

func (a *archive) loadTable(ctx context.Context, tx *storage.Tx, into storage.Table) error {
	saved := a.table(into.Name)
	if !slices.Equal(saved.Columns, into.Columns) {
		return fmt.Errorf("the backup's table %s is not as in format %d; restore it with the program that made it",
			into.Name, a.Format)
	}
	err := a.read(tableEntry(into.Name), func(entry io.Reader) error { return tx.ImportRows(ctx, into, entry, saved.Rows) })
	if err != nil {
		return err
	}
	return tx.SetLastID(ctx, into, saved.LastID)
}
