package webtest

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

// webkit is a session of WebKitGTK, which shares its engine with every browser on an iPhone. It speaks W3C WebDriver.
type webkit struct{ address string }

// NewWebKitTab opens a window of a phone's width in WebKit, until the test ends. A script's error fails the test.
func NewWebKitTab(t *testing.T) *Tab {
	t.Helper()
	browsers, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.[01]/MiniBrowser") // The pattern is sound.
	for _, program := range []string{"Xvfb", "WebKitWebDriver"} {
		if _, err := exec.LookPath(program); err != nil || len(browsers) == 0 {
			t.Skip("xvfb and webkit2gtk-driver are not installed")
		}
	}
	driver := webkit{startDriver(t, startDisplay(t))}
	options := map[string]any{"binary": browsers[0], "args": []string{"--automation", "--proxy=" + startWatcher(t)}}
	capabilities := map[string]any{"alwaysMatch": map[string]any{"webkitgtk:browserOptions": options}}
	var session struct {
		ID string `json:"sessionId"`
	}
	storagetest.Await(t, "WebKit's driver", func() bool { return driver.call(http.MethodGet, "/status", nil, nil) == nil })
	must(t, driver.call(http.MethodPost, "/session", map[string]any{"capabilities": capabilities}, &session))
	page := webkit{driver.address + "/session/" + session.ID}
	t.Cleanup(func() { _ = page.call(http.MethodDelete, "", nil, nil) }) // The driver is ended next in any case.
	must(t, page.call(http.MethodPost, "/window/rect", map[string]any{"width": Phone.Width, "height": Phone.Height}, nil))
	return &Tab{engine: page, t: t, screen: Phone}
}

// startDisplay returns the number of a new virtual screen.
func startDisplay(t *testing.T) string {
	t.Helper()
	//nolint:noctx // It must outlast the test's context.
	display := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1000x24")
	output, err := display.StdoutPipe()
	must(t, err)
	run(t, display)
	number, err := bufio.NewReader(output).ReadString('\n')
	must(t, err)
	return ":" + strings.TrimSpace(number)
}

// startDriver returns the driver's address.
func startDriver(t *testing.T, display string) string {
	t.Helper()
	free := httptest.NewUnstartedServer(nil).Listener
	must(t, free.Close())
	_, port, _ := net.SplitHostPort(free.Addr().String())
	driver := exec.Command("WebKitWebDriver", "--host=127.0.0.1", "--port="+port) //nolint:noctx,gosec // As above; the port is ours.
	driver.Env = []string{"DISPLAY=" + display, "HOME=" + t.TempDir(), "PATH=" + os.Getenv("PATH"), "NO_AT_BRIDGE=1", "LANG=C.UTF-8"}
	run(t, driver)
	return "http://" + free.Addr().String()
}

func run(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait() // It was told to end.
	})
}

func (w webkit) call(method, path string, input, into any) error {
	body, _ := json.Marshal(input)
	if input == nil {
		body = nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*storagetest.Patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, w.address+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	switch err := json.NewDecoder(response.Body).Decode(&answer); {
	case err != nil:
		return err
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("%s: %s", path, answer.Value)
	case into == nil:
		return nil
	}
	return json.Unmarshal(answer.Value, into)
}

func (w webkit) evaluate(expression string, into any) error {
	return w.call(http.MethodPost, "/execute/sync", map[string]any{"script": "return (" + expression + ");", "args": []any{}}, into)
}

func (w webkit) navigate(address string) error {
	var watched bool
	err := errors.Join(w.call(http.MethodPost, "/url", map[string]any{"url": address}, nil), w.evaluate(`"watched" in window`, &watched))
	if err == nil && !watched {
		return errors.New("no error of this page would be noticed: " + address)
	}
	return err
}

func (w webkit) click(point [2]float64) error {
	steps := []map[string]any{
		{"type": "pointerMove", "x": int(point[0]), "y": int(point[1])}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}
	mouse := map[string]any{"type": "pointer", "id": "mouse", "actions": steps}
	return w.call(http.MethodPost, "/actions", map[string]any{"actions": []any{mouse}}, nil)
}

func (w webkit) chooseFile(selector, path string) error {
	var element map[string]string
	err := w.call(http.MethodPost, "/element", map[string]any{"using": "css selector", "value": selector}, &element)
	for _, id := range element {
		err = w.call(http.MethodPost, "/element/"+id+"/value", map[string]any{"text": path}, nil)
	}
	return err
}
