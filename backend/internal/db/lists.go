// Package db holds the backend's SQL. Most of it comes from the queries folder, through sqlc.
// The queries here and in the _list files take lists of any length, which sqlc cannot express for both engines.
package db

import (
	"context"
	"database/sql"
	"errors"
	"strconv"
	"strings"
)

// arguments collects a query's arguments and names each with a placeholder.
type arguments []any

func (a *arguments) add(value any) string {
	*a = append(*a, value)
	return "$" + strconv.Itoa(len(*a))
}

// in returns an IN list that is valid, and matches nothing, even when values is empty.
func in[T any](args *arguments, values []T) string {
	list := []string{"NULL"}
	for _, value := range values {
		list = append(list, args.add(value))
	}
	return " IN (" + strings.Join(list, ", ") + ")"
}

func collect[T any](ctx context.Context, db DBTX, query string, args arguments, columns func(*T) []any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	var items []T
	var item T
	for into := columns(&item); rows.Next(); {
		if err := rows.Scan(into...); err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, rows.Err()
}

const assetColumns = "a.id, a.name, a.media_type, a.size, a.width, a.height, a.mesh"

func (a *Asset) columns() []any {
	return []any{&a.ID, &a.Name, &a.MediaType, &a.Size, &a.Width, &a.Height, &a.Mesh}
}

// Assets returns what is shown of the assets with the given ids.
func (q *Queries) Assets(ctx context.Context, ids []int64) ([]Asset, error) {
	var args arguments
	query := "SELECT " + assetColumns + " FROM assets a WHERE a.id" + in(&args, ids)
	return collect(ctx, q.db, query, args, (*Asset).columns)
}

// AttachedAsset is an asset and the place where it is attached.
type AttachedAsset struct {
	Subject, Slot string
	Asset         Asset
}

// AttachedAssets returns the files of the given subjects, in the order that they were attached.
func (q *Queries) AttachedAssets(ctx context.Context, subjects []string) ([]AttachedAsset, error) {
	var args arguments
	query := "SELECT t.subject, t.slot, " + assetColumns + " FROM attachments t JOIN assets a ON a.id = t.asset_id" +
		" WHERE t.removed_at = 0 AND t.subject" + in(&args, subjects) + " ORDER BY t.id"
	return collect(ctx, q.db, query, args, func(t *AttachedAsset) []any {
		return append([]any{&t.Subject, &t.Slot}, t.Asset.columns()...)
	})
}

// ReferenceLinks returns the links of the given subjects, in the order that they were attached.
func (q *Queries) ReferenceLinks(ctx context.Context, subjects []string) ([]struct{ Subject, URL string }, error) {
	var args arguments
	query := "SELECT subject, url FROM reference_links WHERE removed_at = 0 AND subject" + in(&args, subjects) + " ORDER BY id"
	return collect(ctx, q.db, query, args, func(l *struct{ Subject, URL string }) []any { return []any{&l.Subject, &l.URL} })
}

var likeEscaper = strings.NewReplacer(`\`, `\\`, `%`, `\%`, `_`, `\_`)

// holds returns the condition that a folded text has the term in it.
func holds(args *arguments, text, term string) string {
	return text + " LIKE " + args.add("%"+likeEscaper.Replace(term)+"%") + ` ESCAPE '\'`
}

// Missing reports whether err says that a query found no row.
func Missing(err error) bool { return errors.Is(err, sql.ErrNoRows) }
