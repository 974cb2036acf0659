package painter_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/imagegen"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func (s studio) wantAnswer(callback *http.Request, status int) {
	s.t.Helper()
	answer := httptest.NewRecorder()
	if s.ImageCallback().ServeHTTP(answer, callback); answer.Code != status {
		s.t.Errorf("the callback was answered with %d, want %d", answer.Code, status)
	}
}

func TestForgedRepeatedAndLateCallbacksDoNoHarm(t *testing.T) {
	each(t, "replicate", func(_ *testing.T, s studio) {
		s.service.Hold()
		task := s.ask(1)
		storagetest.Await(s.t, "it is polled", func() bool { return s.service.Polls() > 0 })
		order := s.service.Orders()[0]

		altered := s.service.Callback(order, time.Now())
		altered.Body = io.NopCloser(strings.NewReader(`{"id":"another"}`))
		s.wantAnswer(altered, http.StatusUnauthorized)
		s.wantAnswer(s.service.Callback(order, time.Now().Add(-time.Hour)), http.StatusUnauthorized)
		guessed := order
		guessed.Callback += "A"
		s.wantAnswer(s.service.Callback(guessed, time.Now()), http.StatusNotFound)
		another := order
		another.Ticket = "another"
		s.wantAnswer(s.service.Callback(another, time.Now()), http.StatusNoContent)
		s.wantTotals(0, 1, 1)

		s.service.Release()
		for range 5 {
			s.wantAnswer(s.service.Callback(order, time.Now()), http.StatusNoContent)
		}
		s.wantEnd(task, product.GenerationDone, "")
		s.wantAnswer(s.service.Callback(order, time.Now()), http.StatusNoContent)
		s.wantEnd(s.ask(1), product.GenerationDone, "")
		s.wantTotals(2, 2, 2)
		s.wantTold(s.Designer, "出好了", 2)
	})
}

func TestACallbackThatBeatsTheReplySavesTheOrder(t *testing.T) {
	t.Parallel()
	for name, status := range map[string]int{"reply comes": http.StatusCreated, "reply is lost": http.StatusBadGateway} {
		t.Run(name, func(t *testing.T) {
			s := open(t, storage.Config{Dir: t.TempDir()}, "replicate")
			service, _ := url.Parse(s.service.Config.URL)
			gateway := httptest.NewServer(&httputil.ReverseProxy{
				Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(service) },
				ModifyResponse: func(reply *http.Response) error {
					if reply.StatusCode == http.StatusCreated {
						s.wantAnswer(s.service.Callback(s.service.Orders()[0], time.Now()), http.StatusNoContent)
						reply.StatusCode = status
					}
					return nil
				},
			})
			t.Cleanup(gateway.Close)
			config := s.service.Config
			config.URL = gateway.URL
			provider, _ := imagegen.New(config)
			worker, err := backend.New(t.Context(), s.Store, backend.Config{Images: provider, PublicURL: s.Runner.PublicURL, Now: s.Runner.Now})
			if err != nil {
				t.Fatal(err)
			}
			s.Work(func(queue *storage.Queue) { worker.Serve(queue, nil) })

			s.wantEnd(s.ask(1), product.GenerationDone, "")
			s.wantTotals(1, 1, 1)
		})
	}
}
