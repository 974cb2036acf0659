package webtest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

const (
	maxPageBytes = 60_000
	runAxe       = `axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], resultTypes: ["violations"], preload: false})
		.then(({violations}) => violations.flatMap((v) => v.nodes.map((n) => v.id + ": " + n.html + "\n" + n.failureSummary)))`
)

// Check holds the screen to the rules of every page: WCAG AA in light and dark, touch targets of 44 px,
// no sideways scrolling down to 360 px, pictures that load, and 60 KB compressed.
func (tab *Tab) Check(name string) {
	tab.t.Helper()
	tab.Wait("the page to settle", probe("idle"))
	screen := tab.screen
	if screen == Phone {
		tab.Resize(Screen{Width: 360, Height: 740})
	}
	tab.CheckLayout(name)
	tab.Resize(screen)
	tab.Weigh(name)
	for _, scheme := range []string{"dark", "light"} {
		features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
		_, err := chromedp.Call(tab.Context, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
		must(tab.t, err)
		tab.Shoot(name + "-" + scheme)
		tab.t.Run(name+" is accessible in "+scheme, tab.checkAccessibility)
	}
}

// CheckLayout is the part of [Tab.Check] that any browser can do, at the window's own size.
func (tab *Tab) CheckLayout(name string) {
	tab.t.Helper()
	for _, flaw := range Eval[[]string](tab, probe("flaws")) {
		tab.t.Errorf("%s: %s", name, flaw)
	}
}

// Weigh logs the compressed size of the page with its styles and scripts, and holds it to 60 KB.
func (tab *Tab) Weigh(name string) {
	tab.t.Helper()
	size := Eval[int](tab, probe("weight"))
	if tab.t.Logf("%s weighs %d bytes compressed", name, size); size > maxPageBytes {
		tab.t.Errorf("%s weighs more than %d bytes", name, maxPageBytes)
	}
}

func (tab *Tab) checkAccessibility(t *testing.T) {
	path := os.Getenv("LINGXI_TEST_AXE")
	if path == "" {
		t.Skip("LINGXI_TEST_AXE is not set")
	}
	within := &Tab{Context: tab.Context, engine: tab.engine, t: t}
	if !Eval[bool](within, `"axe" in window`) {
		script, err := os.ReadFile(path)
		must(t, err)
		Eval[bool](within, string(script)+";true")
	}
	for _, violation := range Eval[[]string](within, runAxe) {
		t.Error(violation)
	}
}

// Shoot saves a picture of the whole page, if LINGXI_TEST_SHOTS names a folder.
func (tab *Tab) Shoot(name string) {
	tab.t.Helper()
	folder := os.Getenv("LINGXI_TEST_SHOTS")
	if folder == "" {
		return
	}
	picture, err := chromedp.Run(tab.Context, chromedp.FullScreenshot(100))
	must(tab.t, err)
	must(tab.t, os.MkdirAll(folder, 0o750))
	must(tab.t, os.WriteFile(filepath.Join(folder, name+"-"+tab.screen.Name+".png"), picture, 0o600))
}
