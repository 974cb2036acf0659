package main

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"time"
)

// settling is how long a new server is left to run the jobs that it starts with.
const settling = 3 * time.Second

func (b *bench) peakMemory(ctx context.Context, s *site) error {
	chats, err := s.feishu.chats(ctx, "同事", 1)
	if err != nil {
		return err
	}
	photo()
	var slowest time.Duration
	talk := func(ctx context.Context, n int) error {
		defer func(start time.Time) { slowest = max(slowest, time.Since(start)) }(time.Now())
		return exchange(ctx, chats[0], phraseFor(n))
	}
	if err := during(ctx, 1, talk, func(ctx context.Context) error { return inParallel(ctx, 20, s.uploadPhoto) }); err != nil {
		return err
	}
	peak, err := s.nodes[0].memory("VmHWM")
	if err != nil {
		return err
	}
	b.table.add("20 photos of 12 megapixels at once: peak memory", megabytes(peak), "the limit", megabytes(500e6), atMost(1))
	b.table.add("The slowest chat reply meanwhile", millis(slowest), "Feishu's deadline", millis(feishuDeadline), atMost(1))
	return nil
}

// rest measures the program as it was built, and then as after a reboot. The kernel may hold a file that has just been
// written in pages of 2 MB, and then counts each whole as resident.
func (b *bench) rest(ctx context.Context) error {
	if err := onSQLite((*bench).restAsBuilt)(b, ctx); err != nil {
		return err
	}
	defer func(built string) { b.binary = built }(b.binary)
	uncached := filepath.Join(b.scratch, "lingxi")
	const script = `cp "$0" "$1" && sync "$1" && dd if="$1" iflag=nocache count=0`
	if out, err := exec.CommandContext(ctx, "sh", "-c", script, b.binary, uncached).CombinedOutput(); err != nil { //nolint:gosec // Fixed.
		return fmt.Errorf("%w: %s", err, out)
	}
	b.binary = uncached
	return onSQLite((*bench).restAfterReboot)(b, ctx)
}

func (b *bench) restAfterReboot(_ context.Context, s *site) error {
	time.Sleep(settling)
	resident, err := s.nodes[0].memory("VmRSS")
	if err == nil {
		b.table.add("At rest, with the program read from the disk", megabytes(resident), "the limit", megabytes(60e6), atMost(1))
	}
	return err
}

func (b *bench) restAsBuilt(_ context.Context, s *site) error {
	time.Sleep(settling)
	resident, err := s.nodes[0].memory("VmRSS")
	if err != nil {
		return err
	}
	own, err := s.nodes[0].memory("RssAnon")
	if err != nil {
		return err
	}
	b.table.add("From launch to ready", millis(s.nodes[0].startup), "the limit", millis(time.Second), atMost(1))
	b.table.add("At rest, with the program as the build left it", megabytes(resident), "the limit", megabytes(60e6), atMost(1))
	b.table.add("The same, without pages of the program's file", megabytes(own), "the limit", megabytes(60e6), atMost(1))
	return nil
}
