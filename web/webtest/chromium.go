package webtest

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

// chromium is the one browser that all tabs share. It starts with the first, and ends when nothing keeps it.
var chromium struct {
	sync.Mutex

	keepers int
	context context.Context // Nil while it is not running.
	stop    func()
}

// KeepBrowser stops the browser from ending between tests, until release is called. It is for TestMain.
func KeepBrowser() (release func()) {
	chromium.Lock()
	defer chromium.Unlock()
	chromium.keepers++
	return func() {
		chromium.Lock()
		defer chromium.Unlock()
		chromium.keepers--
		if chromium.keepers == 0 && chromium.context != nil {
			chromium.stop()
			chromium.context = nil
		}
	}
}

// browser returns the running browser, and keeps it until the test ends.
func browser(t *testing.T) context.Context {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not installed")
	}
	t.Cleanup(KeepBrowser())
	chromium.Lock()
	defer chromium.Unlock()
	if chromium.context != nil {
		return chromium.context
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// Each window would otherwise render an address bar's menus, which costs as much as a page.
		chromedp.Flag("disable-features", "Translate,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
		chromedp.Flag("enable-unsafe-swiftshader", true), // WebGL without a GPU.
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.WSURLReadTimeout(storagetest.Patience), chromedp.StartTimeout(storagetest.Patience))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	first, closeFirst := chromedp.NewContext(allocator)
	chromium.stop = func() {
		closeFirst()
		stop()
	}
	if err := chromedp.Do(first); err != nil {
		chromium.stop()
		t.Fatal(err)
	}
	chromium.context = first
	return first
}

// chromiumPage is the engine of a tab in Chromium.
type chromiumPage struct{ context.Context }

func (p chromiumPage) do(steps ...chromedp.Action[chromedp.Void]) error {
	ctx, cancel := context.WithTimeout(p, storagetest.Patience)
	defer cancel()
	return chromedp.Do(ctx, steps...)
}

func (p chromiumPage) evaluate(expression string, into any) error {
	value, err := chromedp.Run(p, chromedp.Evaluate[json.RawMessage](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		return err
	}
	return json.Unmarshal(value, into)
}

func (p chromiumPage) navigate(address string) error { return p.do(chromedp.Navigate(address)) }

func (p chromiumPage) click(point [2]float64) error {
	return p.do(chromedp.MouseClickXY(point[0], point[1]))
}

func (p chromiumPage) chooseFile(selector, path string) error {
	return p.do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}
