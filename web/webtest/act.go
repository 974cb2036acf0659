package webtest

import (
	_ "embed"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"time"

	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

//go:embed probe.js
var probeScript string

// probe returns an expression that calls a function of probe.js.
func probe(name string, args ...any) string {
	encoded, _ := json.Marshal(args)
	return "(() => {" + probeScript + "\nreturn " + name + "(...(" + string(encoded) + " ?? [])); })()"
}

// Eval returns the value of a JavaScript expression, awaited if it is a promise.
func Eval[T any](tab *Tab, expression string) T {
	tab.t.Helper()
	var value T
	must(tab.t, tab.engine.evaluate(expression, &value))
	return value
}

// Wait waits until a JavaScript expression is true. What says what that means, for the failure.
func (tab *Tab) Wait(what, expression string) {
	tab.t.Helper()
	for deadline := time.Now().Add(storagetest.Patience); ; time.Sleep(40 * time.Millisecond) {
		// It fails while one page is giving way to the next.
		var ok bool
		err := tab.engine.evaluate("Boolean("+expression+")", &ok)
		if ok {
			return
		}
		if time.Now().After(deadline) {
			tab.t.Fatalf("waited in vain for %s (%v). The page says:\n%s", what, err, tab.Text())
		}
	}
}

// Open goes to an address.
func (tab *Tab) Open(address string) {
	tab.t.Helper()
	must(tab.t, tab.engine.navigate(address))
	tab.Wait("the page to load", probe("idle"))
}

// Text is all that the page shows.
func (tab *Tab) Text() string {
	tab.t.Helper()
	return Eval[string](tab, "document.body.innerText")
}

// Sees waits until the page shows each text.
func (tab *Tab) Sees(texts ...string) {
	tab.t.Helper()
	for _, text := range texts {
		tab.Wait("the text "+text, probe("shows", text))
	}
}

// A page takes two clicks that are within a fingertip, in pixels, and quicker than doubleTap for one.
const (
	fingertip = 40
	doubleTap = 600 * time.Millisecond
)

// Click presses the button, link, fold or choice with the given name, with a real pointer.
// A CSS selector, if given, says where to look.
func (tab *Tab) Click(name string, within ...string) {
	tab.t.Helper()
	locate := probe("pointAt", name, within)
	tab.Wait("something to press named "+name, locate)
	point := Eval[[2]float64](tab, locate)
	if math.Hypot(point[0]-tab.lastClick[0], point[1]-tab.lastClick[1]) < fingertip {
		time.Sleep(doubleTap)
	}
	tab.lastClick = point
	tab.ClickAt(point)
	tab.Wait("the answer to "+name, probe("idle"))
}

// ClickAt presses a point of the window.
func (tab *Tab) ClickAt(point [2]float64) {
	tab.t.Helper()
	must(tab.t, tab.engine.click(point))
}

// Fill sets the field with the given label. For a dropdown, the value is an option's text.
func (tab *Tab) Fill(label, value string, within ...string) {
	tab.t.Helper()
	tab.Wait("a field labelled "+label, probe("fill", label, value, within))
}

// Value is what the field with the given label holds.
func (tab *Tab) Value(label string, within ...string) string {
	tab.t.Helper()
	tab.Wait("a field labelled "+label, probe("field", label, within))
	return Eval[string](tab, probe("field", label, within)+".value")
}

// Upload chooses a file in the field with the given label. It does not wait for the upload; sending the form does.
func (tab *Tab) Upload(label, name string, content []byte, within ...string) {
	tab.t.Helper()
	path := filepath.Join(tab.t.TempDir(), name)
	must(tab.t, os.WriteFile(path, content, 0o600))
	tab.Wait("a field labelled "+label, probe("mark", label, within))
	must(tab.t, tab.engine.chooseFile("[data-probe]", path))
}
