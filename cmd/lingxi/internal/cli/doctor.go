package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/config"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/server"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// serviceTimeLimit is how long a check waits for another service. Checks of the data take as long as it is large.
const serviceTimeLimit = 30 * time.Second

// advice is a check's finding that is worth reading, but no failure.
type advice string

func (a advice) Error() string { return string(a) }

func doctorCommand() *cobra.Command {
	var deep bool
	cmd := &cobra.Command{
		Use:   "doctor [--deep]",
		Short: "Check the settings and all that they lead to.",
		Args:  takes(0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			d := doctor{cmd: cmd, deep: deep}
			d.examine(cmd.Context())
			if d.failures > 0 {
				return fmt.Errorf("%d of the checks failed", d.failures)
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&deep, "deep", false,
		"also read the whole database and every file, and check each project against the state machine")
	return cmd
}

// doctor prints one line for each check. A failure names its fix, and does not stop the checks that can still be made.
type doctor struct {
	cmd      *cobra.Command
	deep     bool
	failures int
}

func (d *doctor) examine(ctx context.Context) {
	s, err := loadSettings(d.cmd)
	d.report("settings", err)
	if err != nil {
		return
	}
	d.examineStudio(ctx, s)
	d.ask(ctx, "public URL", func(ctx context.Context) error { return checkPublicURL(ctx, s) })
	d.ask(ctx, "language model", func(ctx context.Context) error { return checkModel(ctx, s) })
	d.ask(ctx, "image provider", func(ctx context.Context) error { return checkImages(ctx, s) })
}

// examineStudio opens it with no models, so that the data is checked even when their settings are wrong.
func (d *doctor) examineStudio(ctx context.Context, s config.Settings) {
	if err := storage.FindEvenEmpty(ctx, s.Store()); errors.Is(err, storage.ErrNoStudio) {
		d.report("database", advice(err.Error()+", or start one with lingxi serve"))
		d.ask(ctx, "Feishu", func(ctx context.Context) error { return checkFeishuAlone(ctx, s, logger(d.cmd)) })
		return
	}
	st, err := server.OpenWith(ctx, s, server.Models{}, logger(d.cmd))
	d.report("database", err)
	if err != nil {
		return
	}
	defer func() { _ = st.Close() }()
	d.report("files", checkFiles(ctx, st))
	d.report("privacy", checkPrivacy(st))
	d.report("backups", checkBackups(ctx, st))
	if d.deep {
		d.report("every row", checkRows(ctx, st))
		d.report("every file", checkHashes(ctx, st))
		d.report("every project", checkProjects(ctx, st))
	}
	d.report("admin", checkAdmin(ctx, st))
	d.ask(ctx, "Feishu", func(ctx context.Context) error { return checkFeishu(ctx, st) })
}

// ask makes a check that calls another service.
func (d *doctor) ask(ctx context.Context, name string, check func(context.Context) error) {
	ctx, cancel := context.WithTimeout(ctx, serviceTimeLimit)
	defer cancel()
	d.report(name, check(ctx))
}

func (d *doctor) report(name string, err error) {
	if !report(d.cmd, name, err) {
		d.failures++
	}
}

// report prints the outcome of a check, and says whether it has passed.
func report(cmd *cobra.Command, name string, err error) bool {
	if err == nil {
		printf(cmd, "ok    %s\n", name)
		return true
	}
	_, passed := errors.AsType[advice](err)
	mark := "FAIL"
	if passed {
		mark = "note"
	}
	printf(cmd, "%s  %s: %s\n", mark, name, strings.ReplaceAll(err.Error(), "\n", "\n      "))
	return passed
}
