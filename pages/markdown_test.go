package pages

import (
	"strings"
	"testing"
)

func TestMarkdownCannotRunOrFetchAnything(t *testing.T) {
	const rel = `" rel="noopener noreferrer nofollow">`
	for source, want := range map[string]string{
		"# 报告\n**三家**\n~~两家~~":                    "<h4>报告</h4>\n<p><strong>三家</strong><br>\n<del>两家</del></p>",
		"<script>\nalert(1)\n</script>":           "<pre>&lt;script&gt;\nalert(1)\n&lt;/script&gt;</pre>",
		"a <img src=x onerror=alert(1)> b":        "<p>a &lt;img src=x onerror=alert(1)&gt; b</p>",
		"[a](javascript:alert(1))":                "<p>a</p>",
		"[a](JaVa&#115;cript://x.test/%0aalert)":  "<p>a</p>",
		"[a](data:text/html,x) [b](/signin/x)":    "<p>a b</p>",
		"<javascript:alert(1)>":                   "<p>javascript:alert(1)</p>",
		"<https://x.test/?a&b>":                   `<p><a href="https://x.test/?a&amp;b` + rel + "https://x.test/?a&amp;b</a></p>",
		`[a](<https://x.test/"onclick="alert()>)`: `<p><a href="https://x.test/%22onclick=%22alert()` + rel + "a</a></p>",
		"![样品](https://x.test/a.png)":             `<p><a href="https://x.test/a.png` + rel + "[图片]样品</a></p>",
		"```\"><b>\n<b>\n```":                     `<pre><code class="language-&quot;&gt;&lt;b&gt;">&lt;b&gt;` + "\n</code></pre>",
	} {
		var got strings.Builder
		if err := Markdown(source).Render(t.Context(), &got); err != nil || strings.TrimSpace(got.String()) != want {
			t.Errorf("%q gave %q, %v; want %q", source, got.String(), err, want)
		}
	}
}
