// Package pages draws the pages from the backend's results. It decides nothing: what a reader may not see never reaches it.
//
// Pages work without script. The scripts in static add what a form cannot do alone: they keep what is typed, show an upload's
// progress, and change a page without reloading it.
package pages

import (
	"context"
	"maps"
	"net/url"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
)

// Frame is what every page is told besides its own data.
type Frame struct {
	// Path and Query are the page's own address.
	Path  string
	Query url.Values
	// Subject is the code of what the link is about, and Seen the version of it that the page shows.
	Subject string
	Seen    int64
	// Visitor is the reader's name, and Now the time in the studio.
	Visitor string
	Now     time.Time
	// UnsentKey names the reader, the page and its subject, so that what is typed but unsent outlasts a link.
	UnsentKey string
	// FilePrefix goes before a file's path, for a reader whose link is their only pass.
	FilePrefix string
	// ChatURL leads back to Hermes, and Back to the page that the reader came from.
	ChatURL, Back string

	// Done is what the last form did.
	Done Done
	// Problem is why the form that held Typed did nothing.
	Problem *action.Error
	Typed   url.Values

	problemShown, doneShown bool
	// pictureShown is set by the page's first picture.
	pictureShown bool
	// previewing switches the forms off.
	previewing bool
}

// Done is the outcome of a form that worked.
type Done struct{ Form, Summary string }

type frameKey struct{}

// Into returns the context to render a page with.
func (f *Frame) Into(ctx context.Context) context.Context {
	return context.WithValue(ctx, frameKey{}, f)
}

// FrameOf returns the frame of the page being drawn.
func FrameOf(ctx context.Context) *Frame { return ctx.Value(frameKey{}).(*Frame) }

// Address is the page's own address with some parameters changed: a name, then its value, or "" to drop it.
func (f *Frame) Address(changes ...string) string {
	query := url.Values{}
	maps.Copy(query, f.Query)
	for i := 0; i+1 < len(changes); i += 2 {
		query.Set(changes[i], changes[i+1])
		if changes[i+1] == "" {
			query.Del(changes[i])
		}
	}
	return (&url.URL{Path: f.Path, RawQuery: query.Encode()}).String()
}
