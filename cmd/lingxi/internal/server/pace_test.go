package server

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// onePipe is a listener with one connection in memory, whose deadlines follow synctest's clock.
type onePipe struct {
	conns chan net.Conn
	close func()
}

func (l onePipe) Addr() net.Addr { return &net.TCPAddr{} }
func (l onePipe) Close() error   { l.close(); return nil }

func (l onePipe) Accept() (net.Conn, error) {
	if conn, open := <-l.conns; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

// connect serves a handler as a node would, and returns a client's connection, on which it has sent the head of a request.
func connect(t *testing.T, head string, handler http.HandlerFunc) net.Conn {
	client, server := net.Pipe()
	conns := make(chan net.Conn, 1)
	conns <- server
	n := &node{Studio: &Studio{log: slog.New(slog.DiscardHandler)}}
	n.metrics = newMetrics(backlog{n})
	var serving sync.WaitGroup
	serving.Go(func() {
		_ = serveHTTP(t.Context(), onePipe{conns, sync.OnceFunc(func() { close(conns) })}, paced(n.observed(handler)), n.log)
	})
	t.Cleanup(func() {
		_ = client.Close()
		serving.Wait()
	})
	_, err := io.WriteString(client, head+"\r\nHost: lingxi.test\r\n\r\n")
	must(t, err)
	return client
}

func TestAnUploadMayTakeHoursButNotStallOrDrip(t *testing.T) {
	for name, c := range map[string]struct {
		parts, size int
		pause       time.Duration
		want        error
	}{
		"slow":     {200, 64 << 10, 50 * time.Second, nil},
		"stalled":  {2, 1 << 20, 70 * time.Second, os.ErrDeadlineExceeded},
		"dripping": {200, 1, 10 * time.Second, os.ErrDeadlineExceeded},
	} {
		synctest.Test(t, func(t *testing.T) {
			outcome := make(chan error, 1)
			client := connect(t, fmt.Sprint("POST / HTTP/1.1\r\nContent-Length: ", c.parts*c.size), func(_ http.ResponseWriter, r *http.Request) {
				_, err := io.Copy(io.Discard, r.Body)
				_, _ = r.Body.Read(make([]byte, 1))
				if err == nil {
					time.Sleep(10 * time.Minute) // Slow work on what has arrived is not the client's fault.
					err = r.Context().Err()
				}
				outcome <- err
			})
			go func() { _, _ = io.Copy(io.Discard, client) }()
			for range c.parts {
				_, _ = client.Write(make([]byte, c.size))
				time.Sleep(c.pause)
			}
			if err := <-outcome; !errors.Is(err, c.want) {
				t.Errorf("%s: got %v, want %v", name, err, c.want)
			}
		})
	}
}

func TestAStreamStaysOpenUntilItsReaderStalls(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		outcome := make(chan error, 1)
		client := connect(t, "GET / HTTP/1.1", func(w http.ResponseWriter, _ *http.Request) {
			var err error
			for ; err == nil; time.Sleep(time.Hour) {
				_, _ = io.WriteString(w, "data: news\n\n")
				err = http.NewResponseController(w).Flush()
			}
			outcome <- err
		})
		resp, err := http.ReadResponse(bufio.NewReader(client), nil)
		must(t, err)
		defer resp.Body.Close()
		aDay := strings.Repeat("data: news\n\n", 24)
		got, err := io.ReadAll(io.LimitReader(resp.Body, int64(len(aDay))))
		if err != nil || string(got) != aDay {
			t.Errorf("read %q: %v", got, err)
		}
		if err := <-outcome; !errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("writing to a reader that has stalled: %v", err)
		}
	})
}

func TestABodyThatNobodyReadsCannotHoldItsConnection(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client := connect(t, "POST / HTTP/1.1\r\nContent-Length: 10", http.NotFound)
		must(t, client.SetDeadline(time.Now().Add(3*stallLimit)))
		_, err := io.Copy(io.Discard, client)
		must(t, err)
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
