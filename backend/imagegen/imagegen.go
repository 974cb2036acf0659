// Package imagegen asks an outside service to draw pictures. Every accepted request may be billed, so it never
// retries, and its errors say whether the caller safely can.
package imagegen

import (
	"context"
	"errors"
	"fmt"
	"net/http"
)

// Provider draws pictures. Start and Poll fail with an [*Error].
type Provider interface {
	// Model names the model that draws.
	Model() string
	// PerCall is the most pictures that one [Request] may ask for.
	PerCall() int
	// Start sends the one request that may be billed. It returns pictures, or a ticket to poll with.
	Start(context.Context, Request) (Progress, error)
	// Poll returns the pictures of a ticket, or none while they are being drawn. It is free, and any process
	// may call it. When only some could be fetched so far, it returns those beside a [Transient] error.
	Poll(ctx context.Context, ticket string) ([]Image, error)
	// Cancel asks the service to stop, which it may ignore. Poll tells what came of it.
	Cancel(ctx context.Context, ticket string)

	// probe sends a request that costs nothing.
	probe(context.Context) error
}

// Notifier is a provider that calls back when a ticket is ready.
type Notifier interface {
	// Verify returns the ticket that a callback is about, if the service signed it just now.
	Verify(*http.Request) (ticket string, err error)
}

// Request asks for Count pictures, drawn from the prompt and any references.
type Request struct {
	Prompt     string
	Count      int
	References []Image
	// Callback is where a [Notifier] reports, if the address is one that it accepts.
	Callback string
}

// Progress is the answer to a request: at least one picture, or else a ticket.
type Progress struct {
	Images []Image
	Ticket string
	// Undrawn is how many of the pictures asked for the service left out, and so did not bill.
	Undrawn int
	// Seed is what the model was given, or 0 if it takes none.
	Seed int64
}

// Image is a PNG, JPEG or WebP file.
type Image struct {
	MediaType string
	Data      []byte
}

// Config holds the LINGXI_IMAGE_ settings. URL is the API's base, such as https://api.openai.com/v1.
type Config struct {
	Provider, URL, Key, Model string
}

// New returns the configured provider, or nil when none of Provider, URL and Key is set.
func New(c Config) (Provider, error) {
	if c.Provider == "" && c.URL == "" && c.Key == "" {
		return nil, nil
	}
	switch c.Provider {
	case "", "openai":
		return newOpenAI(c)
	case "seedream":
		return newSeedream(c)
	case "dashscope":
		return newDashScope(c)
	case "replicate":
		return newReplicate(c)
	}
	return nil, fmt.Errorf("LINGXI_IMAGE_PROVIDER is %q: set it to openai, seedream, dashscope or replicate", c.Provider)
}

// Check tries the provider's settings without paying for a picture. Its error, in English, names the fix.
// A nil provider passes, since pictures can always be uploaded.
func Check(ctx context.Context, p Provider) error {
	if p == nil {
		return nil
	}
	err := p.probe(ctx)
	if failure, ok := errors.AsType[*Error](err); ok {
		return fmt.Errorf("%s: %w", failure.reason.fix, failure.cause)
	}
	return err
}
