package main

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"log"
	"net/url"
	"path/filepath"
	"strings"

	_ "github.com/jackc/pgx/v5/stdlib" // The "pgx" driver.

	"github.com/lingxi-zaowu/lingxi/storage"
)

// schema is a place of the run's own in PostgreSQL, with a folder for files.
type schema struct {
	storage.Config

	server, name string
}

func (b *bench) createSchema(ctx context.Context, server string) (*schema, error) {
	address, err := url.Parse(server)
	if err != nil {
		return nil, errors.New("LINGXI_TEST_POSTGRES is not a URL")
	}
	name, query := "bench_"+strings.ToLower(rand.Text()), address.Query()
	query.Set("search_path", name)
	address.RawQuery = query.Encode()
	where := storage.Config{Dir: filepath.Join(b.scratch, name), DatabaseURL: address.String()}
	return &schema{where, server, name}, execute(ctx, server, "CREATE SCHEMA "+name)
}

func (s *schema) drop(ctx context.Context) error {
	return execute(context.WithoutCancel(ctx), s.server, "DROP SCHEMA "+s.name+" CASCADE")
}

// twoNodes repeats the rows of speed on two servers that share the schema and its folder.
func (b *bench) twoNodes(ctx context.Context) error {
	if b.postgres == nil {
		log.Println("no PostgreSQL: set LINGXI_TEST_POSTGRES to a server's URL")
		return nil
	}
	s, err := b.serve(ctx, b.postgres.Config, 2)
	if err != nil {
		return err
	}
	s.label = "Two nodes on PostgreSQL: "
	return errors.Join(b.list(ctx, s), b.reply(ctx, s), b.create(ctx, s), b.burst(ctx, s), s.close())
}

func execute(ctx context.Context, server, statement string) error {
	db, err := sql.Open("pgx", server)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, statement)
	return errors.Join(err, db.Close())
}
