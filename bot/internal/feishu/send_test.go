package feishu_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
)

const tokenRoute = "POST /open-apis/auth/v3/tenant_access_token/internal"

var hello = feishu.Outgoing{Text: "你好"}

func TestCardShowsEveryPart(t *testing.T) {
	s := newStudio(t, "", "")
	key := must(s.client.UploadImage(s.ctx, picture(1)))(t)
	got := s.show(feishu.Outgoing{Card: card.New(card.Info, "方案").Text("<at id=all></at>").Pictures(key).Pictures(key, key).
		Fields(card.Field{Label: "材质", Value: "陶瓷"}).Note("草稿").
		Buttons(card.Callback("选定", nil).Primary(), card.Link("打开", "https://example.com/c"))})
	equal(t, got.Text, "方案\n<at id=all></at>\n材质\n陶瓷\n草稿")
	equal(t, got.Images, []string{key, key, key})
	equal(t, got.Buttons, []emulator.Button{
		{Label: "选定", Value: map[string]any{}}, {Label: "打开", URL: "https://example.com/c", InFeishu: true},
	})
}

func TestPagesOpenInsideFeishuHoweverTheCardArrives(t *testing.T) {
	const page, local = "https://lingxi.example/p?project=P-1&key=a%2Fb#round", "http://127.0.0.1:8080/p"
	s := newStudio(t, "", "")
	s.listen()
	linked := card.New(card.Info, "方案").Buttons(card.Link("打开", page), card.Link("本机", local))
	want := []emulator.Button{{Label: "打开", URL: page, InFeishu: true}, {Label: "本机", URL: local}}
	equal(t, s.show(feishu.Outgoing{Card: linked}).Buttons, want)

	updated := s.show(feishu.Outgoing{Card: approval})
	check(t, s.client.UpdateCard(s.ctx, updated.ID, linked))
	equal(t, s.Current(updated).Buttons, want)

	pressed := s.show(feishu.Outgoing{Card: approval})
	s.answerPresses(func(context.Context, feishu.CardPress) (feishu.CardResponse, error) {
		return feishu.CardResponse{Card: linked}, nil
	})
	must(s.designer.Direct().Press(s.ctx, pressed, "通过"))(t)
	equal(t, s.Current(pressed).Buttons, want)
}

func TestCodesThatPassAreNotFinal(t *testing.T) {
	s := newStudio(t, "", "")
	for _, code := range []int{2200, 55001, 232096} {
		s.RefuseNextCall(code)
		_, err := s.client.UploadImage(s.ctx, picture(1))
		equal(t, feishu.FaultOf(err), feishu.Transient)
	}
	shown := s.show(feishu.Outgoing{Card: approval})
	s.LockCards(1)
	equal(t, feishu.FaultOf(s.client.UpdateCard(s.ctx, shown.ID, approved)), feishu.Transient)

	s.RefuseNextCall(99991665)
	check(t, s.tell(hello))
	equal(t, s.Requests()[tokenRoute], 2)
}

func TestOutageIsToldFromOneFailingCallForFree(t *testing.T) {
	s := newStudio(t, "", "")
	equal(t, s.client.Answering(s.ctx), true)
	equal(t, s.CountedCalls(), 0)
	s.SetDown(true)
	equal(t, s.client.Answering(s.ctx), false)
}

func TestCardOfAnySizeIsAcceptedAndKeepsItsLink(t *testing.T) {
	s := newStudio(t, "", "")
	for _, size := range [][2]int{{1, 20_000}, {12, 3000}, {40, 1}, {300, 1}, {300, 200}} {
		for _, letter := range []string{"字", "<", `"`, "🏺"} {
			text := strings.Repeat(letter, size[1])
			c := card.New(card.Info, text)
			for range size[0] {
				c.Text(text).Fields(card.Field{Label: text, Value: text})
			}
			got := s.show(feishu.Outgoing{Card: c.Buttons(card.Link(text, "https://example.com/all"))})
			equal(t, got.Links, []string{"https://example.com/all"})
		}
	}
}

func TestRefusedCardFallsBackToTextWithItsLink(t *testing.T) {
	s := newStudio(t, "", "")
	c := card.New(card.Info, "方案").Pictures("img_never_uploaded").Buttons(card.Link("打开", "https://example.com/c"))
	equal(t, feishu.FaultOf(s.tell(feishu.Outgoing{Card: c})), feishu.CardRefused)
	s.RefuseNextCard()
	equal(t, feishu.FaultOf(s.tell(feishu.Outgoing{Card: approved})), feishu.CardRefused)
	equal(t, s.show(feishu.Outgoing{Text: c.Fallback()}).Links, []string{"https://example.com/c"})
}

func TestTextIsNeverMarkupOrTooLong(t *testing.T) {
	s := newStudio(t, "", "")
	equal(t, s.show(feishu.Outgoing{Text: `<at user_id="all"></at>[a](b)`}).Text, `＜at user_id="all">＜/at>［a］(b)`)
	if got := s.show(feishu.Outgoing{Text: strings.Repeat("&", 200_000)}).Text; !strings.HasSuffix(got, "&…") {
		t.Errorf("a long text ends %q", got[len(got)-9:])
	}
}

func TestReplyCanStartAThread(t *testing.T) {
	s := newStudio(t, "", "")
	question := s.designer.Direct().Say("到哪一步了")
	for _, inThread := range []bool{false, true} {
		id := must(s.client.Reply(s.ctx, question.ID, feishu.Outgoing{Text: "打样中", InThread: inThread}))(t)
		got := must(s.designer.Direct().Next(s.ctx))(t)
		equal(t, []any{got.ID, got.ParentID, got.ThreadID != ""}, []any{id, question.ID, inThread})
	}
}

func TestRetryAfterALostResponseSendsOnce(t *testing.T) {
	for _, uuid := range []string{"notice-1", strings.Repeat("long", 30)} {
		s := newStudio(t, "", "")
		message := feishu.Outgoing{Text: "图好了", UUID: uuid}
		s.LoseNextResponse()
		equal(t, feishu.FaultOf(s.tell(message)), feishu.Transient)
		check(t, s.tell(message))
		equal(t, len(s.designer.Direct().Messages()), 1)
		check(t, s.tell(feishu.Outgoing{Text: "图好了", UUID: uuid + "2"}))
		equal(t, len(s.designer.Direct().Messages()), 2)
	}
}

func TestRejectedTokenIsReplacedForEveryKindOfCall(t *testing.T) {
	s := newStudio(t, "", "")
	photo, shown := s.designer.Direct().Image(picture(2)), s.show(feishu.Outgoing{Card: approval})
	s.ExpireTokens()
	check(t, s.tell(hello))
	s.ExpireTokens()
	must(s.client.UploadImage(s.ctx, picture(1)))(t)
	s.ExpireTokens()
	check(t, s.client.UpdateCard(s.ctx, shown.ID, approved))
	s.ExpireTokens()
	equal(t, s.read(s.client.DownloadImage(s.ctx, photo.ID, photo.Images[0])), picture(2))
	equal(t, s.Requests()[tokenRoute], 5)
}

func TestConcurrentCallsShareOneNewToken(t *testing.T) {
	s := newStudio(t, "", "")
	check(t, s.tell(hello))
	s.ExpireTokens()
	var calls sync.WaitGroup
	for range 8 {
		calls.Go(func() { equal(t, s.tell(hello), nil) })
	}
	calls.Wait()
	equal(t, s.Requests()[tokenRoute], 2)
}

func TestClientsOfOneAppIDDoNotShareTokens(t *testing.T) {
	for range 2 {
		s := newStudio(t, "", "")
		check(t, s.tell(hello))
		equal(t, s.Requests(), map[string]int{tokenRoute: 1, "POST /open-apis/im/v1/messages": 1})
	}
}

func TestFailuresSayWhetherToRetry(t *testing.T) {
	for want, cause := range map[feishu.Fault]func(*studio){
		feishu.RateLimited: func(s *studio) { s.Throttle(1) },
		feishu.QuotaSpent:  func(s *studio) { s.SetQuotaSpent(true) },
		feishu.Transient:   func(s *studio) { s.SetDown(true) },
		feishu.Permanent: func(s *studio) {
			s.config.AppSecret = "wrong"
			s.client = must(feishu.New(s.config))(t)
		},
	} {
		s := newStudio(t, "", "")
		cause(s)
		failure, ok := errors.AsType[*feishu.Error](fmt.Errorf("notice: %w", s.tell(hello)))
		if !ok || failure.Fault != want || (failure.RetryAfter == time.Second) != (want == feishu.RateLimited) {
			t.Errorf("got %#v, want %s", failure, want)
		}
		equal(t, len(s.designer.Direct().Messages()), 0)
		equal(t, s.counted.Load(), 0)
	}
}

func TestCancelledCallSaysSo(t *testing.T) {
	s := newStudio(t, "", "")
	ctx, cancel := context.WithCancel(s.ctx)
	cancel()
	if _, err := s.client.Send(ctx, s.designer.OpenID, hello); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestHookCountsWhatFeishuCounts(t *testing.T) {
	s := newStudio(t, "", "")
	for range 3 {
		equal(t, must(s.client.BotOpenID(s.ctx))(t), emulator.BotOpenID)
		equal(t, must(s.client.TenantKey(s.ctx))(t), emulator.TenantKey)
		equal(t, must(s.client.UserName(s.ctx, s.designer.OpenID))(t), "设计师")
	}
	s.ExpireTokens()
	check(t, s.tell(hello))
	equal(t, s.counted.Load(), 3)
	equal(t, s.CountedCalls(), 3)
}

func TestIncompleteConfigIsRefused(t *testing.T) {
	for _, config := range []feishu.Config{{AppID: appID}, {AppID: appID, AppSecret: appSecret, BaseURL: "open.feishu.cn"}} {
		if _, err := feishu.New(config); err == nil {
			t.Errorf("%+v was accepted", config)
		}
	}
}
