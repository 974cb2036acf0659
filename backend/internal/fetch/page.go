package fetch

import (
	"bytes"
	"cmp"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/simplifiedchinese"
)

const maxPageBytes = 2 << 20

var westernLabel = regexp.MustCompile(`(?i)charset\W+(iso-8859-1|windows-1252)`)

// Page is what a web page says of itself. Any part may be empty.
type Page struct {
	Title string
	// Picture is the address of its cover.
	Picture string
}

// Page reads the start of a web page, in whatever encoding it has.
func (c *Content) Page() (Page, error) {
	raw, err := io.ReadAll(io.LimitReader(c, maxPageBytes))
	if err != nil {
		return Page{}, err
	}
	document, err := html.Parse(decode(raw, c.Type))
	if err != nil {
		return Page{}, err
	}
	said := map[string]string{}
	for node := range document.Descendants() {
		if name, value := statement(node); said[name] == "" {
			said[name] = oneLine(value)
		}
	}
	page := Page{Title: cmp.Or(said["og:title"], said["twitter:title"], said["<title>"])}
	if cover := cmp.Or(said["og:image"], said["twitter:image"], said["image"]); cover != "" {
		if address, err := c.URL.Parse(cover); err == nil {
			page.Picture = address.String()
		}
	}
	return page, nil
}

// statement returns what a title or a meta element says, and about what.
func statement(node *html.Node) (name, value string) {
	if node.Type != html.ElementNode || node.Namespace != "" {
		return "", ""
	}
	if node.Data == "title" && node.FirstChild != nil {
		return "<title>", node.FirstChild.Data
	}
	if node.Data == "meta" {
		for _, attribute := range node.Attr {
			switch attribute.Key {
			case "property", "name", "itemprop":
				name = cmp.Or(name, strings.ToLower(attribute.Val))
			case "content":
				value = attribute.Val
			}
		}
	}
	return name, value
}

// decode trusts the bytes before the label: sites that moved to UTF-8 often still say GBK,
// and a Chinese page that says nothing is GBK, where the standard would guess Western.
func decode(raw []byte, contentType string) io.Reader {
	content := bytes.NewReader(raw)
	if isUTF8(raw) {
		return content
	}
	encoding, name, fromHeader := charset.DetermineEncoding(raw, contentType)
	if name == "windows-1252" && !fromHeader && !westernLabel.Match(raw) {
		encoding = simplifiedchinese.GB18030
	}
	return encoding.NewDecoder().Reader(content)
}

// isUTF8 forgives a last character that the size limit cut in two.
func isUTF8(raw []byte) bool {
	return len(raw)-len(bytes.ToValidUTF8(raw, nil)) < utf8.UTFMax && (len(raw) == maxPageBytes || utf8.Valid(raw))
}

func oneLine(s string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(s, ""), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
}
