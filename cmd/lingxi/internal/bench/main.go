package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"
)

// clients is how many requests are under way at once.
const clients = 32

// bench is one run.
type bench struct {
	binary string
	// heicFile and photoFile, if set, are used in the place of drawn pictures.
	heicFile, photoFile string
	// scratch is deleted at the end. studios is inside it, unless they are to be kept.
	scratch, studios string
	// projects is the size of the usual studio.
	projects int
	span     time.Duration
	// postgres is nil when there is none, or none is needed.
	postgres *schema
	table    table
}

// part is a group of the table's rows.
type part struct {
	name    string
	measure func(*bench, context.Context) error
}

var parts = []part{
	{"create", onSQLite((*bench).create)},
	{"list", onSQLite((*bench).list)},
	{"burst", onSQLite((*bench).burst)},
	{"reply", onSQLite((*bench).reply)},
	{"scale", (*bench).scale},
	{"queries", (*bench).queries},
	{"photos", onSQLite((*bench).peakMemory)},
	{"model", onSQLite((*bench).sculpt)},
	{"heic", onSQLite((*bench).heic)},
	{"phone", (*bench).phone},
	{"demo", (*bench).demo},
	{"rest", (*bench).rest},
	{"postgres", (*bench).twoNodes},
}

func main() {
	var names []string
	for _, p := range parts {
		names = append(names, p.name)
	}
	var b bench
	flag.StringVar(&b.binary, "binary", "./lingxi", "the `program` to measure")
	flag.StringVar(&b.studios, "keep", "", "a `folder` in which studios are kept for the next run")
	flag.StringVar(&b.heicFile, "heic", "", "a phone's HEIC `file` for the heic rows")
	flag.StringVar(&b.photoFile, "photo", "", "a JPEG `file` to be every picture of the phone rows")
	flag.IntVar(&b.projects, "projects", 1000, "projects in the usual studio, which has ten inspirations for each")
	flag.DurationVar(&b.span, "time", 4*time.Second, "how long each rate is measured; chat runs four times as long")
	rows := flag.String("rows", strings.Join(names, ","), "the rows to measure")
	flag.Parse()

	debug.SetGCPercent(400) // The bench shares its cores with the server.
	log.SetFlags(log.Ltime)
	chosen := strings.Split(*rows, ",")
	if slices.ContainsFunc(chosen, func(name string) bool { return !slices.Contains(names, name) }) {
		log.Fatalf("-rows is %q: choose among %s", *rows, strings.Join(names, ","))
	}
	if b.projects < len(spread) || b.span < time.Second {
		log.Fatalf("give -projects %d or more, and -time 1s or more", len(spread))
	}
	if err := b.run(chosen); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) run(chosen []string) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if b.binary, err = filepath.Abs(b.binary); err != nil {
		return err
	}
	if b.scratch, err = os.MkdirTemp("", "lingxi-bench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.scratch)) }()
	if b.studios == "" {
		b.studios = b.scratch
	}
	if server := os.Getenv("LINGXI_TEST_POSTGRES"); server != "" && slices.Contains(chosen, "postgres") {
		if b.postgres, err = b.createSchema(ctx, server); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, b.postgres.drop(ctx)) }()
	}
	if err := b.buildStudios(ctx, chosen); err != nil {
		return err
	}
	for _, p := range parts {
		if !slices.Contains(chosen, p.name) || ctx.Err() != nil {
			continue
		}
		log.Println("measuring", p.name)
		if failure := p.measure(b, ctx); failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", p.name, failure))
		}
	}
	fmt.Print(b.table.String())
	return errors.Join(err, ctx.Err())
}

// onSQLite gives a measurement a new server, on its own copy of the usual studio.
func onSQLite(measure func(*bench, context.Context, *site) error) func(*bench, context.Context) error {
	return func(b *bench, ctx context.Context) error {
		s, err := b.serveCopy(ctx, b.projects)
		if err != nil {
			return err
		}
		return errors.Join(measure(b, ctx, s), s.close())
	}
}
