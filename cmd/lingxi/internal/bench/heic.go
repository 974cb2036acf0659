package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/asset"
)

// heic times a photo from its upload to the answer, after which its sender goes on, and to its preview.
func (b *bench) heic(ctx context.Context, s *site) error {
	path := b.heicFile
	if path == "" {
		path = filepath.Join(b.scratch, "photo.heic")
		if err := imageMagick(ctx, bytes.NewReader(photo()), "jpeg:-", "-resize", "50%", path); err != nil {
			return err
		}
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	time.Sleep(settling)
	var answered, previewed, yardstick []time.Duration
	for n := range 6 {
		start := time.Now()
		stored, err := s.upload(ctx, "photo.heic", bytes.NewReader(fmt.Appendf(content, "\x00\x00\x00\x09free%d", n)))
		if err != nil {
			return err
		}
		answered = append(answered, time.Since(start))
		if _, err := s.weigh(ctx, stored.Path(asset.Preview)); err != nil {
			return err
		}
		previewed = append(previewed, time.Since(start))
		time.Sleep(time.Second) // The server's follow-up jobs would slow the yardstick.
		start = time.Now()
		if err := imageMagick(ctx, nil, path, "-auto-orient", "-resize", "1600x1600", filepath.Join(b.scratch, "preview.jpg")); err != nil {
			return err
		}
		yardstick = append(yardstick, time.Since(start))
	}
	median := func(times []time.Duration) quantity { return millis(percentile(times[1:], 0.5)) }
	b.table.add("A HEIC, until its upload is answered", median(answered), "the limit", millis(time.Second/2), atMost(1))
	b.table.add("The same, until its preview", median(previewed), "ImageMagick", median(yardstick), atMost(1.5))
	return nil
}

func imageMagick(ctx context.Context, input io.Reader, args ...string) error {
	cmd := exec.CommandContext(ctx, "convert", args...) //nolint:gosec // Whoever runs the bench names the file.
	cmd.Stdin = input
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("these rows need ImageMagick with HEIC: %w: %s", err, out)
	}
	return nil
}
