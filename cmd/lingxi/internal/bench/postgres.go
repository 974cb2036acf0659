package main

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"log"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "github.com/jackc/pgx/v5/stdlib" // The "pgx" driver.

	"github.com/lingxi-zaowu/lingxi/storage"
)

// twoNodes repeats the rows of speed on two servers that share a folder of files and a new schema in PostgreSQL.
func (b *bench) twoNodes(ctx context.Context) (err error) {
	server := os.Getenv("LINGXI_TEST_POSTGRES")
	if server == "" {
		log.Println("no PostgreSQL: set LINGXI_TEST_POSTGRES to a server's URL")
		return nil
	}
	address, err := url.Parse(server)
	if err != nil {
		return errors.New("LINGXI_TEST_POSTGRES is not a URL")
	}
	schema, query := "bench_"+strings.ToLower(rand.Text()), address.Query()
	query.Set("search_path", schema)
	address.RawQuery = query.Encode()
	if err := execute(ctx, server, "CREATE SCHEMA "+schema); err != nil {
		return err
	}
	defer func() {
		err = errors.Join(err, execute(context.WithoutCancel(ctx), server, "DROP SCHEMA "+schema+" CASCADE"))
	}()

	where := storage.Config{Dir: filepath.Join(b.scratch, schema), DatabaseURL: address.String()}
	if err := buildStudio(ctx, where, b.projects); err != nil {
		return err
	}
	s, err := b.serve(ctx, where, 2)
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
