package inbox_test

import (
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func TestARecalledPictureLeavesTheConversation(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, where storage.Config) {
		s := openStudio(t, where)
		wrong := s.direct.Image(s.PNG())
		s.sees(s.direct, "1 张图")
		s.direct.Image(s.PNG())
		offer := s.sees(s.direct, "2 张图")
		s.feishu.Recall(wrong)
		equal(t, "what the next message gets", s.say("这些呢").Text, "收到\n这些呢\n1 张图")
		equal(t, "the card that says so", s.sees(s.direct, "还剩 1 张图").ID, offer.ID)
		equal(t, "its old button is refused", strings.Contains(s.press(offer, "快办"), "不会再执行"), true)
	})
}

func TestAMessageWhoseRecallComesFirstIsNeverRead(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, where storage.Config) {
		s := openStudio(t, where)
		s.held(func() { s.feishu.Recall(s.direct.Say("记：发错了")) })
		s.say("看板")
		equal(t, "replies", len(fromBot(s.direct)), 1)
	})
}

func TestRecalledWordsAreErasedAndAWriteIsOwnedUpTo(t *testing.T) {
	t.Parallel()
	s := newStudio(t)
	sent := s.direct.Say("记：发错了")
	s.sees(s.direct, "发错了")
	s.feishu.Recall(sent)
	s.sees(s.direct, "请说「撤销」")
	s.direct.Quoting(sent).Say("这个呢")
	equal(t, "the quote is read", strings.Contains(s.sees(s.direct, "可能已经撤回了").Text, "发错了"), false)

	var body string
	s.check(s.Store.Read(s.ctx, func(tx *storage.Tx) error {
		return tx.QueryRowContext(s.ctx, "SELECT body FROM inbox WHERE message_id = $1", sent.ID).Scan(&body)
	}))
	equal(t, "the stored message", body, "{}")
}
