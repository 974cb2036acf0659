package server

import (
	"cmp"
	"context"
	"io"
	"log/slog"
	"regexp"
	"slices"
	"strings"
)

// issued matches the credentials that the server hands out: API tokens, links, sign-in codes and callback keys.
var issued = regexp.MustCompile(`\blx_[A-Z2-7]{20,}|\beyJ[\w-]+\.[\w-]+\.[\w-]*|/(?:signin|callbacks/images)/[A-Z2-7]{20,}`)

// newLog is a log that blanks every secret. No code logs one on purpose, but another service's error may quote one.
// It also becomes the default, which some packages log to.
func newLog(out io.Writer, level slog.Level, secrets []string) *slog.Logger {
	secrets = slices.SortedFunc(slices.Values(secrets), func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	blank := func(_ []string, attr slog.Attr) slog.Attr {
		kind := attr.Value.Kind()
		if kind != slog.KindString && kind != slog.KindAny {
			return attr
		}
		text := attr.Value.String()
		for _, secret := range secrets {
			text = strings.ReplaceAll(text, secret, "[secret]")
		}
		return slog.String(attr.Key, issued.ReplaceAllString(text, "[secret]"))
	}
	log := slog.New(withRequestID{slog.NewTextHandler(out, &slog.HandlerOptions{Level: level, ReplaceAttr: blank})})
	slog.SetDefault(log)
	return log
}

// withRequestID adds a request's id to all that is logged in its context.
type withRequestID struct{ slog.Handler }

func (h withRequestID) Handle(ctx context.Context, record slog.Record) error {
	if id, ok := ctx.Value(requestIDKey{}).(string); ok {
		record = record.Clone()
		record.AddAttrs(slog.String("request_id", id))
	}
	return h.Handler.Handle(ctx, record)
}

func (h withRequestID) WithAttrs(attrs []slog.Attr) slog.Handler {
	return withRequestID{h.Handler.WithAttrs(attrs)}
}

func (h withRequestID) WithGroup(name string) slog.Handler {
	return withRequestID{h.Handler.WithGroup(name)}
}
