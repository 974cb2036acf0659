package emulator_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/lingxi-zaowu/lingxi/bot/emulator"
)

const (
	messages  = "/open-apis/im/v1/messages"
	hello     = `{"text":"你好"}`
	paragraph = `{"tag":"div","text":{"tag":"plain_text","content":"你好"}}`
	button    = `{"tag":"button","text":{"tag":"plain_text","content":"通过"},"behaviors":[{"type":"callback","value":{}}]}`
)

func TestRefusesWhatFeishuRefuses(t *testing.T) {
	e := newTenant(t, emulator.Config{})
	chat := e.designer.Direct()
	photo, words := chat.Image(picture(1)), chat.Say("你好")
	e.call(e.send("interactive", cardOf(paragraph)))
	unshared, err := chat.Next(e.ctx)
	check(t, err)
	to := func(idType, uuid string) *http.Request {
		return request("POST "+messages+"?receive_id_type="+idType,
			object{"receive_id": e.designer.OpenID, "msg_type": "text", "content": hello, "uuid": uuid})
	}
	download := func(m emulator.Message, kind string) *http.Request {
		return request("GET "+messages+"/"+m.ID+"/resources/"+photo.Images[0]+"?type="+kind, nil)
	}
	for name, c := range map[string]struct {
		req  *http.Request
		code int
	}{
		"no token":             {with(to("open_id", ""), "Authorization", ""), 99991661},
		"malformed token":      {with(to("open_id", ""), "Authorization", "Bearer x"), 99991671},
		"unknown token":        {with(to("open_id", ""), "Authorization", "Bearer t-x"), 99991663},
		"no id type":           {to("", ""), 99992402},
		"wrong id type":        {to("chat_id", ""), 230034},
		"long uuid":            {to("open_id", strings.Repeat("u", 51)), 99992402},
		"content as an object": {e.send("text", object{"text": "你好"}), 99992402},
		"bare text":            {e.send("text", "你好"), 230001},
		"long card":            {e.send("interactive", cardOf()+strings.Repeat(" ", 31<<10)), 230025},
		"patch of a text":      {request("PATCH "+messages+"/"+words.ID, object{"content": cardOf()}), 230001},
		"patch unshared":       {request("PATCH "+messages+"/"+unshared.ID, object{"content": cardOf()}), 230001},
		"key of another":       {download(words, "image"), 234003},
		"picture as a file":    {download(photo, "file"), 234003},
		"no resource type":     {download(photo, ""), 234001},
		"empty upload":         {upload(nil), 234010},
		"upload of text":       {upload([]byte("not a picture")), 234011},
		"heavy upload":         {upload(append(picture(1), make([]byte, 10<<20)...)), 234006},
		"wide upload":          {upload(picture(12_001)), 234039},
	} {
		if got := e.call(c.req); got.Code != c.code {
			t.Errorf("%s: got %d %s, want %d", name, got.Code, got.Msg, c.code)
		}
	}
	if got := e.CountedCalls(); got != 1 {
		t.Errorf("%d calls were counted, want only the accepted one", got)
	}
}

func TestRefusesBadCardsWithFeishusReason(t *testing.T) {
	e := newTenant(t, emulator.Config{})
	nested := paragraph
	for range 6 {
		nested = `{"tag":"column_set","columns":[{"tag":"column","elements":[` + nested + `]}]}`
	}
	const input = `{"tag":"input","name":"reason"}`
	submit := strings.Replace(button, `"text"`, `"name":"go","form_action_type":"submit","text"`, 1)
	formOf := func(elements ...string) string {
		return `{"tag":"form","name":"f","elements":[` + strings.Join(elements, ",") + `]}`
	}
	for name, c := range map[string]struct{ card, reason string }{
		"no submit button": {cardOf(formOf(input)), "200621"},
		"form in a form":   {cardOf(formOf(formOf(submit))), "200621"},
		"one name twice":   {cardOf(formOf(input, input, submit)), "200530"},
		"nameless button":  {cardOf(formOf(button, submit)), "200530"},
		"bad date":         {cardOf(formOf(`{"tag":"date_picker","name":"d","initial_date":"1月5日"}`, submit)), "200621"},
		"version 1.0":      {`{"elements":[]}`, "200621"},
		"unknown property": {cardOf(strings.Replace(paragraph, `"text"`, `"color":1,"text"`, 1)), "200621"},
		"string value":     {cardOf(strings.Replace(button, "{}", `"yes"`, 1)), "200621"},
		"relative link":    {cardOf(strings.Replace(button, `"callback","value":{}`, `"open_url","default_url":"/p"`, 1)), "200621"},
		"note":             {cardOf(`{"tag":"note"}`), "200861"},
		"a user's picture": {imageCard(e.designer.Direct().Image(picture(1)).Images[0]), "200570"},
		"202 elements":     {cardOf(slices.Repeat([]string{paragraph}, 101)...), "11310"},
		"six deep":         {cardOf(nested), "11310"},
	} {
		if got := e.call(e.send("interactive", c.card)); got.Code != 230099 || !strings.Contains(got.Msg, "ErrCode: "+c.reason) {
			t.Errorf("%s: got %d %s, want the reason %s", name, got.Code, got.Msg, c.reason)
		}
	}
}

// webhook connects a bot that answers the challenge, and gives every other request to handle.
func (e *tenant) webhook(t *testing.T, handle http.HandlerFunc) {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var event struct{ Challenge string }
		body, _ := io.ReadAll(r.Body)
		if _ = json.Unmarshal(body, &event); event.Challenge != "" {
			_, _ = w.Write(body)
			return
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		handle(w, r)
	}))
	t.Cleanup(server.Close)
	check(t, e.UseWebhook(e.ctx, server.URL))
}

func TestPressFailsWithTheCodeThatFeishuShows(t *testing.T) {
	for code, handle := range map[string]http.HandlerFunc{
		"200342": nil,
		"200341": func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
		"200671": http.NotFound,
		"200672": func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "null") },
		"200673": func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, `{"card":{"type":"raw","data":{}}}`)
		},
	} {
		e := newTenant(t, emulator.Config{})
		if handle != nil {
			e.webhook(t, handle)
		}
		e.call(e.send("interactive", cardOf(button)))
		shown, err := e.designer.Direct().Next(e.ctx)
		check(t, err)
		// With no deadline of the caller's, only the emulator's own limit can end the wait.
		if _, err = e.designer.Direct().Press(context.Background(), shown, "通过"); err == nil || !strings.HasPrefix(err.Error(), code) {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}

func TestBotHearsAGroupOnlyWhenAddressedUnlessItHasTheScope(t *testing.T) {
	for scope, want := range map[bool]int64{false: 2, true: 4} {
		e := newTenant(t, emulator.Config{AllGroupMessages: scope})
		var heard atomic.Int64
		e.webhook(t, func(http.ResponseWriter, *http.Request) { heard.Add(1) })
		chat := e.designer.In(e.AddGroup("产品群", e.designer))
		chat.Image(picture(1))
		chat.Say("@设计师 看看")
		chat.Say("@Hermes 看看")
		chat.Say("@所有人 看看")
		check(t, e.Delivered(e.ctx))
		if heard.Load() != want {
			t.Errorf("with the scope %v the bot heard %d messages, want %d", scope, heard.Load(), want)
		}
	}
}
