package feishu

import (
	"regexp"
	"strings"
)

var (
	// inParagraphs matches text that a client has wrapped in HTML, as happens to lists and to edited messages.
	// A "<p>" further on is what the person typed.
	inParagraphs = regexp.MustCompile(`(?s)^(?:\s|@_user_\d+|@_all)*<p>.*</p>`)
	struckHTML   = regexp.MustCompile(`(?s)<s>.*?</s>|<del>.*?</del>`)
	htmlBreak    = regexp.MustCompile(`</p>\n?|<br ?/?>`)
	htmlStyle    = regexp.MustCompile(`<p>|</?[biu]>`)
	// Only Markdown strikes out with tildes. In plain text, "好的~~谢谢~~" is a tone of voice.
	struckMarkdown = regexp.MustCompile(`~~[^~\n]+~~`)
)

// withoutHTML returns the words of text that came in paragraph tags, less those that were struck out.
func withoutHTML(text string) string {
	if !inParagraphs.MatchString(text) {
		return text
	}
	text = struckHTML.ReplaceAllString(text, "")
	text = htmlBreak.ReplaceAllString(text, "\n")
	return strings.TrimRight(htmlStyle.ReplaceAllString(text, ""), "\n")
}

func (r *contentReader) markdown(text string) {
	r.markup(struckMarkdown.ReplaceAllString(withoutHTML(text), ""))
}
