package bot_test

import (
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/storage"
)

func TestAnsweredEventsAndOldCardsArePruned(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner := s.direct(s.Owner)
	owner.say("帮助")
	s.Skip(31 * 24 * time.Hour)
	owner.say("看板")
	s.stop()
	check(t, s.Store.Write(s.ctx, func(tx *storage.Tx) error {
		_, err := tx.ExecContext(s.ctx, "UPDATE inbox SET received_at = 1 WHERE id = 1")
		return err
	}))
	s.restart()
	s.eventually("only the newer message and its reply were left", func() bool {
		rows := s.Contents()
		return len(rows["inbox"]) == 1 && len(rows["cards"]) == 1
	})
}
