package feishu

import (
	"context"
	"strconv"
	"time"

	larkevent "github.com/larksuite/oapi-sdk-go/v3/event"
	"github.com/larksuite/oapi-sdk-go/v3/event/dispatcher"
	"github.com/larksuite/oapi-sdk-go/v3/event/dispatcher/callback"
	larkcontact "github.com/larksuite/oapi-sdk-go/v3/service/contact/v3"
	larkim "github.com/larksuite/oapi-sdk-go/v3/service/im/v1"

	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
)

// pressTimeout leaves half a second of Feishu's three for the way there and back.
const pressTimeout = 2500 * time.Millisecond

// unusedEvents are those that an app is often subscribed to. On a long connection, an event without a handler counts
// as failed and comes again.
var unusedEvents = []string{
	"application.bot.menu_v6",
	"im.chat.access_event.bot_p2p_chat_entered_v1",
	"im.chat.member.bot.added_v1",
	"im.chat.member.bot.deleted_v1",
	"im.message.message_read_v1",
	"im.message.reaction.created_v1",
	"im.message.reaction.deleted_v1",
	"im.message.recalled_v1",
}

// dispatcher routes events that are already authenticated and decrypted.
func (c *Client) dispatcher(h Handler) *dispatcher.EventDispatcher {
	d := dispatcher.NewEventDispatcher("", "")
	d.InitConfig(larkevent.WithLogger(sdkLogger{c.config.Logger}))
	d.OnP2MessageReceiveV1(func(ctx context.Context, event *larkim.P2MessageReceiveV1) error {
		if message := receivedMessage(value(event.Event)); message.ID != "" {
			return h.MessageReceived(ctx, message)
		}
		return nil
	})
	d.OnP2CardActionTrigger(
		func(ctx context.Context, event *callback.CardActionTriggerEvent) (*callback.CardActionTriggerResponse, error) {
			return c.answerPress(ctx, h, cardPress(value(event.Event))), nil
		})
	d.OnP2UserDeletedV3(func(ctx context.Context, event *larkcontact.P2UserDeletedV3) error {
		if openID := value(value(value(event.Event).Object).OpenId); openID != "" {
			return h.UserLeft(ctx, openID)
		}
		return nil
	})
	for _, eventType := range unusedEvents {
		d.OnCustomizedEvent(eventType, func(context.Context, *larkevent.EventReq) error { return nil })
	}
	return d
}

func receivedMessage(event larkim.P2MessageReceiveV1Data) Message {
	sender, item := value(event.Sender), value(event.Message)
	m := Message{
		ID:     value(item.MessageId),
		ChatID: value(item.ChatId),
		Group:  value(item.ChatType) != "p2p",
		Sender: Sender{
			OpenID:    value(value(sender.SenderId).OpenId),
			TenantKey: value(sender.TenantKey),
			Bot:       value(sender.SenderType) != "user",
		},
		Created:  unixTime(value(item.CreateTime)),
		ParentID: value(item.ParentId),
		RootID:   value(item.RootId),
		ThreadID: value(item.ThreadId),
		Kind:     Kind(value(item.MessageType)),
	}
	people := map[string]Mention{}
	for _, at := range item.Mentions {
		at := value(at)
		people[value(at.Key)] = Mention{OpenID: value(value(at.Id).OpenId), Name: value(at.Name)}
	}
	m.readContent(value(item.Content), people)
	return m
}

func cardPress(event callback.CardActionTriggerRequest) CardPress {
	operator, place := value(event.Operator), value(event.Context)
	press := CardPress{
		Operator:  Sender{OpenID: operator.OpenID, TenantKey: value(operator.TenantKey)},
		MessageID: place.OpenMessageID,
		ChatID:    place.OpenChatID,
		Value:     map[string]string{},
	}
	for key, item := range value(event.Action).Value {
		if text, ok := item.(string); ok {
			press.Value[key] = text
		}
	}
	return press
}

var toastTypes = map[card.Tone]string{card.Success: "success", card.Warning: "warning", card.Danger: "error"}

// answerPress never fails: Feishu would not deliver the press again, and would show the person a bare error code.
func (c *Client) answerPress(ctx context.Context, h Handler, press CardPress) *callback.CardActionTriggerResponse {
	ctx, cancel := context.WithTimeout(ctx, pressTimeout)
	defer cancel()
	response, err := h.CardPressed(ctx, press)
	if err != nil {
		c.config.Logger.ErrorContext(ctx, "card press failed", "message", press.MessageID, "error", err)
		response = CardResponse{Toast: "这次没有处理完，请稍后再点一次", Tone: card.Danger}
	}
	answer := &callback.CardActionTriggerResponse{}
	if response.Toast != "" {
		answer.Toast = &callback.Toast{Type: "info", Content: response.Toast}
		if kind, ok := toastTypes[response.Tone]; ok {
			answer.Toast.Type = kind
		}
	}
	if response.Card != nil {
		answer.Card = &callback.Card{Type: "raw", Data: response.Card}
	}
	return answer
}

// unixTime reads a count of seconds, milliseconds or microseconds, as Feishu uses all three. Anything else is zero.
func unixTime(digits string) time.Time {
	n, err := strconv.ParseInt(digits, 10, 64)
	switch {
	case err != nil:
		return time.Time{}
	case n < 1e11:
		return time.Unix(n, 0).UTC()
	case n < 1e14:
		return time.UnixMilli(n).UTC()
	default:
		return time.UnixMicro(n).UTC()
	}
}
