package sheet

import "context"

// Progress says how far one step of an import has come.
type Progress struct {
	// Step is its Chinese name: first the pictures are stored, then the rows.
	Step        string
	Done, Total int
}

type watcherKey struct{}

// Watch returns a context under which [Import] tells watcher of its progress, from the goroutine that runs it.
// Watcher must be quick, since a transaction may be open.
func Watch(ctx context.Context, watcher func(Progress)) context.Context {
	return context.WithValue(ctx, watcherKey{}, watcher)
}

func (p *Progress) advance(ctx context.Context) {
	p.Done++
	if watcher, ok := ctx.Value(watcherKey{}).(func(Progress)); ok {
		watcher(*p)
	}
}
