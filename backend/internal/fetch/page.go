package fetch

import (
	"cmp"
	"io"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/charset"
)

const maxPageBytes = 2 << 20

// Page is what a web page says of itself. Any part may be empty.
type Page struct {
	Title string
	// Picture is the address of its cover.
	Picture string
}

// Page reads the start of a web page, in the encoding that it declares.
func (c *Content) Page() (Page, error) {
	text, err := charset.NewReader(io.LimitReader(c, maxPageBytes), c.Type)
	if err != nil {
		return Page{}, err
	}
	document, err := html.Parse(text)
	if err != nil {
		return Page{}, err
	}
	said := map[string]string{}
	for node := range document.Descendants() {
		name, value := statement(node)
		if said[name] == "" {
			said[name] = oneLine(value)
		}
	}
	page := Page{Title: cmp.Or(said["og:title"], said["twitter:title"], said["<title>"])}
	cover := cmp.Or(said["og:image"], said["twitter:image"], said["image"])
	if cover != "" {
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

func oneLine(s string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(s, ""), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r)
	}), " ")
}
