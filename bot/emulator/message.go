package emulator

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/emulator/internal/display"
)

// Message is what a person saw of a message at one moment.
type Message struct {
	ID     string
	ChatID string
	// ParentID is the message that this one answers, and ThreadID the thread that it is in.
	ParentID string
	ThreadID string
	FromBot  bool
	// Kind is Feishu's message type: "text", "interactive" for a card, and so on.
	Kind string
	// Text is every visible word but the buttons' labels: a card's title first, then a line for each piece.
	Text    string
	Buttons []Button
	// Links are the addresses of link buttons and those in the text.
	Links []string
	// Images are the keys of the pictures shown.
	Images []string
	// Updates counts how often the card has been replaced.
	Updates int
}

// Button is a button on a card. A link button has a URL, and a callback button a Value.
type Button struct {
	Label string
	URL   string
	// InFeishu says that the page opens inside the client: URL came wrapped in an AppLink.
	InFeishu bool
	Value    map[string]any
	// A button that submits a form has a Name, and the form's Inputs.
	Name   string
	Inputs []Input
}

// Button finds a button by its label.
func (m Message) Button(label string) (Button, bool) {
	if i := slices.IndexFunc(m.Buttons, func(b Button) bool { return b.Label == label }); i >= 0 {
		return m.Buttons[i], true
	}
	return Button{}, false
}

// Current returns m as it looks now.
func (e *Emulator) Current(m Message) Message {
	e.mu.Lock()
	defer e.mu.Unlock()
	if stored := e.messages[m.ID]; stored != nil {
		return stored.snapshot()
	}
	return Message{}
}

// Updated waits until the card has been replaced since m was taken, and returns it as it looks then.
func (e *Emulator) Updated(ctx context.Context, m Message) (Message, error) {
	err := e.await(ctx, func() bool { return e.messages[m.ID] != nil && e.messages[m.ID].updates > m.Updates })
	if err != nil {
		return Message{}, fmt.Errorf("waiting for the card %q to change: %w", m.Text, err)
	}
	return e.Current(m), nil
}

type message struct {
	id, parentID, rootID, threadID string

	room         *room
	sender       *User // nil for the bot
	created      time.Time
	kind         string
	content      string
	body         display.Body
	mentions     []Account
	reachesBot   bool
	resources    []*resource
	forwardedIDs []string
	inBundle     bool
	recalled     bool

	// The codes that a test has asked for.
	refuseReplies, refuseDownloads int

	updates     int
	presses     int           // unanswered
	beforePress *display.Body // set when the card is patched during a press
}

// A resource is a picture or file in a person's message.
type resource struct {
	key, kind, name string
	data            []byte
}

// post gives m its id and place in the room. parent may be nil.
func (e *Emulator) post(r *room, m, parent *message, inThread bool) {
	m.id, m.room, m.created = newID("om_"), r, time.Now()
	if parent != nil {
		m.parentID, m.rootID = parent.id, cmp.Or(parent.rootID, parent.id)
		if inThread && parent.threadID == "" {
			parent.threadID, m.rootID = newID("omt_"), parent.id
		}
		if m.threadID = parent.threadID; m.threadID != "" {
			m.parentID = m.rootID
		}
	}
	e.messages[m.id] = m
	r.messages = append(r.messages, m)
	for i, id := range m.forwardedIDs {
		child := *e.messages[id]
		child.id, child.inBundle = newID("om_"), true
		e.messages[child.id], m.forwardedIDs[i] = &child, child.id
	}
}

func (m *message) attachImage(data []byte) string {
	key := newID("img_v3_")
	m.resources = append(m.resources, &resource{key: key, kind: "image", data: data})
	m.body.Blocks = append(m.body.Blocks, display.Block{Kind: display.Pictures, Keys: []string{key}, Text: format(data)})
	return key
}

func (m *message) attachFile(name string, data []byte) string {
	key := newID("file_v3_")
	m.resources = append(m.resources, &resource{key: key, kind: "file", name: name, data: data})
	m.body.Blocks = append(m.body.Blocks, display.Block{Kind: display.File, Keys: []string{key}, Text: name})
	return key
}

func (m *message) resource(key string) *resource {
	return find(m.resources, func(r *resource) bool { return r.key == key })
}

var webAddress = regexp.MustCompile(`https?://[!#-;=?-~]+`)

func (m *message) snapshot() Message {
	seen := Message{
		ID: m.id, ChatID: m.room.id, ParentID: m.parentID, ThreadID: m.threadID,
		FromBot: m.sender == nil, Kind: m.kind, Updates: m.updates,
	}
	lines := []string{m.body.Title}
	submits := map[string][]Input{} // by the button's name
	for _, form := range m.body.Blocks {
		for _, block := range display.Leaves(form.Children) {
			if block.Submit {
				submits[block.Name] = formInputs(form)
			}
		}
	}
	for _, block := range display.Leaves(m.body.Blocks) {
		switch block.Kind {
		case display.Button:
			seen.Buttons = append(seen.Buttons, Button{
				Label: block.Text, URL: block.URL, InFeishu: block.InFeishu, Value: block.Value,
				Inputs: submits[block.Name], Name: block.Name,
			})
			if block.URL != "" {
				seen.Links = append(seen.Links, block.URL)
			}
		case display.Pictures:
			seen.Images = append(seen.Images, block.Keys...)
		case display.Input:
			if block.Text != "" {
				lines = append(lines, block.Text)
			}
		default:
			lines = append(lines, block.Text)
			seen.Links = append(seen.Links, webAddress.FindAllString(block.Text, -1)...)
		}
	}
	seen.Text = strings.TrimSpace(strings.Join(lines, "\n"))
	return seen
}

// encode is for values built here, which always encode.
func encode(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(data)
}
