package emulator

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/emulator/internal/display"
)

// Toast is the short answer to a press. It is zero when the bot gave none.
type Toast struct {
	// Type is "info", "success", "warning" or "error".
	Type string `json:"type"`
	Text string `json:"content"`
}

// Press presses a callback button as it was when m was taken, so pressing twice with one m is a double click. It
// waits for the bot's answer, and fails with the code that Feishu would show: 200341 after three seconds. A form is
// sent as it came filled in.
func (c Chat) Press(ctx context.Context, m Message, label string) (Toast, error) {
	return c.Submit(ctx, m, label, nil)
}

func (c Chat) press(ctx context.Context, messageID string, button Button, form map[string]string) (Toast, error) {
	action, err := button.action(form)
	if err != nil {
		return Toast{}, err
	}
	e := c.user.emulator
	var m *message
	e.change(func() {
		if m = find(c.room.messages, func(m *message) bool { return m.id == messageID && !m.recalled }); m != nil {
			m.presses++
		}
	})
	if m == nil {
		return Toast{}, errors.New("这张卡片不在当前会话里")
	}
	answer, err := e.deliver(ctx, e.envelope(pressEvent, object{
		"operator": object{"open_id": c.user.OpenID, "tenant_key": c.user.TenantKey},
		"action":   action,
		"context":  object{"open_message_id": messageID, "open_chat_id": c.room.id},
		"token":    newID("c-"),
		"host":     "im_message",
	}))
	var toast Toast
	e.change(func() {
		// An update made before the answer shows for a moment, and is then undone.
		if m.presses--; m.beforePress != nil {
			m.body, m.beforePress = *m.beforePress, nil
		}
		if err == nil {
			toast, err = e.applyAnswer(m, answer)
		}
	})
	return toast, err
}

func (e *Emulator) applyAnswer(m *message, data []byte) (Toast, error) {
	var answer *struct {
		Toast *Toast `json:"toast"`
		Card  *struct {
			Type string          `json:"type"`
			Data json.RawMessage `json:"data"`
		} `json:"card"`
	}
	if err := json.Unmarshal(data, &answer); err != nil || answer == nil {
		return Toast{}, errors.New("200672：应用的回应不是 JSON 对象")
	}
	var toast Toast
	if answer.Toast != nil {
		if toast = *answer.Toast; !slices.Contains([]string{"info", "success", "warning", "error"}, toast.Type) {
			return Toast{}, fmt.Errorf("200672：没有 %q 这种提示", toast.Type)
		}
	}
	if answer.Card == nil || time.Since(m.created) > cardLife {
		return toast, nil
	}
	if answer.Card.Type != "raw" || len(answer.Card.Data) > maxCardBytes {
		return Toast{}, errors.New("200673：应用返回的卡片类型不是 raw，或超过 30 KB")
	}
	body, err := display.ParseCard(answer.Card.Data, e.uploaded)
	if err != nil {
		return Toast{}, fmt.Errorf("200673：应用返回的卡片有误：%w", err)
	}
	m.body = body
	m.updates++
	return toast, nil
}
