package emulator

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/lingxi-zaowu/lingxi/bot/emulator/internal/display"
)

// Chat is one person's side of a chat. Each method that says something queues its event and returns at once.
//
// In a group, "@Hermes", "@所有人" and "@" before a member's name are mentions, and the bot hears only messages with
// one of the first two, unless Config.AllGroupMessages is set.
type Chat struct {
	user     *User
	room     *room
	parentID string
	inThread bool
}

// ID is the chat id.
func (c Chat) ID() string { return c.room.id }

// Quoting returns a Chat whose messages quote m.
func (c Chat) Quoting(m Message) Chat {
	c.parentID, c.inThread = m.ID, false
	return c
}

// InThread returns a Chat whose messages go in the thread of m.
func (c Chat) InThread(m Message) Chat {
	c.parentID, c.inThread = m.ID, true
	return c
}

// Say sends text.
func (c Chat) Say(text string) Message {
	m := &message{kind: "text", body: display.Words(text)}
	m.content = encode(object{"text": c.placeholders(m, text)})
	return c.send(m)
}

// Image sends one picture, as a phone does for each photo of a batch.
func (c Chat) Image(data []byte) Message {
	m := &message{kind: "image"}
	m.content = encode(object{"image_key": m.attachImage(data)})
	return c.send(m)
}

// File sends a file.
func (c Chat) File(name string, data []byte) Message {
	m := &message{kind: "file"}
	m.content = encode(object{"file_key": m.attachFile(name, data), "file_name": name})
	return c.send(m)
}

// Audio sends a voice note whose words Feishu does not supply.
func (c Chat) Audio() Message { return c.Voice("") }

// Voice sends a voice note together with the words that Feishu heard in it.
func (c Chat) Voice(words string) Message {
	m := &message{kind: "audio", body: display.Words(strings.TrimSpace("[语音] " + words))}
	content := object{"file_key": newID("file_v3_"), "duration": 2000}
	if words != "" {
		content["speech_to_text"] = words
	}
	m.content = encode(content)
	return c.send(m)
}

var postNodes = regexp.MustCompile(`@_user_\d+|@_all|\[([^\]]*)\]\((https?://[^)]+)\)`)

// Post sends rich text: the words, in which "[label](url)" is a link, and then the pictures.
func (c Chat) Post(text string, images ...[]byte) Message {
	m := &message{kind: "post", body: display.Words(text)}
	lines := [][]object{}
	for line := range strings.Lines(c.placeholders(m, text)) {
		lines = append(lines, postLine(strings.TrimSuffix(line, "\n")))
	}
	for _, data := range images {
		lines = append(lines, []object{{"tag": "img", "image_key": m.attachImage(data)}})
	}
	m.content = encode(object{"title": "", "content": lines})
	return c.send(m)
}

// Forward sends earlier messages, from any chat, as one bundle.
func (c Chat) Forward(messages ...Message) Message {
	m := &message{kind: "merge_forward", content: "Merged and Forwarded Message", body: display.Words("[聊天记录]")}
	for _, forwarded := range messages {
		m.forwardedIDs = append(m.forwardedIDs, forwarded.ID)
	}
	return c.send(m)
}

// Raw sends any other type of message, such as "sticker", with the content exactly as given.
func (c Chat) Raw(messageType, content string) Message {
	return c.send(&message{kind: messageType, content: content, body: display.Words("[" + messageType + "]")})
}

// Next waits for the first of the bot's messages in this chat that Next has not yet returned to this person.
func (c Chat) Next(ctx context.Context) (Message, error) {
	var next Message
	err := c.user.emulator.await(ctx, func() bool {
		for _, m := range c.room.messages[c.room.taken[c.user]:] {
			c.room.taken[c.user]++
			if m.sender == nil {
				next = m.snapshot()
				return true
			}
		}
		return false
	})
	if err != nil {
		return Message{}, fmt.Errorf("waiting for the bot to write to %s: %w", c.user.Name, err)
	}
	return next, nil
}

// Messages returns all that anyone has said in the chat, oldest first.
func (c Chat) Messages() []Message {
	c.user.emulator.mu.Lock()
	defer c.user.emulator.mu.Unlock()
	all := make([]Message, len(c.room.messages))
	for i, m := range c.room.messages {
		all[i] = m.snapshot()
	}
	return all
}

func (c Chat) send(m *message) (sent Message) {
	e := c.user.emulator
	e.change(func() {
		m.sender = c.user
		e.post(c.room, m, e.messages[c.parentID], c.inThread)
		if !c.room.group || m.reachesBot || e.config.AllGroupMessages {
			e.queue(messageEvent, m.event())
		}
		sent = m.snapshot()
	})
	return sent
}

// placeholders records the mentions of text in m, and returns the text as Feishu sends it.
func (c Chat) placeholders(m *message, text string) string {
	if !c.room.group {
		return text
	}
	people := map[string]Account{"@" + botName: {OpenID: BotOpenID, Name: botName, TenantKey: TenantKey, Bot: true}}
	names := []string{"@所有人", "@" + botName}
	for _, member := range c.room.members {
		people["@"+member.Name] = member.Account
		names = append(names, regexp.QuoteMeta("@"+member.Name))
	}
	anyName := regexp.MustCompile(strings.Join(names, "|"))
	anyName.Longest()
	return anyName.ReplaceAllStringFunc(text, func(name string) string {
		person, named := people[name]
		m.reachesBot = m.reachesBot || !named || person.OpenID == BotOpenID
		if !named {
			return "@_all"
		}
		m.mentions = append(m.mentions, person)
		return mentionKey(len(m.mentions) - 1)
	})
}

func mentionKey(index int) string { return fmt.Sprintf("@_user_%d", index+1) }

func postLine(line string) []object {
	var nodes []object
	between := postNodes.Split(line, -1)
	for i, match := range postNodes.FindAllStringSubmatch(line, -1) {
		node := object{"tag": "at", "user_id": match[0], "user_name": ""}
		if match[2] != "" {
			node = object{"tag": "a", "text": cmp.Or(match[1], match[2]), "href": match[2]}
		}
		nodes = append(nodes, object{"tag": "text", "text": between[i]}, node)
	}
	return append(nodes, object{"tag": "text", "text": between[len(between)-1]})
}
