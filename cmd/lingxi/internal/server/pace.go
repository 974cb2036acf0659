package server

import (
	"io"
	"net/http"
	"slices"
	"time"
)

const (
	// stallLimit is how long a client may keep the server waiting for the next part of a request or a reply.
	stallLimit = time.Minute
	// timePerByte is the time that each byte of a body earns back, so a sender must average 1 KB a second.
	timePerByte = time.Millisecond
	writeChunk  = 64 << 10
)

// paced drops a client that stalls. It sets no limit on a whole request, since a phone may take an hour
// over a large file, and an event stream stays open for days. A connection that takes no deadline is closed already.
func paced(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn := http.NewResponseController(w)
		if r.ContentLength != 0 {
			_ = conn.SetReadDeadline(time.Now().Add(stallLimit)) // For a body that only net/http reads, to discard it.
			r = r.WithContext(r.Context())
			r.Body = &pacedBody{ReadCloser: r.Body, conn: conn, timeLeft: stallLimit}
		}
		reply := pacedReply{ResponseWriter: w, conn: conn}
		defer reply.renew() // For what net/http still has to flush.
		next.ServeHTTP(reply, r)
	})
}

type pacedBody struct {
	io.ReadCloser

	conn     *http.ResponseController
	timeLeft time.Duration
	ended    bool
}

func (b *pacedBody) Read(p []byte) (int, error) {
	// From the body's end, net/http reads on to notice a hang-up. A deadline would then cancel the request.
	if b.ended {
		return b.ReadCloser.Read(p)
	}
	start := time.Now()
	_ = b.conn.SetReadDeadline(start.Add(b.timeLeft))
	n, err := b.ReadCloser.Read(p)
	b.timeLeft = min(stallLimit, b.timeLeft-time.Since(start)+time.Duration(n)*timePerByte)
	b.ended = err != nil
	return n, err
}

type pacedReply struct {
	http.ResponseWriter

	conn *http.ResponseController
}

func (w pacedReply) renew() { _ = w.conn.SetWriteDeadline(time.Now().Add(stallLimit)) }

func (w pacedReply) Write(p []byte) (written int, err error) {
	for chunk := range slices.Chunk(p, writeChunk) {
		w.renew()
		n, err := w.ResponseWriter.Write(chunk)
		written += n
		if err != nil {
			return written, err
		}
	}
	return written, nil
}

func (w pacedReply) FlushError() error {
	w.renew()
	return w.conn.Flush()
}

func (w pacedReply) Flush() { _ = w.FlushError() }

func (w pacedReply) Unwrap() http.ResponseWriter { return w.ResponseWriter }
