package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
	"github.com/lingxi-zaowu/lingxi/cmd/lingxi/internal/server"
)

type importOptions struct {
	person string
	kind   string
	dryRun bool
}

func importCommand() *cobra.Command {
	var options importOptions
	cmd := &cobra.Command{
		Use:   "import FILE --as NAME [--dry-run] [--kind KIND]",
		Short: "Read a spreadsheet of inspirations, factories or running projects.",
		Args:  takes(1),
		PreRunE: func(cmd *cobra.Command, _ []string) error {
			if options.person == "" {
				return usageError(cmd, errors.New("--as must name the person who imports it (see lingxi user list)"))
			}
			return nil
		},
		RunE: inStudio(func(cmd *cobra.Command, args []string, st *server.Studio) error {
			return importSheet(cmd, st, args[0], options)
		}),
	}
	flags := cmd.Flags()
	flags.StringVar(&options.person, "as", "", "the person who imports it, with their rights")
	flags.StringVar(&options.kind, "kind", "", "inspirations, factories or projects, where the headings leave it open")
	flags.BoolVar(&options.dryRun, "dry-run", false, "say what would be added, and add nothing")
	return cmd
}

func importSheet(cmd *cobra.Command, st *server.Studio, path string, options importOptions) error {
	ctx := cmd.Context()
	file, err := openSpreadsheet(path)
	if err != nil {
		return err
	}
	defer file.Close()
	verb := sheet.Import
	if options.dryRun {
		verb = sheet.Preview
	}
	req, err := requestAs(ctx, st, options.person)
	if err != nil {
		return err
	}
	uploaded, err := st.Files.Upload(ctx, req, filepath.Base(path), file)
	if err != nil {
		return err
	}
	watched, clearBar := withProgressBar(ctx, cmd.ErrOrStderr())
	reply, err := verb.Run(watched, st.Runner, req, sheet.Input{File: uploaded.Result.ID, Kind: options.kind})
	clearBar()
	if err != nil {
		return err
	}
	// The file may have been stored before under another name.
	reply.Result.File = filepath.Base(path)
	printReport(cmd, reply.Result)
	return nil
}

func openSpreadsheet(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder; name one xlsx or CSV file", path)
	}
	return os.Open(path)
}

func requestAs(ctx context.Context, st *server.Studio, name string) (action.Request, error) {
	people, err := st.Roster(ctx)
	if err != nil {
		return action.Request{}, err
	}
	person, err := people.FindActive("as", name)
	return action.Request{Actor: person.Actor(), Via: action.ViaCommand}, err
}

func printReport(cmd *cobra.Command, report sheet.Report) {
	printf(cmd, "%s。\n", report.Summary())
	for _, line := range report.Lines() {
		printf(cmd, "  %s\n", line)
	}
	if report.DryRun && report.Added > 0 {
		printf(cmd, "这是预览，还没有导入。去掉 --dry-run 就会导入。\n")
	}
	if report.Import != 0 {
		printf(cmd, "导错了的话，可以在管理页的「导入」里撤销。\n")
	}
}

// withProgressBar draws a bar for each step of an import, if w is a terminal.
func withProgressBar(ctx context.Context, w io.Writer) (watched context.Context, clearBar func()) {
	if !isTerminal(w) {
		return ctx, func() {}
	}
	var bar *progressbar.ProgressBar
	watched = sheet.Watch(ctx, func(p sheet.Progress) {
		if p.Done == 1 {
			bar = progressbar.NewOptions(p.Total, progressbar.OptionSetWriter(w), progressbar.OptionSetDescription(p.Step),
				progressbar.OptionShowCount(), progressbar.OptionSetWidth(20), progressbar.OptionSetRenderBlankState(true),
				progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
		}
		_ = bar.Set(p.Done) // A bar that cannot be drawn is no reason to stop.
	})
	return watched, func() {
		if bar != nil {
			_ = bar.Clear()
		}
	}
}
