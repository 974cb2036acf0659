package main

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	runtimemetrics "runtime/metrics"
	"time"
)

const (
	usualGrowth = 100 // Go's default, in percent of the live heap.
	// busyRoom is the garbage that may gather between two collections, while they come more often than busyInterval.
	busyRoom     = 32 << 20
	busyInterval = time.Second
)

// easeCollector makes room for garbage while the server is busy, until ctx ends. The live heap is a few megabytes,
// so Go would collect after every twenty lists or so. A higher GOGC would cost its memory at rest too, and would
// multiply that of pictures. An operator who sets GOGC has the last word.
func easeCollector(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	defer debug.SetGCPercent(usualGrowth)
	live, collected := []runtimemetrics.Sample{{Name: "/gc/heap/live:bytes"}}, make(chan struct{}, 1)
	for previous := (time.Time{}); ; previous = time.Now() {
		runtime.AddCleanup(new(*byte), func(c chan struct{}) { c <- struct{}{} }, collected)
		select {
		case <-ctx.Done():
			return
		case <-collected:
		}
		runtimemetrics.Read(live)
		debug.SetGCPercent(growth(live[0].Value.Uint64(), time.Since(previous)))
	}
}

// growth is how far the heap may grow before the next collection, given how long the last took to come.
func growth(live uint64, interval time.Duration) int {
	if interval > busyInterval {
		return usualGrowth
	}
	return max(usualGrowth, int(100*busyRoom/max(live, 1<<20)))
}
