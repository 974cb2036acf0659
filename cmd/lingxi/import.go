package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/sheet"
)

func importSheet(ctx context.Context, in *invocation) error {
	var path string
	name := in.flags.String("as", "", "the person who imports it, with their rights")
	kind := in.flags.String("kind", "", "inspirations, factories or projects, where the headings leave it open")
	dryRun := in.flags.Bool("dry-run", false, "say what would be added, and add nothing")
	if err := in.parse(&path); err != nil {
		return err
	}
	if *name == "" {
		return fmt.Errorf("--as must name the person who imports it (see lingxi user list); %w: %s", errUsage, in.command.synopsis())
	}
	file, err := openSpreadsheet(path)
	if err != nil {
		return err
	}
	defer file.Close()
	verb := sheet.Import
	if *dryRun {
		verb = sheet.Preview
	}
	return in.inStudio(ctx, func(st *studio) error {
		req, err := st.requestAs(ctx, *name)
		if err != nil {
			return err
		}
		uploaded, err := st.Files.Upload(ctx, req, filepath.Base(path), file)
		if err != nil {
			return err
		}
		watched, clearBar := withProgressBar(ctx, in.err)
		reply, err := verb.Run(watched, st.Runner, req, sheet.Input{File: uploaded.Result.ID, Kind: *kind})
		clearBar()
		if err != nil {
			return err
		}
		// The file may have been stored before under another name.
		reply.Result.File = filepath.Base(path)
		in.printReport(reply.Result)
		return nil
	})
}

func openSpreadsheet(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder; name one xlsx or CSV file", path)
	}
	return os.Open(path)
}

func (st *studio) requestAs(ctx context.Context, name string) (action.Request, error) {
	people, err := st.roster(ctx)
	if err != nil {
		return action.Request{}, err
	}
	person, err := people.FindActive("as", name)
	return action.Request{Actor: person.Actor(), Via: action.ViaCommand}, err
}

func (c console) printReport(report sheet.Report) {
	c.printf("%s。\n", report.Summary())
	for _, line := range report.Lines() {
		c.printf("  %s\n", line)
	}
	if report.DryRun && report.Added > 0 {
		c.printf("这是预览，还没有导入。去掉 --dry-run 就会导入。\n")
	}
	if report.Import != 0 {
		c.printf("导错了的话，可以在管理页的「导入」里撤销。\n")
	}
}

// withProgressBar draws a bar for each step of an import, if w is a terminal.
func withProgressBar(ctx context.Context, w io.Writer) (watched context.Context, clearBar func()) {
	if file, ok := w.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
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
