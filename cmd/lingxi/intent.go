package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/lingxi-zaowu/lingxi/bot/intent"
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
	lines, out := bufio.NewReader(transform.NewReader(in.in, unicode.BOMOverride(transform.Nop))), json.NewEncoder(in.out)
	out.SetEscapeHTML(false)
	for ctx.Err() == nil {
		line, err := lines.ReadString('\n')
		if line != "" {
			if err := out.Encode(intent.Parse(strings.TrimRight(line, "\r\n"), now.In(s.zone))); err != nil {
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
