package emulator

import (
	"strconv"
	"time"
)

const (
	messageEvent  = "im.message.receive_v1"
	recallEvent   = "im.message.recalled_v1"
	userLeftEvent = "contact.user.deleted_v3"
	pressEvent    = "card.action.trigger"
)

// envelope wraps an event under a new event id.
func (e *Emulator) envelope(eventType string, event object) []byte {
	created := time.Now().UnixMilli()
	if eventType == pressEvent {
		created = time.Now().UnixMicro()
	}
	return []byte(encode(object{"schema": "2.0", "event": event, "header": object{
		"event_id": newID(""), "event_type": eventType, "create_time": strconv.FormatInt(created, 10),
		"token": e.config.VerificationToken, "app_id": e.config.AppID, "tenant_key": TenantKey,
	}}))
}

// event is a person's message as the bot is told of it.
func (m *message) event() object {
	item := m.header()
	item["message_type"] = m.kind
	item["content"] = m.digest()
	item["chat_type"] = "p2p"
	if m.room.group {
		item["chat_type"] = "group"
	}
	var mentions []object
	for i, person := range m.mentions {
		mentions = append(mentions, object{
			"key": mentionKey(i), "id": object{"open_id": person.OpenID}, "name": person.Name,
			"mentioned_type": person.kind(), "tenant_key": person.TenantKey,
		})
	}
	if mentions != nil {
		item["mentions"] = mentions
	}
	return object{"message": item, "sender": object{
		"sender_id": object{"open_id": m.sender.OpenID}, "sender_type": m.sender.kind(), "tenant_key": m.sender.TenantKey,
	}}
}

// item is a message as the REST API returns it, which is not how an event has it.
func (e *Emulator) item(m *message, wholeCard bool) object {
	item := m.header()
	item["msg_type"] = m.kind
	item["deleted"] = m.recalled
	item["body"] = object{"content": m.digest()}
	if wholeCard {
		item["body"] = object{"content": m.content}
	}
	if m.recalled {
		item["body"] = object{"content": "This message was recalled"}
	}
	item["sender"] = object{"id": e.config.AppID, "id_type": "app_id", "sender_type": "app", "tenant_key": TenantKey}
	if from := m.sender; from != nil && !from.Bot {
		item["sender"] = object{"id": from.OpenID, "id_type": "open_id", "sender_type": "user", "tenant_key": from.TenantKey}
	}
	mentions := []object{}
	for i, person := range m.mentions {
		mentions = append(mentions, object{
			"key": mentionKey(i), "id": person.OpenID, "id_type": "open_id", "name": person.Name,
		})
	}
	item["mentions"] = mentions
	return item
}

// digest is a message's content, except that a card's is left out.
func (m *message) digest() string {
	if m.kind != "interactive" {
		return m.content
	}
	return encode(object{"title": nil, "elements": [][]object{{
		{"tag": "img", "image_key": "img_v3_upgrade"}, {"tag": "text", "text": "请升级至最新版本客户端，以查看内容"},
	}}})
}

func (m *message) header() object {
	header := object{"message_id": m.id, "chat_id": m.room.id, "create_time": strconv.FormatInt(m.created.UnixMilli(), 10)}
	for name, id := range map[string]string{"parent_id": m.parentID, "root_id": m.rootID, "thread_id": m.threadID} {
		if id != "" {
			header[name] = id
		}
	}
	return header
}

func (a Account) kind() string {
	if a.Bot {
		return "bot"
	}
	return "user"
}
