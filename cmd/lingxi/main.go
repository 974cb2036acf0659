// Lingxi takes a studio's products from inspiration to approval, through a Feishu bot, small pages and an API.
//
// Run "lingxi help" for its commands. Settings come from the environment, or from .env in the current folder.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"
	_ "time/tzdata" // A small container has no zone files.
)

// console is a command's link to the outside, so that tests can run it in their own process.
type console struct {
	environ  []string
	in       io.Reader
	out, err io.Writer
}

func (c console) logger() *slog.Logger { return slog.New(slog.NewTextHandler(c.err, nil)) }

func (c console) printf(format string, args ...any) { _, _ = fmt.Fprintf(c.out, format, args...) }

func (c console) warnf(format string, args ...any) { _, _ = fmt.Fprintf(c.err, format, args...) }

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.
	os.Exit(run(ctx, console{environ: os.Environ(), in: os.Stdin, out: os.Stdout, err: os.Stderr}, os.Args[1:]))
}

// run returns the exit status: 1 when the command failed, and 2 when it was not understood.
func run(ctx context.Context, c console, args []string) int {
	err := dispatch(ctx, c, args)
	if err == nil {
		return 0
	}
	c.warnf("lingxi: %v\n", err)
	if errors.Is(err, errUsage) {
		return 2
	}
	return 1
}
