package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"mime/multipart"
	"net/http"
	"regexp"
	"strconv"

	"github.com/lingxi-zaowu/lingxi/web/webtest"
)

// errNoAnswer marks a request whose sender cannot know what came of it.
var errNoAnswer = errors.New("no answer")

// answer is a reply of the server, with the parts of its JSON that tests follow.
type answer struct {
	status int
	body   []byte

	Result struct {
		ID, Stage, URL string
		Items          []struct{ ID string }
	}
	Confirmation struct{ ID string }
}

// request can be sent again and again, to any node, and from any goroutine.
type request struct {
	method, path string
	header       http.Header
	body         []byte
}

func actionRequest(token, name, input string, values ...any) request {
	header := http.Header{"Authorization": {"Bearer " + token}, "Content-Type": {"application/json"}}
	return request{http.MethodPost, "/api/actions/" + name, header, fmt.Appendf(nil, input, values...)}
}

func uploadRequest(token string, picture []byte) request {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, _ := form.CreateFormFile("file", "picture.png")
	_, _ = file.Write(picture)
	_ = form.Close()
	header := http.Header{"Authorization": {"Bearer " + token}, "Content-Type": {form.FormDataContentType()}}
	return request{http.MethodPost, "/api/assets", header, body.Bytes()}
}

func downloadRequest(token, asset string) request {
	return request{method: http.MethodGet, path: "/files/" + asset + "/original", header: http.Header{"Authorization": {"Bearer " + token}}}
}

// send follows no redirect, and fails on a status of 400 or more.
func (r request) send(ctx context.Context, server string) (a answer, err error) {
	req, err := http.NewRequestWithContext(ctx, r.method, server+r.path, bytes.NewReader(r.body))
	if err != nil {
		return a, err
	}
	req.Header = r.header
	resp, err := http.DefaultTransport.RoundTrip(req)
	if err != nil {
		return a, errors.Join(errNoAnswer, err)
	}
	defer resp.Body.Close()
	if a.body, err = io.ReadAll(resp.Body); err != nil {
		return a, errors.Join(errNoAnswer, err)
	}
	if a.status = resp.StatusCode; a.status >= http.StatusBadRequest {
		return a, fmt.Errorf("%s: %d: %s", r.path, a.status, a.body)
	}
	_ = json.Unmarshal(a.body, &a) // Pages and files are not JSON.
	return a, nil
}

// do sends a request that must work.
func (p *process) do(r request) answer {
	p.t.Helper()
	a, err := r.send(p.t.Context(), p.url)
	must(p.t, err)
	return a
}

// withMetrics is the setting that scrape and metric need.
const withMetrics = "LINGXI_METRICS_ADDR=127.0.0.1:0"

func (p *process) scrape() string {
	p.t.Helper()
	return webtest.NewClient(p.t).Open(p.await(`at=(http\S+/metrics)`)).Body
}

// metric returns the value of a series, or -1 if there is none.
func (p *process) metric(series string) float64 {
	p.t.Helper()
	match := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(series) + ` (\S+)$`).FindStringSubmatch(p.scrape())
	if match == nil {
		return -1
	}
	value, err := strconv.ParseFloat(match[1], 64)
	must(p.t, err)
	return value
}

// crash ends the process with SIGKILL.
func (p *process) crash() {
	p.t.Helper()
	must(p.t, p.cmd.Process.Kill())
	if _ = p.cmd.Wait(); p.cmd.ProcessState.Exited() {
		p.t.Fatalf("the server had ended by itself:\n%s", p.printed())
	}
}

// designersBrowser returns a browser in which 设计师 has signed in at the server.
func (m *machine) designersBrowser(server *process) *webtest.Client {
	m.t.Helper()
	browser := webtest.NewClient(m.t)
	expect(m.t, browser.Submit(server.url+pathIn(m.run("signin", "设计师")), nil).Body, "从这里开始")
	return browser
}

// pathIn returns the path of the first link or sign-in address in a text.
func pathIn(text string) string { return regexp.MustCompile(`/(?:p|signin)/[\w.-]+`).FindString(text) }

func (p *process) pagePath(token, page string) string {
	p.t.Helper()
	return pathIn(string(p.do(actionRequest(token, "create_action_page_link", `{"page": %q}`, page)).body))
}

// numberedPicture returns a different small PNG for each number.
func numberedPicture(n int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewPaletted(image.Rect(0, 0, 48, 32), color.Palette{color.RGBA{R: byte(n), G: byte(n >> 8), A: 255}}))
	return file.Bytes()
}
