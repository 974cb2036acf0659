package feishu

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

const everyone = "@所有人"

// textMarkup matches a whole mention placeholder, or a link with its label and address.
var textMarkup = regexp.MustCompile(`@_user_\d+|@_all\b|\[([^\[\]\n]*)\]\((https?://(?:[^\s()]|\([^\s()]*\))+)\)`)

// A contentReader fills in a Message from Feishu's content string.
type contentReader struct {
	message *Message
	people  map[string]Mention // by placeholder
	text    strings.Builder
}

// readContent leaves the message empty when its content is not what its kind promises: failing would only have Feishu
// deliver the same bytes again.
func (m *Message) readContent(content string, people map[string]Mention) {
	var body struct {
		Text     string `json:"text"`
		ImageKey string `json:"image_key"`
		FileKey  string `json:"file_key"`
		FileName string `json:"file_name"`
		Speech   string `json:"speech_to_text"`
	}
	_ = json.Unmarshal([]byte(content), &body)
	r := contentReader{message: m, people: people}
	switch m.Kind {
	case KindText:
		r.markup(withoutHTML(body.Text))
	case KindPost:
		r.post([]byte(content))
	case KindCard:
		r.card([]byte(content))
	case KindImage:
		m.Images = appendNew(m.Images, body.ImageKey)
	case KindFile, KindVideo:
		r.file(body.FileKey, body.FileName)
	case KindAudio:
		if words := strings.TrimSpace(body.Speech); words != "" {
			m.Kind = KindText
			r.text.WriteString(words)
		}
	default:
	}
	m.Text = strings.TrimRight(r.text.String(), "\n")
}

func (r *contentReader) markup(text string) {
	next := 0
	for _, match := range textMarkup.FindAllStringSubmatchIndex(text, -1) {
		r.text.WriteString(text[next:match[0]])
		if token := text[match[0]:match[1]]; token[0] == '@' {
			r.mention(token, token)
		} else {
			r.link(text[match[2]:match[3]], text[match[4]:match[5]])
		}
		next = match[1]
	}
	r.text.WriteString(text[next:])
}

// mention writes the name behind a placeholder, or unknown if the message does not say whose it is.
func (r *contentReader) mention(placeholder, unknown string) {
	person, known := r.people[placeholder]
	switch {
	case slices.Contains([]string{"@_all", "all", "all_members"}, placeholder):
		r.text.WriteString(everyone)
	case known:
		person.Start = r.text.Len()
		r.text.WriteString("@" + person.Name)
		person.End = r.text.Len()
		r.message.Mentions = append(r.message.Mentions, person)
	default:
		r.text.WriteString(unknown)
	}
}

func (r *contentReader) link(label, address string) {
	r.text.WriteString(cmp.Or(label, address))
	r.message.Links = appendNew(r.message.Links, address)
}

func (r *contentReader) file(key, name string) {
	if key != "" && !slices.ContainsFunc(r.message.Files, func(f File) bool { return f.Key == key }) {
		r.message.Files = append(r.message.Files, File{Key: key, Name: name})
	}
}

func appendNew(list []string, item string) []string {
	if item == "" || slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}
