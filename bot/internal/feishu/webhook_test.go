package feishu_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

// A delivery is a request to the webhook.
type delivery struct {
	header http.Header
	body   string
}

// genuine returns the webhook, and a copy of one message as the emulator delivered it.
func genuine(t *testing.T, s *studio) (http.Handler, delivery) {
	t.Helper()
	webhook := must(s.client.Webhook(s))(t)
	var last delivery
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		s.set(func() { last = delivery{r.Header.Clone(), string(body)} })
		r.Body = io.NopCloser(bytes.NewReader(body))
		webhook.ServeHTTP(w, r)
	}))
	defer server.Close()
	check(t, s.UseWebhook(s.ctx, server.URL))
	s.designer.Direct().Say("你好")
	s.heardOne()
	return webhook, last
}

func (d delivery) to(webhook http.Handler) int {
	req, answer := httptest.NewRequest(http.MethodPost, "/", strings.NewReader(d.body)), httptest.NewRecorder()
	req.Header = d.header
	webhook.ServeHTTP(answer, req)
	return answer.Code
}

func (d delivery) signed(timestamp any, key string) delivery {
	signature := fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%vnonce%s%s", timestamp, key, d.body)))
	d.header = http.Header{
		"X-Lark-Request-Timestamp": {fmt.Sprint(timestamp)}, "X-Lark-Request-Nonce": {"nonce"}, "X-Lark-Signature": {signature},
	}
	return d
}

func plainEvent(eventType, token, app string, age time.Duration) delivery {
	return delivery{body: fmt.Sprintf(`{"schema":"2.0","header":{"event_type":%q,"token":%q,"app_id":%q,"create_time":"%d"},
		"event":{"message":{"message_id":"om_1"}}}`, eventType, token, app, time.Now().Add(-age).UnixMilli())}
}

type verdict struct {
	delivery
	status, dispatched int
}

func (s *studio) judge(webhook http.Handler, cases map[string]verdict) {
	for name, c := range cases {
		s.t.Run(name, func(t *testing.T) { equal(t, []int{c.to(webhook), len(s.heard())}, []int{c.status, c.dispatched}) })
	}
}

const received = "im.message.receive_v1"

func TestPlainWebhookTakesOnlyFreshEventsWithTheToken(t *testing.T) {
	s := newStudio(t, token, "")
	s.judge(must(s.client.Webhook(s))(t), map[string]verdict{
		"genuine":           {plainEvent(received, token, appID, 0), 200, 1},
		"last retry":        {plainEvent(received, token, appID, 430*time.Minute), 200, 1},
		"unused event type": {plainEvent("calendar.changed_v4", token, appID, 0), 200, 0},
		"wrong token":       {plainEvent(received, "guess", appID, 0), 401, 0},
		"no token":          {plainEvent(received, "", appID, 0), 401, 0},
		"another app":       {plainEvent(received, token, "cli_other", 0), 401, 0},
		"a day old":         {plainEvent(received, token, appID, 24*time.Hour), 401, 0},
		"an hour-old press": {plainEvent("card.action.trigger", token, appID, time.Hour), 401, 0},
		"wrong challenge":   {delivery{body: `{"type":"url_verification","challenge":"c","token":"guess"}`}, 401, 0},
		"not JSON":          {delivery{body: "hello"}, 401, 0},
		"too large":         {delivery{body: strings.Repeat(" ", 2<<20)}, 413, 0},
	})
}

func TestEncryptedWebhookTakesOnlyFreshSignedEvents(t *testing.T) {
	s, now := newStudio(t, token, encryptKey), time.Now().Unix()
	webhook, sent := genuine(t, s)
	_, otherToken := genuine(t, newStudio(t, "another token", encryptKey))
	s.judge(webhook, map[string]verdict{
		"genuine":              {sent, 200, 1},
		"unreadable timestamp": {sent.signed("Friday", encryptKey), 200, 1},
		"unsigned":             {delivery{body: sent.body}, 401, 0},
		"signed with a guess":  {sent.signed(now, "guess"), 401, 0},
		"altered":              {delivery{sent.header, sent.body + " "}, 401, 0},
		"a day old":            {sent.signed(now-86400, encryptKey), 401, 0},
		"wrong token":          {otherToken, 401, 0},
		"not encrypted":        {plainEvent(received, token, appID, 0).signed(now, encryptKey), 401, 0},
	})
}

func TestGarbledCiphertextIsRefusedWithoutAPanic(t *testing.T) {
	s := newStudio(t, "", encryptKey)
	webhook := must(s.client.Webhook(s))(t)
	random, garbled := rand.NewChaCha8([32]byte{}), make([]byte, 160)
	for range 500 {
		_, _ = random.Read(garbled)
		equal(t, delivery{body: `{"encrypt":"` + base64.StdEncoding.EncodeToString(garbled) + `"}`}.to(webhook), 401)
	}
}

func TestWebhookWillNotRunUnauthenticated(t *testing.T) {
	s := newStudio(t, "", "")
	if _, err := s.client.Webhook(s); err == nil {
		t.Error("a webhook with neither token nor key was accepted")
	}
}
