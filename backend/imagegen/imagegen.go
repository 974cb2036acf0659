// Package imagegen asks an outside service to draw pictures. Every accepted request may be billed, so it never
// retries, and its errors say whether the caller safely can.
package imagegen

import (
	"context"
	"fmt"
)

// Request asks for Count pictures (one, if Count is zero), drawn from the prompt and any references.
type Request struct {
	Prompt     string
	Count      int
	References []Image
}

// Image is a PNG, JPEG or WebP file.
type Image struct {
	MediaType string
	Data      []byte
}

// Provider draws pictures.
type Provider interface {
	// Generate returns at least one picture, perhaps fewer than asked for, or an *Error. It never returns both.
	Generate(context.Context, Request) ([]Image, error)
	// Model names the model that draws.
	Model() string
}

// Config holds the LINGXI_IMAGE_ settings. URL is the API's base, such as https://api.openai.com/v1.
type Config struct {
	Provider, URL, Key, Model string
}

// New returns the configured provider, or nil when none of Provider, URL and Key is set.
func New(c Config) (Provider, error) {
	switch {
	case c.Provider == "" && c.URL == "" && c.Key == "":
		return nil, nil
	case c.Provider == "" || c.Provider == "openai":
		return newOpenAI(c)
	}
	return nil, fmt.Errorf("LINGXI_IMAGE_PROVIDER is %q: set it to openai, or leave it empty", c.Provider)
}
