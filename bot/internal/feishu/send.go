package feishu

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"strings"

	larkcore "github.com/larksuite/oapi-sdk-go/v3/core"
	larkim "github.com/larksuite/oapi-sdk-go/v3/service/im/v1"

	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
)

const (
	maxUUID      = 50
	maxTextRunes = 20_000 // under Feishu's 150 KB even when every character is escaped twice
)

// Outgoing is a message to send.
type Outgoing struct {
	// Card is sent if it is set, and Text otherwise. Feishu reads markup in text and has no escape for it, so
	// "<", "[" and "]" arrive in their full-width forms.
	Card *card.Card
	Text string
	// UUID makes a retry safe: Feishu keeps one message for each UUID for an hour. Fix it when the message is queued.
	// Any length will do.
	UUID string
	// InThread puts a reply in the thread of the message it answers, starting one if need be.
	InThread bool
}

// Send posts a message to a person (an open_id, "ou_…") or a chat ("oc_…") and returns its id.
func (c *Client) Send(ctx context.Context, to string, message Outgoing) (string, error) {
	kind, content, err := c.encode(message)
	if err != nil {
		return "", err
	}
	idType := "open_id"
	if strings.HasPrefix(to, "oc_") {
		idType = "chat_id"
	}
	body := &larkim.CreateMessageReqBody{ReceiveId: &to, MsgType: &kind, Content: &content, Uuid: message.uuid()}
	resp, err := c.im.Message.Create(ctx, larkim.NewCreateMessageReqBuilder().ReceiveIdType(idType).Body(body).Build())
	if err != nil {
		return "", classified(err)
	}
	if resp.Data == nil || resp.Data.MessageId == nil {
		return "", classified(errIncomplete)
	}
	return *resp.Data.MessageId, nil
}

// Reply answers a message in its chat and returns the answer's id.
func (c *Client) Reply(ctx context.Context, messageID string, message Outgoing) (string, error) {
	kind, content, err := c.encode(message)
	if err != nil {
		return "", err
	}
	body := &larkim.ReplyMessageReqBody{
		MsgType: &kind, Content: &content, ReplyInThread: &message.InThread, Uuid: message.uuid(),
	}
	resp, err := c.im.Message.Reply(ctx, larkim.NewReplyMessageReqBuilder().MessageId(messageID).Body(body).Build())
	if err != nil {
		return "", classified(err)
	}
	if resp.Data == nil || resp.Data.MessageId == nil {
		return "", classified(errIncomplete)
	}
	return *resp.Data.MessageId, nil
}

// UpdateCard replaces a card that the bot sent in the last 14 days, for everyone who sees it. While a press on that
// card is being answered, use [CardResponse] instead: Feishu undoes an update made before the answer.
func (c *Client) UpdateCard(ctx context.Context, messageID string, replacement *card.Card) error {
	_, content, err := c.encode(Outgoing{Card: replacement})
	if err != nil {
		return err
	}
	body := &larkim.PatchMessageReqBody{Content: &content}
	req := larkim.NewPatchMessageReqBuilder().MessageId(messageID).Body(body).Build()
	if _, err := c.im.Message.Patch(ctx, req); err != nil {
		return classified(err)
	}
	return nil
}

var markup = strings.NewReplacer("<", "＜", "[", "［", "]", "］")

func (c *Client) encode(o Outgoing) (kind, content string, err error) {
	var body any
	if o.Card != nil {
		kind = "interactive"
		body = o.Card.Relinked(c.appLink)
	} else {
		text := []rune(markup.Replace(o.Text))
		if len(text) > maxTextRunes {
			text = append(text[:maxTextRunes-1], '…')
		}
		kind = "text"
		body = map[string]string{"text": string(text)}
	}
	data, err := json.Marshal(body)
	if err != nil {
		return "", "", &Error{Fault: Permanent, Message: err.Error(), cause: err}
	}
	return kind, string(data), nil
}

func (o Outgoing) uuid() *string {
	if len(o.UUID) <= maxUUID {
		return larkcore.StringPtrIfNotEmpty(o.UUID)
	}
	sum := sha256.Sum256([]byte(o.UUID))
	return new(hex.EncodeToString(sum[:])[:maxUUID])
}
