package feishu

import (
	"encoding/json"
	"maps"
	"slices"
)

type post struct {
	Title string `json:"title"`
	// Lines holds lists of nodes, or bare nodes. LinesV2 is a second rendering of the same body.
	Lines   []json.RawMessage `json:"content"`
	LinesV2 []json.RawMessage `json:"content_v2"`
	Files   []postNode        `json:"files"`
}

type postNode struct {
	Tag      string   `json:"tag"`
	Text     string   `json:"text"`
	Href     string   `json:"href"`
	UserID   string   `json:"user_id"`
	UserName string   `json:"user_name"`
	ImageKey string   `json:"image_key"`
	FileKey  string   `json:"file_key"`
	FileName string   `json:"file_name"`
	IsFolder bool     `json:"is_folder"`
	Style    []string `json:"style"`
}

func (r *contentReader) post(content []byte) {
	p := decodePost(content)
	if p.Title != "" {
		r.text.WriteString(p.Title + "\n")
	}
	if len(p.Lines) == 0 {
		p.Lines = p.LinesV2
	}
	for _, line := range p.Lines {
		r.postLine(line)
	}
	for _, f := range p.Files {
		if !f.IsFolder {
			r.file(f.FileKey, f.FileName)
		}
	}
}

// decodePost reads a post as it is received, or wrapped in a locale as it is sent.
func decodePost(content []byte) post {
	var locales map[string]json.RawMessage
	_ = json.Unmarshal(content, &locales)
	candidates := []json.RawMessage{content, locales["zh_cn"]}
	for _, locale := range slices.Sorted(maps.Keys(locales)) {
		candidates = append(candidates, locales[locale])
	}
	for _, candidate := range candidates {
		var p post
		_ = json.Unmarshal(candidate, &p)
		if p.Title != "" || len(p.Lines)+len(p.LinesV2)+len(p.Files) > 0 {
			return p
		}
	}
	return post{}
}

func (r *contentReader) postLine(line json.RawMessage) {
	var bare postNode
	if json.Unmarshal(line, &bare) == nil {
		r.postNode(bare)
		return
	}
	var nodes []postNode
	_ = json.Unmarshal(line, &nodes)
	start := r.text.Len()
	for _, node := range nodes {
		r.postNode(node)
	}
	if r.text.Len() > start {
		r.text.WriteString("\n")
	}
}

func (r *contentReader) postNode(node postNode) {
	if slices.Contains(node.Style, "lineThrough") && node.Tag != "at" {
		return
	}
	switch node.Tag {
	case "a":
		r.link(node.Text, node.Href)
	case "at":
		r.mention(node.UserID, "@"+node.UserName)
	case "img":
		r.message.Images = appendNew(r.message.Images, node.ImageKey)
	case "media":
		r.file(node.FileKey, node.FileName)
	case "md":
		r.markdown(node.Text)
	case "text":
		r.text.WriteString(withoutHTML(node.Text))
	default:
		r.text.WriteString(node.Text)
	}
}
