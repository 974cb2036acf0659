package emulator

import (
	"encoding/json"
	"net/http"
	"regexp"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/emulator/internal/display"
)

const (
	maxTextBytes = 150 << 10
	maxCardBytes = 30 << 10
	maxUUID      = 50
	uuidLife     = time.Hour
	cardLife     = 14 * 24 * time.Hour
)

// A draft is the body of a request to send, answer or update.
type draft struct {
	To       string `json:"receive_id"`
	Kind     string `json:"msg_type"`
	Content  string `json:"content"`
	UUID     string `json:"uuid"`
	InThread bool   `json:"reply_in_thread"`
}

func (e *Emulator) sendMessage(r *http.Request) (any, error) {
	var d draft
	if err := decode(r, &d); err != nil {
		return nil, err
	}
	var to *room
	switch r.URL.Query().Get("receive_id_type") {
	case "open_id":
		if e.policy.RefusesOpenIDs {
			return nil, refuse(230101, "Sending messages to users is temporarily unavailable")
		}
		if user := e.user(d.To); user != nil {
			to = user.direct
		}
	case "chat_id":
		to = e.room(d.To)
	case "union_id", "user_id", "email": // which no emulated account has
	default:
		return nil, refuse(codeBadField, "field validation failed: receive_id_type")
	}
	if to == nil {
		return nil, refuse(230034, "the receive_id is invalid")
	}
	return e.accept(d, to, nil)
}

func (e *Emulator) replyToMessage(r *http.Request) (any, error) {
	var d draft
	if err := decode(r, &d); err != nil {
		return nil, err
	}
	parent, err := e.liveMessage(r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	if parent.refuseReplies != 0 {
		return nil, askedRefusal(parent.refuseReplies)
	}
	return e.accept(d, parent.room, parent)
}

func (e *Emulator) accept(d draft, to *room, parent *message) (any, error) {
	if len(d.UUID) > maxUUID {
		return nil, refuse(codeBadField, "field validation failed: uuid is over 50 characters")
	}
	if !to.group && to.members[0].left {
		return nil, refuse(230013, "bot has no availability to this user")
	}
	m := e.uuids[d.UUID]
	if m == nil || time.Since(m.created) > uuidLife {
		body, err := e.show(d)
		if err != nil {
			return nil, err
		}
		m = &message{kind: d.Kind, content: d.Content, body: body}
		e.post(to, m, parent, d.InThread)
		if d.UUID != "" {
			e.uuids[d.UUID] = m
		}
	}
	if e.faults.loseResponse {
		e.faults.loseResponse = false
		return lostAnswer{}, nil
	}
	return success(e.item(m, false)), nil
}

func (e *Emulator) patchCard(r *http.Request) (any, error) {
	var d draft
	if err := decode(r, &d); err != nil {
		return nil, err
	}
	m, err := e.liveMessage(r.PathValue("id"))
	switch {
	case err != nil:
		return nil, err
	case m.sender != nil || m.kind != "interactive":
		return nil, refuse(230001, "the message is not a card sent by this app")
	case time.Since(m.created) > cardLife:
		return nil, refuse(230031, "a card can be updated for 14 days")
	case e.faults.lockedUpdates > 0:
		e.faults.lockedUpdates--
		return nil, refuse(230099, "Failed to create card content, ext=ErrCode: 11310; ErrMsg: card action is lock")
	}
	body, err := e.show(draft{Kind: m.kind, Content: d.Content})
	if err != nil {
		return nil, err
	}
	if !m.body.Shared || !body.Shared {
		return nil, refuse(230001, "both the old and the new card need config.update_multi")
	}
	if m.presses > 0 && m.beforePress == nil {
		m.beforePress = new(m.body)
	}
	m.body, m.content = body, d.Content
	m.updates++
	return success(object{}), nil
}

func (e *Emulator) liveMessage(id string) (*message, error) {
	switch m := e.messages[id]; {
	case m == nil || m.inBundle:
		return nil, refuse(231003, "the message is not found")
	case m.recalled:
		return nil, refuse(230011, "the message was withdrawn")
	default:
		return m, nil
	}
}

// atAll is the markup by which a text message alerts everyone.
var atAll = regexp.MustCompile(`<at user_id="all">[^<]*</at>`)

// show checks a draft's content and returns how it looks.
func (e *Emulator) show(d draft) (display.Body, error) {
	if err := e.policy.audit(d.Content); err != nil {
		return display.Body{}, err
	}
	switch size := len(encode(d.Content)); {
	case size > maxTextBytes, d.Kind == "interactive" && size > maxCardBytes:
		return display.Body{}, refuse(230025, "the length of the message content reaches its limit")
	case d.Kind == "interactive":
		return e.showCard(d.Content)
	case d.Kind != "text":
		return display.Body{}, refuse(230001, "the emulator takes the msg_type text or interactive")
	}
	var content struct {
		Text string `json:"text"`
	}
	if json.Unmarshal([]byte(d.Content), &content) != nil || content.Text == "" {
		return display.Body{}, refuse(230001, `content must be a string that holds {"text": "…"}`)
	}
	return display.Words(atAll.ReplaceAllString(content.Text, "@所有人")), nil
}

func (e *Emulator) showCard(content string) (display.Body, error) {
	body, err := display.ParseCard([]byte(content), e.uploaded)
	if e.faults.refuseCard {
		e.faults.refuseCard, err = false, display.ErrOverLimit
	}
	if err != nil {
		return display.Body{}, refuse(230099, "Failed to create card content, ext="+err.Error())
	}
	return body, nil
}
