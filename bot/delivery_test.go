package bot_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/bot"
	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func (s *studio) inspirations() inspiration.Matches {
	s.t.Helper()
	return backendtest.Do(s.Studio, s.Admin, inspiration.Search, inspiration.SearchInput{})
}

func TestAMessageDeliveredAgainAfterARestartActsOnce(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner := s.direct(s.Owner)
	sent := owner.Say("记个灵感：会点头的熊猫")
	owner.replyTo(sent, "I-1")
	s.restart()
	s.feishu.Redeliver(sent)
	owner.say("用这个灵感立项", "P-1 会点头的熊猫")
	equal(t, "inspirations", s.inspirations().Total, 1)
	equal(t, "replies", len(owner.fromBot()), 2)
}

func TestWorkCutShortByARestartIsFinishedOnce(t *testing.T) {
	t.Parallel()
	for name, during := range map[string]string{"download": "/resources/", "reply": "/reply"} {
		t.Run(name, func(t *testing.T) {
			s := newStudio(t, options{})
			owner := s.direct(s.Owner)
			reached, release := s.hold(during)
			sent := owner.Post("放进灵感库", s.PNG())
			s.await(reached)
			s.stop()
			release()
			s.restart()
			owner.replyTo(sent, "I-1", "含 1 份")
			owner.say("帮助")
			equal(t, "inspirations", s.inspirations().Total, 1)
			equal(t, "replies", len(owner.fromBot()), 2)
		})
	}
}

func TestEventsAndPressesAreAnsweredWhileADownloadHangs(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner := s.direct(s.Owner)
	captured := owner.say("记个灵感：会点头的熊猫")
	reached, release := s.hold("/resources/")
	slow := owner.Post("放进灵感库", s.PNG())
	s.await(reached)
	next := owner.Say("帮助")
	check(t, s.feishu.Delivered(s.ctx))

	owner.press(captured, "立项", "P-1")
	s.direct(s.Designer).say("看板", "P-1")
	equal(t, "replies so far", len(owner.fromBot()), 1)
	release()
	owner.replyTo(next)
	equal(t, "the second reply answers", owner.fromBot()[1].ParentID, slow.ID)
}

func TestTwoNodesAnswerAConversationInOrder(t *testing.T) {
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, where storage.Config) {
		s := newStudio(t, options{store: where})
		s.startNode()
		owner := s.direct(s.Owner)
		var sent []emulator.Message
		for i := range 8 {
			sent = append(sent, owner.Say(fmt.Sprint("记个灵感：熊猫", i+1)))
			s.feishu.Redeliver(sent[i])
		}
		owner.replyTo(sent[7])
		equal(t, "replies", len(owner.fromBot()), 8)
		for i, reply := range owner.fromBot() {
			s.shows(reply, fmt.Sprintf("I-%d 熊猫%[1]d", i+1))
		}
	})
}

func TestABurstThatArrivesOutOfOrderGetsOneReply(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner := s.direct(s.Owner)
	// The worker is kept busy, so the burst is whole however slow the machine is.
	reached, release := s.hold("/reply")
	owner.Say("帮助")
	s.await(reached)
	s.feishu.Hold()
	owner.Image(s.PNG())
	words := owner.Say("把这些图放进灵感库")
	owner.Image(s.PNG())
	owner.Image(s.PNG())
	s.feishu.Release()
	check(t, s.feishu.Delivered(s.ctx))
	release()
	owner.replyTo(words, "含 3 份")
	owner.say("帮助")
	equal(t, "replies", len(owner.fromBot()), 3)
}

func TestAReplySurvivesFeishusFaults(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]func(*emulator.Emulator){
		"lost response": (*emulator.Emulator).LoseNextResponse,
		"dead token":    (*emulator.Emulator).ExpireTokens,
		"rate limit":    func(e *emulator.Emulator) { e.Throttle(1) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newStudio(t, options{})
			owner := s.direct(s.Owner)
			owner.say("帮助")
			fault(s.feishu)
			owner.replyTo(owner.Post("放进灵感库", s.PNG()), "I-1", "🖼")
			owner.say("帮助")
			equal(t, "replies", len(owner.fromBot()), 3)
			equal(t, "inspirations", s.inspirations().Total, 1)
		})
	}
}

func TestAReplyWaitsOutAnOutage(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner := s.direct(s.Owner)
	reached, release := s.hold("/reply")
	sent := owner.Say("记个灵感：会点头的熊猫")
	s.await(reached)
	s.feishu.SetDown(true)
	release()
	s.eventually("the reply failed", func() bool { return s.requests("/reply") > 0 })
	s.feishu.SetDown(false)
	owner.replyTo(sent, "I-1")
}

func (s *studio) requests(suffix string) (n int) {
	for endpoint, count := range s.feishu.Requests() {
		if strings.HasSuffix(endpoint, suffix) {
			n += count
		}
	}
	return n
}

func TestTheAnswerToARecalledMessageComesAsANewOne(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner := s.direct(s.Owner)
	reached, release := s.hold("/reply")
	sent := owner.Say("记个灵感：会点头的熊猫")
	s.await(reached)
	s.feishu.Recall(sent)
	release()
	owner.told("I-1")
}

func TestARefusedCardGoesAsTextWithItsLink(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.ProjectAt("醒狮", flow.Sampling)
	s.feishu.RefuseNextCard()
	reply := s.direct(s.Owner).say("把这轮样品打回修改", "请确认", "http://lingxi.test/confirm/")
	equal(t, "kind", reply.Kind, "text")
}

func TestAPlainRequestCostsOneCallAndTheAdminSeesTheCount(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true, socket: true})
	s.ProjectAt("醒狮", flow.Concept)
	s.Skip(6 * time.Hour)
	equal(t, "calls of an idle bot", s.feishu.CountedCalls(), 0)
	owner := s.direct(s.Owner)
	requests := []string{
		"醒狮到哪一步了", "我的待办", "看板", "记个灵感：熊猫", "搜一下熊猫的灵感", "给醒狮想三个方向", "讲讲醒狮的进度",
		"让 Agent 去调研盲盒", "建个计划：1. 调研 2. 写报告", "暂停醒狮", "帮助",
	}
	for _, words := range requests {
		owner.say(words)
	}
	equal(t, "calls", s.feishu.CountedCalls(), len(requests))
	owner.say("飞书用量", "只有管理员", "![打开管理页]")
	s.eventually("the calls were counted", func() bool { return s.usage().Calls == 12 })
	s.direct(s.Admin).say("这个月的飞书用量多少？", "12 次", "10000", "[打开管理页]")
}

func (s *studio) usage() notice.Usage {
	return backendtest.Do(s.Studio, s.Admin, notice.GetUsage, struct{}{})
}

func TestASpentQuotaIsReportedAndNotRetried(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner := s.direct(s.Owner)
	s.feishu.SetQuotaSpent(true)
	owner.Say("帮助")
	s.eventually("the admin could see it", func() bool { return s.usage().Exhausted })
	s.feishu.SetQuotaSpent(false)
	owner.say("看板")
	equal(t, "attempts", s.requests("/reply"), 2)
	s.eventually("the mark was cleared", func() bool { return !s.usage().Exhausted })
}

func TestAWebhookWithNoSecretRefusesEverything(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	s.config.VerificationToken = ""
	open := must(bot.New(bot.Config{Backend: s.Backend, Store: s.Store, App: s.config}))(t)
	answer := httptest.NewRecorder()
	open.Webhook().ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "/", strings.NewReader(`{"type":"url_verification"}`)))
	equal(t, "status", answer.Code, http.StatusForbidden)
}

func TestARecalledPictureIsNotSaved(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{})
	owner := s.direct(s.Owner)
	wrong := owner.Image(s.PNG())
	owner.replyTo(wrong)
	owner.replyTo(owner.Image(s.PNG()), "2 张图")
	s.feishu.Recall(wrong)
	owner.say("把这些图放进灵感库", "I-1", "含 1 份")
}
