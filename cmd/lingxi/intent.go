package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/lingxi-zaowu/lingxi/bot"
)

// readIntents prints one line for each line read, even an empty one, so that the two can be paired.
func readIntents(ctx context.Context, in *invocation) error {
	now := time.Now()
	in.flags.TextVar(&now, "now", now, "the time that dates are relative to")
	if err := in.parse(); err != nil {
		return err
	}
	s, err := loadSettings(in.console)
	if err != nil {
		return err
	}
	lines := bufio.NewReader(transform.NewReader(in.in, unicode.BOMOverride(transform.Nop)))
	for ctx.Err() == nil {
		line, err := lines.ReadString('\n')
		if line != "" {
			if err := bot.WriteIntent(in.out, strings.TrimRight(line, "\r\n"), now.In(s.zone)); err != nil {
				return err
			}
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
	return ctx.Err()
}
