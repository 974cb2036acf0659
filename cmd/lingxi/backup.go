package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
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
	daily := backup.Daily{
		Store: n.store,
		Dir:   n.settings.backupDir,
		Keep:  n.settings.backupsKept,
		Now:   func() time.Time { return time.Now().In(n.settings.zone) },
		Log:   n.log,
	}
	if daily.Dir == "" && n.front == nil { // Nobody would miss the demo's data.
		n.log.Warn("LINGXI_BACKUP_DIR is not set, so no copy of the data leaves this disk")
		daily.OnlyHere = n.tellOfNoBackup
	}
	daily.Serve(queue)
}

// tellOfNoBackup tells each admin once. Without the chat it waits, or the one time would be spent on nobody.
func (n *node) tellOfNoBackup(ctx context.Context) error {
	if n.hermes == nil {
		return nil
	}
	return notice.Notice{
		Kind: notice.NoBackup,
		Once: "no backup folder",
		Text: "灵犀每天会给数据库存一份快照，但它和数据在同一块磁盘上，也不含图片和文件，磁盘坏了就都没有了。" +
			"请把 LINGXI_BACKUP_DIR 设为另一块磁盘上的文件夹，再重启灵犀。",
	}.TellRole(ctx, n.Runner, action.Admin)
}
