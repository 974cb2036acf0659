// Lingxi takes a studio's products from inspiration to approval, through a Feishu bot, small pages and an API.
//
// Run "lingxi help" for its commands. Settings come from the environment, or from .env in the current folder.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	_ "time/tzdata" // A small container has no zone files.

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.
	os.Exit(cli.Run(ctx, os.Args[1:]))
}
