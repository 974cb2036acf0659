package action

import (
	"context"

	"github.com/lingxi-zaowu/lingxi/storage"
)

// preparation is the error with which a verb stops until its slow work is done.
type preparation struct {
	work   func(context.Context) (any, error)
	result any
}

func (*preparation) Error() string { return "a verb may prepare only once, and only under the runner" }

// Prepare returns the result of work, which may call the network and must not touch the [Call].
// A verb calls it once, after its guards, and returns its error.
//
// No transaction is open while work runs. The runner undoes the verb so far, does the work, and runs the
// action again from the start, when Prepare answers at once. So work is paid for only after every check has
// passed, never for a replayed key, and every check is made again before anything is written.
// The records may have changed in between: work should return what it was based on, if that matters.
func Prepare[T any](c *Call, work func(context.Context) (T, error)) (result T, err error) {
	if c.prepared == nil {
		return result, &preparation{work: func(ctx context.Context) (any, error) { return work(ctx) }}
	}
	result, _ = c.prepared.result.(T)
	c.prepared = nil
	return result, nil
}

// Blobs holds the content of files. It may be across the network, so read it only in the work of [Prepare].
func (c *Call) Blobs() *storage.Blobs { return c.runner.store.Blobs }

// Runner returns the runner of the call. It opens transactions of its own, so use it only in the work of [Prepare].
func (c *Call) Runner() *Runner { return c.runner }
