package feishu

import (
	"context"

	larkim "github.com/larksuite/oapi-sdk-go/v3/service/im/v1"
)

// Message reads a message by its id: one that was quoted, or a bundle together with what it holds.
func (c *Client) Message(ctx context.Context, id string) (Message, error) {
	// Without the content type, a card comes as a digest that leaves out most of it.
	req := larkim.NewGetMessageReqBuilder().MessageId(id).UserIdType("open_id").CardMsgContentType("user_card_content")
	resp, err := c.im.Message.Get(ctx, req.Build())
	if err != nil {
		return Message{}, classified(err)
	}
	var message Message
	var forwarded []Message
	for _, item := range value(resp.Data).Items {
		switch item := value(item); {
		case value(item.Deleted):
		case value(item.MessageId) == id && value(item.UpperMessageId) == "":
			message = fetchedMessage(item)
		case Kind(value(item.MsgType)) != KindForward:
			forwarded = append(forwarded, fetchedMessage(item))
		}
	}
	if message.ID == "" {
		return Message{}, &Error{Fault: Recalled, Message: "message " + id + " was recalled or deleted"}
	}
	message.Forwarded = forwarded
	return message, nil
}

// Answering reports whether Feishu's message service is up, which tells an outage from one call that keeps failing.
// It asks for a message that does not exist, and a refusal costs no quota.
func (c *Client) Answering(ctx context.Context) bool {
	_, err := c.Message(ctx, "om_lingxi_probe")
	return FaultOf(err) != Transient
}

func fetchedMessage(item larkim.Message) Message {
	sender := value(item.Sender)
	m := Message{
		ID:     value(item.MessageId),
		ChatID: value(item.ChatId),
		Sender: Sender{
			OpenID: value(sender.Id), TenantKey: value(sender.TenantKey), Bot: value(sender.SenderType) != "user",
		},
		Created:  unixTime(value(item.CreateTime)),
		ParentID: value(item.ParentId),
		RootID:   value(item.RootId),
		ThreadID: value(item.ThreadId),
		Kind:     Kind(value(item.MsgType)),
	}
	people := map[string]Mention{}
	for _, at := range item.Mentions {
		at := value(at)
		people[value(at.Key)] = Mention{OpenID: value(at.Id), Name: value(at.Name)}
	}
	m.readContent(value(value(item.Body).Content), people)
	return m
}

// value reads one of the SDK's fields, each of which may be nil.
func value[T any](field *T) T {
	if field == nil {
		field = new(T)
	}
	return *field
}
