package main

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	_ "github.com/mattn/go-sqlite3" // The "sqlite3" driver.
)

func (b *bench) create(ctx context.Context, s *site) error {
	return b.throughput(ctx, s.label+"`create_inspiration` over HTTP, 32 clients", func(ctx context.Context, n int) error {
		title := fmt.Sprint("新灵感", n, "号") // A repeat would be given the first answer.
		input := fmt.Sprintf(`{"title": %q, "note": %q, "tags": [%q]}`, title, words(n, 30), words(n, 1))
		return s.call(ctx, "create_inspiration", input, holding(title+`：已放进灵感库。"`, 1))
	})
}

func (b *bench) list(ctx context.Context, s *site) error {
	return b.throughput(ctx, s.label+"A list of 50 inspirations over HTTP, 32 clients", func(ctx context.Context, _ int) error {
		return s.call(ctx, "search_inspirations", `{"limit": 50}`, holding(`"id":"I-`, 50))
	})
}

// throughput takes the yardstick just before and just after, so that a drift in the machine's speed affects both alike.
func (b *bench) throughput(ctx context.Context, name string, do work) error {
	before, err := b.bareSQLite(ctx)
	if err != nil {
		return err
	}
	measured, err := rate(ctx, clients, b.span, do)
	if err != nil {
		return err
	}
	after, err := b.bareSQLite(ctx)
	if err != nil {
		return err
	}
	b.table.add(name, perSecond(measured), "bare SQLite", perSecond((before+after)/2), atLeast(1))
	return nil
}

// bareSQLite returns how many transactions of five rows a second one connection commits, as durably as the server does.
func (b *bench) bareSQLite(ctx context.Context) (_ float64, err error) {
	dir, err := os.MkdirTemp(b.scratch, "bare")
	if err != nil {
		return 0, err
	}
	db, err := sql.Open("sqlite3", filepath.Join(dir, "bare.db")+"?_journal_mode=WAL&_synchronous=FULL&_txlock=immediate&_stmt_cache_size=16")
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	db.SetMaxOpenConns(1)
	const schema = `CREATE TABLE entries (id TEXT PRIMARY KEY, batch INTEGER, body TEXT); CREATE INDEX by_batch ON entries (batch)`
	if _, err := db.ExecContext(ctx, schema); err != nil {
		return 0, err
	}
	body := strings.Repeat("x", 200)
	return rate(ctx, 1, b.span/2, func(ctx context.Context, n int) error {
		ctx = context.WithoutCancel(ctx) // Watching for cancellation would slow the yardstick.
		tx, err := db.BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		defer tx.Rollback()
		for range 5 {
			if _, err := tx.ExecContext(ctx, "INSERT INTO entries VALUES (?, ?, ?)", rand.Text(), n, body); err != nil {
				return err
			}
		}
		return tx.Commit()
	})
}
