package feishu

import (
	"slices"
	"strings"
	"time"
)

// Kind is Feishu's name for a type of message. Types without a constant here, such as "location", keep their name.
type Kind string

// The kinds that the bot tells apart. A message may be of another, such as a sticker.
const (
	KindText    Kind = "text"
	KindPost    Kind = "post" // rich text: words, links, pictures and files together
	KindImage   Kind = "image"
	KindFile    Kind = "file"
	KindVideo   Kind = "media"
	KindForward Kind = "merge_forward" // a bundle, empty until read with Client.Message
	KindAudio   Kind = "audio"         // a voice note without words; one whose words Feishu supplies is KindText
	KindCard    Kind = "interactive"   // whole only when read with Client.Message
	KindFolder  Kind = "folder"
)

// Usable reports whether messages of this kind can hold words, pictures or files for the bot to work with.
func (k Kind) Usable() bool {
	return slices.Contains([]Kind{KindText, KindPost, KindImage, KindFile, KindVideo, KindForward}, k)
}

// Message is a chat message. It survives a round trip through JSON.
type Message struct {
	// ID is the same in every delivery of the message, so it is the key to dedupe by.
	ID     string `json:"id"`
	ChatID string `json:"chat_id"`
	// Group is false in a direct chat. Feishu tells it only in events, not to Client.Message.
	Group   bool      `json:"group,omitempty"`
	Sender  Sender    `json:"sender"`
	Created time.Time `json:"created"`
	// ParentID is the quoted message. Inside a thread, it and RootID both name the thread's first message.
	ParentID string `json:"parent_id,omitempty"`
	RootID   string `json:"root_id,omitempty"`
	ThreadID string `json:"thread_id,omitempty"`

	Kind Kind `json:"kind"`
	// Text is what the sender saw: a mention reads "@name", and a link reads as its label. Words that they
	// struck out are left out.
	Text     string    `json:"text,omitempty"`
	Mentions []Mention `json:"mentions,omitempty"`
	// Links are the addresses behind labels. One that was typed out may be in Text alone.
	Links []string `json:"links,omitempty"`
	// Images are keys for Client.DownloadImage.
	Images []string `json:"images,omitempty"`
	Files  []File   `json:"files,omitempty"`
	// Forwarded holds the messages of a bundle, those of inner bundles included. Only Client.Message fills it.
	Forwarded []Message `json:"forwarded,omitempty"`
}

// Sender is who wrote a message or pressed a button.
type Sender struct {
	OpenID    string `json:"open_id"`
	TenantKey string `json:"tenant_key"`
	// Bot is true for anything but a person.
	Bot bool `json:"bot,omitempty"`
}

// Mention is one "@name" in a message, at Text[Start:End]. "@所有人" is not a mention.
type Mention struct {
	OpenID string `json:"open_id"`
	Name   string `json:"name"`
	Start  int    `json:"start"`
	End    int    `json:"end"`
}

// File is a file or video in a message.
type File struct {
	Key  string `json:"key"`
	Name string `json:"name,omitempty"`
}

// Mentioned reports whether the message mentions openID by name.
func (m Message) Mentioned(openID string) bool {
	return openID != "" && slices.ContainsFunc(m.Mentions, func(at Mention) bool { return at.OpenID == openID })
}

// TextWithout returns the text, trimmed, without its mentions of openID. Other people's names stay.
func (m Message) TextWithout(openID string) string {
	var text strings.Builder
	next := 0
	for _, at := range m.Mentions {
		if at.OpenID == openID && next <= at.Start && at.Start <= at.End && at.End <= len(m.Text) {
			text.WriteString(m.Text[next:at.Start])
			next = at.End
		}
	}
	text.WriteString(m.Text[next:])
	return strings.TrimSpace(text.String())
}
