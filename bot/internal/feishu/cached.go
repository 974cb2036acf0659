package feishu

import (
	"context"
	"time"
)

// cached holds one fetched string. Callers that arrive during a fetch share it, and can give up waiting.
// The channel is the lock: whoever has received the entry owns it until they send it back.
type cached chan cacheEntry

type cacheEntry struct {
	value   string
	expires time.Time // zero means never
}

func newCached() cached {
	c := make(cached, 1)
	c <- cacheEntry{}
	return c
}

// get returns the held value, fetching it first if there is none, it has expired, or it equals rejected.
func (c cached) get(ctx context.Context, rejected string, fetch func() (cacheEntry, error)) (string, error) {
	var entry cacheEntry
	select {
	case entry = <-c:
	case <-ctx.Done():
		return "", classified(ctx.Err())
	}
	defer func() { c <- entry }()

	expired := !entry.expires.IsZero() && time.Now().After(entry.expires)
	if entry.value != "" && entry.value != rejected && !expired {
		return entry.value, nil
	}
	var err error
	if entry, err = fetch(); err == nil && entry.value == "" {
		err = classified(errIncomplete)
	}
	return entry.value, err
}
