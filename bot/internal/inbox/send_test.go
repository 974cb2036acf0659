package inbox_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func TestWhereOpenIDsAreRefusedOneMessageOpensTheDirectChat(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, where storage.Config) {
		s := openStudio(t, where)
		s.feishu.SetPolicy(emulator.Policy{RefusesOpenIDs: true})
		err := s.announce("样品到了")
		if !errors.Is(err, notice.ErrUndeliverable) || !strings.Contains(err.Error(), "给 Hermes 发一句话") {
			t.Fatalf("got %v", err)
		}
		s.group.Say("@Hermes 私下告诉我")
		s.sees(s.group, "请在单聊里给我发一句话")
		s.say("你好")
		s.sees(s.direct, "私下告诉我")
		s.check(s.announce("样品到了"))
		s.sees(s.direct, "样品到了")
	})
}

func TestAnAuditedReplyGoesWithItsContactsMasked(t *testing.T) {
	t.Parallel()
	s := newStudio(t)
	s.feishu.SetPolicy(emulator.Policy{AuditsContacts: true})
	s.direct.Say("记：邮箱 wang@factory.cn 电话 13812345678")
	reply := s.sees(s.direct, "wa***（邮箱） 电话 138****5678")
	s.press(reply, "慢办")
	equal(t, "the updated card", s.sees(s.direct, "办好了\n记：邮箱 wa***").ID, reply.ID)

	s.check(s.announce("请联系 13900001111"))
	s.sees(s.direct, "139****1111")
}

func TestAReplyThatTheAuditStillRefusesGivesItsOutcomeAndItsLink(t *testing.T) {
	t.Parallel()
	s := newStudio(t)
	s.feishu.SetPolicy(emulator.Policy{SensitiveWord: "禁词"})
	s.direct.Say("记：禁词")
	reply := s.sees(s.direct, "已经办好了")
	if len(reply.Buttons) != 1 || reply.Buttons[0].URL != page {
		t.Errorf("want only the link, got %+v", reply.Buttons)
	}
	s.direct.Say("问：禁词")
	equal(t, "a question is called done", strings.Contains(s.sees(s.direct, "查看和处理").Text, "办好"), false)
}

func TestAMessageThatTakesNoReplyIsAnsweredInItsChat(t *testing.T) {
	t.Parallel()
	s := newStudio(t)
	for words, code := range map[string]int{"阅后即焚": 230111, "不能开话题": 230071, "聚合消息": 230072, "这种类型": 230054} {
		s.held(func() { s.feishu.RefuseReplies(s.direct.Say(words), code) })
		equal(t, "the answered message", s.sees(s.direct, words).ParentID, "")
	}
}

func TestAnAnswerStaysInItsThreadWhenTheQuestionIsGone(t *testing.T) {
	t.Parallel()
	s := newStudio(t)
	s.feishu.Revoke("im.message.recalled_v1") // as when the recall is heard of too late
	root := s.group.Say("样品的事")
	var question emulator.Message
	s.held(func() {
		question = s.group.InThread(root).Say("@Hermes 到哪一步了")
		s.feishu.Recall(question)
	})
	equal(t, "thread", s.sees(s.group, "到哪一步了").ThreadID, question.ThreadID)
}

func TestAReplyThatKeepsFailingLetsTheNextGoAndArrivesLater(t *testing.T) {
	t.Parallel()
	s := newStudio(t)
	var first emulator.Message
	s.held(func() {
		first = s.direct.Say("第一句")
		s.feishu.RefuseReplies(first, emulator.BadGateway)
	})
	s.say("第二句")
	s.feishu.RefuseReplies(first, 0)
	equal(t, "the answered message", s.sees(s.direct, "第一句").ParentID, first.ID)
	equal(t, "replies", len(fromBot(s.direct)), 2)
}

func TestAPressOnACardTooOldToChangeBringsANewOne(t *testing.T) {
	t.Parallel()
	const age = 20 * 24 * time.Hour
	for _, label := range []string{"快办", "慢办"} {
		t.Run(label, func(t *testing.T) {
			t.Parallel()
			s := newStudio(t)
			old := s.say("审批")
			s.say("别的") // By now the first card is on record as sent.
			s.Skip(age)
			s.feishu.Age(old, age)
			equal(t, "the toast points to a new card", strings.Contains(s.press(old, label), "新卡片"), true)
			equal(t, "the result is on the old card", s.sees(s.direct, "办好了").ID == old.ID, false)
			equal(t, "a second press is refused", strings.Contains(s.press(old, label), "已经处理过了"), true)
			equal(t, "cards", len(fromBot(s.direct)), 3)
		})
	}
}

func TestAResultIsSeenWhenItsCardCannotBeUpdated(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault func(*emulator.Emulator)
		cards int
	}{
		"locked for a moment": {func(e *emulator.Emulator) { e.LockCards(1) }, 1},
		"refused":             {(*emulator.Emulator).RefuseNextCard, 2},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newStudio(t)
			offer := s.say("导入")
			c.fault(s.feishu)
			s.press(offer, "慢办")
			result := s.sees(s.direct, "办好了")
			place := slices.IndexFunc(fromBot(s.direct), func(m emulator.Message) bool { return m.ID == result.ID })
			equal(t, "the card that shows it", place+1, c.cards)
		})
	}
}
