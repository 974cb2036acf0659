package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/lingxi-zaowu/lingxi/bot"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
)

func intentCommand() *cobra.Command {
	now := time.Now()
	cmd := &cobra.Command{
		Use:   "intent [--now RFC3339]",
		Short: "Print what the rules understand in each line of standard input.",
		Args:  takes(0),
		RunE: withSettings(func(cmd *cobra.Command, _ []string, s config.Settings) error {
			return printIntents(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout(), now.In(s.Zone))
		}),
	}
	cmd.Flags().TextVar(&now, "now", now, "the `time` that dates are relative to")
	return cmd
}

// printIntents prints one line for each line read, even an empty one, so that the two can be paired.
func printIntents(ctx context.Context, in io.Reader, out io.Writer, now time.Time) error {
	lines := bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	for ctx.Err() == nil {
		line, err := lines.ReadString('\n')
		if line != "" {
			if err := bot.WriteIntent(out, strings.TrimRight(line, "\r\n"), now); err != nil {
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
