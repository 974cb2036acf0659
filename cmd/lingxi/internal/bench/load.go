package main

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// work is the nth of many requests.
type work func(ctx context.Context, n int) error

// repeat does work for 0, 1, 2 and so on, from several goroutines, while more says so. It stops at the first failure.
func repeat(ctx context.Context, goroutines int, more func(n int) bool, do work) (done int, err error) {
	var next, finished atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range goroutines {
		group.Go(func() error {
			for n := int(next.Add(1) - 1); more(n); n = int(next.Add(1) - 1) {
				if err := do(ctx, n); err != nil {
					return err
				}
				finished.Add(1)
			}
			return nil
		})
	}
	err = group.Wait()
	return int(finished.Load()), err
}

func inParallel(ctx context.Context, count int, do work) error {
	_, err := repeat(ctx, clients, func(n int) bool { return n < count }, do)
	return err
}

// rate returns how often a second the goroutines get work done.
func rate(ctx context.Context, goroutines int, span time.Duration, do work) (float64, error) {
	start := time.Now()
	done, err := repeat(ctx, goroutines, func(int) bool { return time.Since(start) < span }, do)
	return float64(done) / time.Since(start).Seconds(), err
}

// during runs fn while the goroutines repeat work in the background.
func during(ctx context.Context, goroutines int, background work, fn func(context.Context) error) error {
	var over atomic.Bool
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		_, err := repeat(ctx, goroutines, func(int) bool { return !over.Load() }, background)
		return err
	})
	group.Go(func() error {
		defer over.Store(true)
		return fn(ctx)
	})
	return group.Wait()
}
