package feishu

import (
	"context"
	"encoding/json"
	"regexp"
	"strconv"
	"time"

	"github.com/larksuite/oapi-sdk-go/v3/event/dispatcher/callback"
	larkcontact "github.com/larksuite/oapi-sdk-go/v3/service/contact/v3"
	larkim "github.com/larksuite/oapi-sdk-go/v3/service/im/v1"

	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
)

// pressTimeout leaves half a second of Feishu's three for the way there and back.
const pressTimeout = 2500 * time.Millisecond

// The events that a Handler is given.
const (
	messageEvent  = "im.message.receive_v1"
	recallEvent   = "im.message.recalled_v1"
	pressEvent    = "card.action.trigger"
	userLeftEvent = "contact.user.deleted_v3"
)

// Needed is what the app must be subscribed to.
var Needed = Subscriptions{Events: []string{messageEvent, recallEvent, userLeftEvent}, Callbacks: []string{pressEvent}}

// dispatch hands h an event that is already authenticated and decrypted. Only a press has an answer.
// An event of any other type is ignored.
func (c *Client) dispatch(ctx context.Context, h Handler, eventType string, body []byte) (*pressAnswer, error) {
	switch eventType {
	case messageEvent:
		event, err := decodeEvent[larkim.P2MessageReceiveV1Data](body)
		if message := receivedMessage(event); err == nil && message.ID != "" {
			err = h.MessageReceived(ctx, message)
		}
		return nil, err
	case recallEvent:
		event, err := decodeEvent[larkim.P2MessageRecalledV1Data](body)
		if id := value(event.MessageId); err == nil && id != "" {
			err = h.MessageRecalled(ctx, id)
		}
		return nil, err
	case userLeftEvent:
		event, err := decodeEvent[larkcontact.P2UserDeletedV3Data](body)
		if openID := value(value(event.Object).OpenId); err == nil && openID != "" {
			err = h.UserLeft(ctx, openID)
		}
		return nil, err
	case pressEvent:
		event, err := decodeEvent[callback.CardActionTriggerRequest](body)
		if err != nil {
			return nil, err
		}
		return c.answerPress(ctx, h, cardPress(event)), nil
	}
	return nil, nil
}

func decodeEvent[T any](body []byte) (T, error) {
	var envelope struct {
		Event T `json:"event"`
	}
	err := json.Unmarshal(body, &envelope)
	return envelope.Event, err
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
	press.Form = formValues(value(event.Action).FormValue)
	return press
}

// pickedDate is how a date picker reports its day: with the offset of the person's own zone.
var pickedDate = regexp.MustCompile(`^(\d{4}-\d{2}-\d{2}) [+-]\d{4}$`)

func formValues(sent map[string]any) map[string]string {
	if sent == nil {
		return nil
	}
	form := map[string]string{}
	for name, item := range sent {
		text, _ := item.(string)
		form[name] = pickedDate.ReplaceAllString(text, "$1")
	}
	return form
}

type pressAnswer = callback.CardActionTriggerResponse

var toastTypes = map[card.Tone]string{card.Success: "success", card.Warning: "warning", card.Danger: "error"}

// answerPress never fails: Feishu would not deliver the press again, and would show the person a bare error code.
func (c *Client) answerPress(ctx context.Context, h Handler, press CardPress) *pressAnswer {
	ctx, cancel := context.WithTimeout(ctx, pressTimeout)
	defer cancel()
	response, err := h.CardPressed(ctx, press)
	if err != nil {
		c.config.Logger.ErrorContext(ctx, "card press failed", "message", press.MessageID, "error", err)
		response = CardResponse{Toast: "这次没有处理完，请稍后再点一次", Tone: card.Danger}
	}
	answer := &pressAnswer{}
	if response.Toast != "" {
		answer.Toast = &callback.Toast{Type: "info", Content: response.Toast}
		if kind, ok := toastTypes[response.Tone]; ok {
			answer.Toast.Type = kind
		}
	}
	if response.Card != nil {
		answer.Card = &callback.Card{Type: "raw", Data: response.Card.Relinked(c.appLink)}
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
