package main

import (
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

var (
	codeBlock       = regexp.MustCompile("(?s)```.*?```")
	markdownLink    = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	markdownHeading = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnAnchor   = regexp.MustCompile(`[^\p{L}\p{N} _-]`)
)

func TestNoLinkInTheManualIsDead(t *testing.T) {
	project := os.DirFS("../..")
	for _, pattern := range []string{"*.md", "docs/*/*.md"} {
		pages, err := fs.Glob(project, pattern)
		must(t, err)
		if len(pages) == 0 {
			t.Errorf("no page matches %s", pattern)
		}
		for _, page := range pages {
			for _, link := range markdownLink.FindAllStringSubmatch(prose(t, project, page), -1) {
				if !leadsSomewhere(t, project, page, link[1]) {
					t.Errorf("%s has a dead link: %s", page, link[1])
				}
			}
		}
	}
}

// leadsSomewhere reports whether a link's file and heading exist. Other sites are not asked.
func leadsSomewhere(t *testing.T, project fs.FS, page, link string) bool {
	t.Helper()
	address, err := url.Parse(link)
	must(t, err)
	if address.IsAbs() {
		return true
	}
	target := page
	if address.Path != "" {
		target = path.Join(path.Dir(page), address.Path)
	}
	if _, err := fs.Stat(project, target); err != nil {
		return false
	}
	if address.Fragment == "" {
		return true
	}
	for _, heading := range markdownHeading.FindAllStringSubmatch(prose(t, project, target), -1) {
		words := notInAnAnchor.ReplaceAllString(strings.ToLower(heading[1]), "")
		if strings.ReplaceAll(words, " ", "-") == address.Fragment {
			return true
		}
	}
	return false
}

// prose returns a page without its code blocks, in which brackets and # mean other things.
func prose(t *testing.T, project fs.FS, page string) string {
	t.Helper()
	content, err := fs.ReadFile(project, page)
	must(t, err)
	return codeBlock.ReplaceAllString(string(content), "")
}
