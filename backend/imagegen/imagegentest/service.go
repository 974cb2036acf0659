// Package imagegentest runs strict local stand-ins for the image services, written from their documented wire formats.
// A request that the real service would not understand fails the test.
package imagegentest

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/imagegen"
)

// Providers lists the values of LINGXI_IMAGE_PROVIDER.
func Providers() []string { return []string{"openai", "seedream", "dashscope", "replicate"} }

// Fault is a way for a request to go wrong.
type Fault string

// The faults. None lets a request through, in a list of faults.
const (
	None       Fault = ""
	Throttled  Fault = "throttled"
	Moderated  Fault = "moderated"
	BadKey     Fault = "bad key"
	NoBalance  Fault = "no balance"
	NoModel    Fault = "no model"
	Outage     Fault = "outage"
	BrokenLine Fault = "broken line" // The request is accepted and billed, but its reply never comes.
)

// Order is a request that the service accepted, and would bill.
type Order struct {
	Ticket, Prompt, Callback string
	Count                    int
	Seed                     int64
	References               [][]byte
	Cancelled                bool

	moderated bool
}

// Service is one stand-in. It is safe for concurrent use.
type Service struct {
	// Config leads a provider to the service. It names no model, so that tests go through the default.
	Config imagegen.Config
	// Model is the only one that the service has.
	Model string

	t       testing.TB
	address string
	errors  map[Fault]errorReply
	uploads sync.Map

	mu           sync.Mutex
	gateway      Gateway
	faults       []Fault
	orders       []Order
	requests     int
	polls        int
	failingFiles int
	held         chan struct{}
}

type errorReply struct {
	status int
	body   string
}

type object = map[string]any

const key = "test-key-0123456789"

// Start runs the named provider's stand-in until the test ends.
func Start(t testing.TB, provider string) *Service {
	t.Helper()
	s := &Service{t: t, Config: imagegen.Config{Provider: provider, Key: key}}
	api := http.NewServeMux()
	base := map[string]func(*http.ServeMux) string{
		"openai": s.asOpenAI, "seedream": s.asSeedream, "dashscope": s.asDashScope, "replicate": s.asReplicate,
	}[provider](api)
	mux := http.NewServeMux()
	mux.HandleFunc("GET /files/{name}", s.serveFile)
	mux.Handle(base+"/", http.StripPrefix(base, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer "+key {
			s.refuse(w, BadKey)
			return
		}
		api.ServeHTTP(w, r)
	})))
	server := httptest.NewServer(mux)
	t.Cleanup(func() {
		s.Release()
		server.Close()
	})
	s.address = server.URL
	s.Config.URL = server.URL + base
	return s
}

// Provider returns a new client of the service.
func (s *Service) Provider() imagegen.Provider {
	s.t.Helper()
	provider, err := imagegen.New(s.Config)
	if err != nil {
		s.t.Fatal(err)
	}
	return provider
}

func (s *Service) locked(fn func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	fn()
}

// Fail makes the next requests to draw go wrong, one fault each.
func (s *Service) Fail(faults ...Fault) { s.locked(func() { s.faults = append(s.faults, faults...) }) }

// FailDownloads makes the next n downloads of a result fail.
func (s *Service) FailDownloads(n int) { s.locked(func() { s.failingFiles = n }) }

// Hold keeps every order unfinished until Release.
func (s *Service) Hold() { s.locked(func() { s.held = make(chan struct{}) }) }

// Release finishes the held orders.
func (s *Service) Release() {
	s.locked(func() {
		if s.held != nil {
			close(s.held)
			s.held = nil
		}
	})
}

// Orders returns what has been billed.
func (s *Service) Orders() (orders []Order) {
	s.locked(func() { orders = slices.Clone(s.orders) })
	return orders
}

// Requests counts the requests to draw, refused ones included.
func (s *Service) Requests() (n int) {
	s.locked(func() { n = s.requests })
	return n
}

// Polls counts the questions about a ticket.
func (s *Service) Polls() (n int) {
	s.locked(func() { n = s.polls })
	return n
}

// Picture is the nth picture of an order. No two are alike.
func Picture(ticket string, n int) []byte {
	canvas := image.NewPaletted(image.Rect(0, 0, 64, 64), color.Palette{color.RGBA{R: 230, G: 120, B: 90, A: 255}, color.White})
	for i, letter := range fmt.Append(nil, ticket, n) {
		canvas.SetColorIndex(i, int(letter%64), 1)
	}
	var file bytes.Buffer
	_ = png.Encode(&file, canvas) // A buffer takes every write.
	return file.Bytes()
}

func (s *Service) link(o Order) string { return s.address + "/files/" + o.Ticket + "?signature=secret" }

func (s *Service) serveFile(w http.ResponseWriter, r *http.Request) {
	s.require(r.Header.Get("Authorization") == "", "a download must not carry the key")
	var failing bool
	s.locked(func() {
		failing = s.failingFiles > 0
		s.failingFiles--
	})
	if failing {
		http.Error(w, "busy", http.StatusServiceUnavailable)
		return
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	_, _ = w.Write(Picture(r.PathValue("name"), 0))
}

func (s *Service) require(ok bool, rule string) {
	if !ok {
		s.t.Errorf("%s: %s", s.Config.Provider, rule)
	}
}

// decode reads a JSON request that may have only the documented fields.
func (s *Service) decode(r *http.Request, into any) {
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	s.require(err == nil, fmt.Sprint("the body is not as documented: ", err))
	s.require(r.Header.Get("Content-Type") == "application/json", "the content type must be JSON")
}

func (s *Service) references(dataURLs ...string) (files [][]byte) {
	for _, url := range dataURLs {
		head, encoded, _ := strings.Cut(url, ";base64,")
		data, err := base64.StdEncoding.DecodeString(encoded)
		s.require(err == nil && head == "data:"+http.DetectContentType(data), "a reference must be a data URL of its true type")
		files = append(files, data)
	}
	return files
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}
