package inspiration

import (
	"net/url"
	"strings"
	"testing"
)

func FuzzALinkInAShareTextIsAWebAddressFromThatText(f *testing.F) {
	for _, seed := range []string{
		"", "http://", "https://.", "看看这个 https://example.com/a?b=1，好看", "(HTTPS://example.com/a).", "https://example.com/a_(b)",
		"javascript:alert(1)//http://", `http://example.com/"><script>`, "http://%zz", "http://[::1", "httpſ://example.com",
		"http://example.com/\xff", "https://example.com/" + strings.Repeat("a", 2000),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, note string) {
		link := linkIn(note)
		if link == "" {
			return
		}
		address, err := url.Parse(link)
		if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
			t.Fatalf("%q is no web address: %v", link, err)
		}
		if !strings.Contains(note, link) || strings.ContainsAny(link, "\"<> \n") {
			t.Errorf("found %q in %q", link, note)
		}
		if again := linkIn("复制 " + note + "，打开看看"); again != link {
			t.Errorf("Chinese words around it turned %q into %q", link, again)
		}
	})
}
