package server

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"strings"
	"time"
)

const (
	// Healthy is what a probe answers when all is well.
	Healthy    = "lingxi: ok\n"
	probeLimit = 5 * time.Second
)

// need is something that a node cannot work without.
type need struct {
	fault string
	check func(context.Context) error
}

// probe answers 200 while every need is met, and otherwise 503 with the first fault. The cause goes only to the log.
func (n *node) probe(needs ...need) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), probeLimit)
		defer cancel()
		for _, needed := range needs {
			if err := needed.check(ctx); err != nil {
				n.log.ErrorContext(ctx, needed.fault, "error", err)
				http.Error(w, "lingxi: "+needed.fault, http.StatusServiceUnavailable)
				return
			}
		}
		_, _ = io.WriteString(w, Healthy)
	}
}

// reachFiles writes a temporary file, as every upload does, and asks the store for a file. It keeps nothing.
func (n *node) reachFiles(ctx context.Context) error {
	temp, err := n.Store.Blobs.Receive(strings.NewReader(Healthy))
	if err != nil {
		return err
	}
	defer temp.Close()
	file, err := n.Store.Blobs.Open(ctx, temp.Hash)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}
