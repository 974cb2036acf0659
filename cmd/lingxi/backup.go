package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/backup"
)

func backUp(ctx context.Context, in *invocation) error {
	var path string
	if err := in.parse(&path); err != nil {
		return err
	}
	s, err := loadSettings(in.console)
	if err != nil {
		return err
	}
	saved, err := backup.Write(ctx, s.store, path)
	if err != nil {
		return err
	}
	in.printf("Wrote %s: %s.\n", path, amounts(saved))
	return saved.Loss()
}

func restore(ctx context.Context, in *invocation) error {
	var path string
	replace := in.flags.Bool("replace", false, "replace the data that is there, and keep a copy of its database")
	if err := in.parse(&path); err != nil {
		return err
	}
	s, err := loadSettings(in.console)
	if err != nil {
		return err
	}
	restored, err := backup.Restore(ctx, s.store, path, *replace)
	if errors.Is(err, backup.ErrHoldsData) {
		return fmt.Errorf("%w; add --replace to replace it, or set LINGXI_DATA and LINGXI_DATABASE_URL to an empty place", err)
	} else if err != nil {
		return err
	}
	in.printf("Restored the backup of %s: %s.\n", restored.MadeAt.In(s.zone).Format(time.DateTime), amounts(restored.Manifest))
	if restored.Replaced != "" {
		in.printf("The database that it replaced is kept in %s.\n", restored.Replaced)
	}
	if loss := restored.Loss(); loss != nil {
		in.warnf("lingxi: when the backup was made, %v\n", loss)
	}
	return nil
}

func amounts(m backup.Manifest) string {
	return fmt.Sprintf("%d rows in %d tables, %d unfinished jobs and %d files", m.Rows(), len(m.Tables), m.Jobs, len(m.Files))
}

func (n *node) scheduleBackups(queue *storage.Queue) {
	backup.Daily{
		Store: n.store,
		Dir:   n.settings.backupDir,
		Keep:  n.settings.backupsKept,
		Now:   func() time.Time { return time.Now().In(n.settings.zone) },
		Log:   n.log,
	}.Serve(queue)
}
