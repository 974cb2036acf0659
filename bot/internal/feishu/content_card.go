package feishu

import (
	"encoding/json"
	"strings"
)

// cardParts are the keys under which a card keeps its words, in reading order. They cover JSON 1.0, JSON 2.0 and the
// digest that an event holds.
var cardParts = []string{
	"header", "title", "subtitle", "body", "i18n_elements", "zh_cn", "elements", "columns", "text", "content", "fields",
}

// upgradeNotice is all that a digest says of a card in JSON 2.0.
const upgradeNotice = "请升级至最新版本客户端"

// card reads the words and links of any app's card. Feishu gives nobody a card's pictures.
func (r *contentReader) card(content []byte) {
	var tree any
	_ = json.Unmarshal(content, &tree)
	r.cardNode(tree)
}

func (r *contentReader) cardNode(node any) {
	switch node := node.(type) {
	case string:
		if text := strings.TrimSpace(node); text != "" && !strings.HasPrefix(text, upgradeNotice) {
			r.markdown(text)
			r.text.WriteString("\n")
		}
	case []any:
		for _, child := range node {
			r.cardNode(child)
		}
	case map[string]any:
		if node["tag"] == "button" {
			return
		}
		href, _ := node["href"].(string)
		r.message.Links = appendNew(r.message.Links, href)
		for _, part := range cardParts {
			r.cardNode(node[part])
		}
	}
}
