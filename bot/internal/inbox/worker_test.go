package inbox_test

import (
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/inbox"
	"github.com/lingxi-zaowu/lingxi/storage"
)

func TestAMessageThatKillsTheServerIsGivenUpAndTheNextAnswered(t *testing.T) {
	t.Parallel()
	s := newStudio(t)
	s.check(s.Store.Write(s.ctx, func(tx *storage.Tx) error {
		_, err := tx.ExecContext(s.ctx,
			"INSERT INTO conversations (group_id, open_id, worker, beat_at) VALUES ('', 'ou_owner', 'dead', $1)",
			storage.At(time.Now()))
		return err
	}))
	fatal := s.direct.Say("要命的一句")
	s.direct.Say("看板")
	s.check(s.feishu.Delivered(s.ctx))
	s.check(s.inbox.Skip(s.ctx, inbox.Conversation{OpenID: "ou_owner"}, "dead"))
	s.sees(s.direct, "看板")
	equal(t, "the apology answers", s.sees(s.direct, "没有处理完").ParentID, fatal.ID)
	equal(t, "replies", len(fromBot(s.direct)), 2)
}
