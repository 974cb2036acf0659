package pages

import (
	"context"
	"io"
	"net/url"

	"github.com/a-h/templ"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"
)

var markdownEngine = goldmark.New(
	// A style attribute would be blocked by the pages' content security policy.
	goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))),
	goldmark.WithExtensions(extension.Strikethrough),
	goldmark.WithRendererOptions(html.WithHardWraps(), renderer.WithNodeRenderers(util.Prioritized(inertMarkdown{}, 0))),
)

// Markdown renders text that anyone, or any agent, may have written.
func Markdown(source string) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error { return markdownEngine.Convert([]byte(source), w) })
}

// inertMarkdown shows HTML as the text that it is, links only to web addresses, and makes a picture a link,
// so that reading a result fetches nothing.
type inertMarkdown struct{}

func (inertMarkdown) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(ast.KindRawHTML, renderInlineHTML)
	r.Register(ast.KindHTMLBlock, renderHTMLBlock)
	r.Register(ast.KindLink, renderLink)
	r.Register(ast.KindImage, renderLink)
	r.Register(ast.KindAutoLink, renderAutoLink)
	r.Register(ast.KindHeading, renderHeading)
}

func emit(w util.BufWriter, markup string) (ast.WalkStatus, error) {
	_, err := w.WriteString(markup)
	return ast.WalkContinue, err
}

func renderInlineHTML(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	return emit(w, templ.EscapeString(string(node.(*ast.RawHTML).Segments.Value(source))))
}

func renderHTMLBlock(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	block := node.(*ast.HTMLBlock)
	text := string(block.Lines().Value(source))
	if block.HasClosure() {
		text += string(block.ClosureLine.Value(source))
	}
	return emit(w, "<pre>"+templ.EscapeString(text)+"</pre>\n")
}

func renderLink(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	var destination []byte
	var label string
	switch node := node.(type) {
	case *ast.Link:
		destination = node.Destination
	case *ast.Image:
		destination = node.Destination
		label = "[图片]"
	}
	start, end := anchor(util.URLEscape(destination, true))
	if entering {
		return emit(w, start+label)
	}
	return emit(w, end)
}

func renderAutoLink(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	link := node.(*ast.AutoLink)
	start, end := anchor(util.URLEscape(link.URL(source), false))
	return emit(w, start+templ.EscapeString(string(link.Label(source)))+end)
}

// anchor returns the tags of a link, or none if the destination is no web address.
func anchor(destination []byte) (start, end string) {
	address, err := url.Parse(string(destination))
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return "", ""
	}
	return `<a href="` + templ.EscapeString(string(destination)) + `" rel="noopener noreferrer nofollow">`, "</a>"
}

// renderHeading keeps a text's headings below the page's own.
func renderHeading(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	tag := []string{"h4", "h5", "h6"}[min(node.(*ast.Heading).Level, 3)-1]
	if entering {
		return emit(w, "<"+tag+">")
	}
	return emit(w, "</"+tag+">\n")
}
