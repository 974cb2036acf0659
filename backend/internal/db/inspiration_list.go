package db

import (
	"context"
	"strings"
)

// InspirationSearch selects inspirations whose folded text holds every term.
type InspirationSearch struct {
	Terms []string
	// OrID names one that matches whatever its text.
	OrID          int64
	Verdict, Tag  string
	ProjectID     int64
	UserID        int64
	Mine, Deleted bool
	Limit, Offset int
	// Among, unless it is nil, holds the id of every match, and spares the search a scan.
	Among []int64
}

// VerdictCount is how many matches have a verdict.
type VerdictCount struct {
	Verdict string
	Matches int
}

// SearchInspirations returns one page of matches, newest first, and how many there are with each verdict.
func (q *Queries) SearchInspirations(ctx context.Context, s InspirationSearch) ([]Inspiration, []VerdictCount, error) {
	counts, err := q.countInspirations(ctx, s)
	total := 0
	for _, count := range counts {
		if s.Verdict == "" || s.Verdict == count.Verdict {
			total += count.Matches
		}
	}
	if s.Limit = min(s.Limit, total-s.Offset); err != nil || s.Limit <= 0 { // Nothing is scanned past the last match.
		return nil, counts, err
	}
	var args arguments
	from := " FROM inspirations WHERE " + s.conditions(&args)
	if s.Verdict != "" {
		from += " AND verdict = " + args.add(s.Verdict)
	}
	query := "SELECT id, title, note, url, tags, verdict, remark, description, machine_tags, link_state, link_title," +
		" author_id, author, created_at, deleted_at" + from + " ORDER BY id DESC LIMIT " + args.add(s.Limit) + " OFFSET " + args.add(s.Offset)
	page, err := collect(ctx, q.db, query, args, func(i *Inspiration) []any {
		return []any{
			&i.ID, &i.Title, &i.Note, &i.URL, &i.Tags, &i.Verdict, &i.Remark, &i.Description, &i.MachineTags, &i.LinkState, &i.LinkTitle,
			&i.AuthorID, &i.Author, &i.CreatedAt, &i.DeletedAt,
		}
	})
	return page, counts, err
}

func (q *Queries) countInspirations(ctx context.Context, s InspirationSearch) ([]VerdictCount, error) {
	var args arguments
	var query string
	if len(s.Terms) > 0 || s.Tag != "" || s.ProjectID != 0 || s.Mine {
		query = "SELECT verdict, COUNT(*) FROM inspirations WHERE " + s.conditions(&args) + " GROUP BY verdict"
	} else {
		query = "SELECT verdict, CAST(SUM(inspirations) AS BIGINT) FROM inspiration_counts WHERE deleted = " + args.add(s.Deleted) +
			" GROUP BY verdict HAVING SUM(inspirations) > 0"
	}
	return collect(ctx, q.db, query, args, func(v *VerdictCount) []any { return []any{&v.Verdict, &v.Matches} })
}

// BacklogMatches returns up to limit of the inspirations that wait to be indexed and hold the term.
func (q *Queries) BacklogMatches(ctx context.Context, term string, limit int) ([]int64, error) {
	var args arguments
	query := "SELECT inspiration_id FROM search_backlog b WHERE " +
		holds(&args, "(SELECT search_text FROM inspirations WHERE id = b.inspiration_id)", term) + " LIMIT " + args.add(limit)
	return collect(ctx, q.db, query, args, func(id *int64) []any { return []any{id} })
}

// RemoveFromBacklog deletes entries of the backlog, by their own ids.
func (q *Queries) RemoveFromBacklog(ctx context.Context, ids []int64) error {
	var args arguments
	query := "DELETE FROM search_backlog WHERE id" + in(&args, ids)
	_, err := q.db.ExecContext(ctx, query, args...)
	return err
}

func (s InspirationSearch) conditions(args *arguments) string {
	conditions := []string{"deleted_at = 0"}
	if s.Deleted {
		conditions[0] = "deleted_at <> 0"
	}
	if s.Among != nil {
		conditions = append(conditions, "id"+in(args, s.Among))
	}
	if s.Mine {
		conditions = append(conditions, "author_id = "+args.add(s.UserID))
	}
	if s.ProjectID != 0 {
		conditions = append(conditions, "id IN (SELECT inspiration_id FROM project_inspirations WHERE project_id = "+args.add(s.ProjectID)+")")
	}
	if s.Tag != "" {
		// LIKE would ignore case on one engine and not on the other.
		conditions = append(conditions, "replace('\n' || tags || '\n', "+args.add("\n"+s.Tag+"\n")+", '') <> '\n' || tags || '\n'")
	}
	for _, term := range s.Terms {
		conditions = append(conditions, "("+holds(args, "search_text", term)+" OR id = "+args.add(s.OrID)+")")
	}
	return strings.Join(conditions, " AND ")
}
