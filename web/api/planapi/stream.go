package planapi

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/agent/plan"
	"github.com/lingxi-zaowu/lingxi/web/internal/bearer"
	"github.com/lingxi-zaowu/lingxi/web/internal/wire"
)

const (
	streamPoll = time.Second
	// streamPing is less than the minute after which proxies drop a silent connection.
	streamPing = 25 * time.Second
	// streamWriteTimeout is how long a client may leave a write unread.
	streamWriteTimeout = time.Minute
)

// stream sends a person's notices to their agents as server-sent events. It polls the database, so any node can serve it.
type stream struct {
	server

	watch    sync.Once
	stopping chan struct{}
}

func newStream(s server) *stream {
	return &stream{server: s, stopping: make(chan struct{})}
}

func (s *stream) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if host, ok := r.Context().Value(http.ServerContextKey).(*http.Server); ok { // Or its shutdown would wait for every stream.
		s.watch.Do(func() { host.RegisterOnShutdown(sync.OnceFunc(func() { close(s.stopping) })) })
	}
	events, err := plan.ListEvents.Read(r.Context(), s.backend.Runner, bearer.Actor(r.Context()), plan.EventsInput{})
	if err != nil {
		refuse(w, wire.Explain(r.Context(), s.log, r.Pattern, err))
		return
	}
	if heard, err := strconv.ParseInt(r.Header.Get("Last-Event-Id"), 10, 64); err == nil {
		events.Cursor = min(events.Cursor, heard)
	}
	w.Header().Set("Content-Type", "text/event-stream; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Accel-Buffering", "no")
	if r.Method != http.MethodHead {
		s.follow(w, r, events.Cursor)
	}
}

// follow ends at the first fault. The client then connects again, and is refused or goes on from its last id.
func (s *stream) follow(w http.ResponseWriter, r *http.Request, cursor int64) {
	poll := time.NewTicker(streamPoll)
	ping := time.NewTicker(streamPing)
	defer poll.Stop()
	defer ping.Stop()
	for err := sendEvent(w, cursor, object{"type": "connected"}); err == nil; {
		select {
		case <-r.Context().Done():
			return
		case <-s.stopping:
			return
		case <-ping.C:
			err = sendFrame(w, ": ping\n\n")
		case <-poll.C:
			var events plan.Events
			if events, err = s.read(r.Context(), bearer.Token(r), cursor); err != nil {
				err = wire.Explain(r.Context(), s.log, r.Pattern, err)
			}
			for i := 0; i < len(events.Items) && err == nil; i++ {
				err = sendEvent(w, events.Items[i].ID, newEventBody(events.Items[i]))
			}
			cursor = events.Cursor
		}
	}
}

// read checks the token each time, so that a stream does not outlive it.
func (s *stream) read(ctx context.Context, token string, cursor int64) (plan.Events, error) {
	actor, err := s.backend.People.ByToken(ctx, token)
	if err != nil {
		return plan.Events{}, err
	}
	return plan.ListEvents.Read(ctx, s.backend.Runner, actor, plan.EventsInput{After: &cursor})
}

func newEventBody(e plan.Event) object {
	return object{
		"type": e.Type, "taskId": e.Plan, "stepId": orNull(e.Step), "title": e.Title, "message": e.Message,
		"reason": orNull(e.Reason), "url": orNull(e.URL),
	}
}

// sendEvent writes the body as one line of JSON, which no user's text can break out of.
func sendEvent(w http.ResponseWriter, id int64, body object) error {
	data, err := json.Marshal(body)
	if err != nil {
		return err
	}
	return sendFrame(w, fmt.Sprintf("id: %d\ndata: %s\n\n", id, data))
}

func sendFrame(w http.ResponseWriter, frame string) error {
	connection := http.NewResponseController(w)
	_ = connection.SetWriteDeadline(time.Now().Add(streamWriteTimeout)) // Not every writer has a connection.
	if _, err := w.Write([]byte(frame)); err != nil {
		return err
	}
	return connection.Flush()
}
