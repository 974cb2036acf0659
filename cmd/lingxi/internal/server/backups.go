package server

import (
	"context"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/backup"
)

func (n *node) scheduleBackups(queue *storage.Queue) {
	daily := backup.Daily{
		Store: n.Store,
		Dir:   n.Settings.BackupDir,
		Keep:  n.Settings.BackupsKept,
		Now:   func() time.Time { return time.Now().In(n.Settings.Zone) },
		Log:   n.log,
	}
	if daily.Dir == "" && n.demoChat == "" { // Nobody would miss the demo's data.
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
