package main

import (
	"testing"
	"time"
)

func TestOnlyASmallBusyHeapGetsMoreRoom(t *testing.T) {
	for _, c := range []struct {
		name     string
		live     uint64
		interval time.Duration
		want     int
	}{
		{"busy", 8 << 20, 20 * time.Millisecond, 400},
		{"at rest", 8 << 20, 2 * time.Minute, 100},
		{"decoding pictures", 150 << 20, 20 * time.Millisecond, 100},
	} {
		if got := growth(c.live, c.interval); got != c.want {
			t.Errorf("%s: the heap may grow by %d%%, want %d%%", c.name, got, c.want)
		}
	}
}
