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
}

// VerdictCount is how many matches have a verdict.
type VerdictCount struct {
	Verdict string
	Matches int
}

// SearchInspirations returns one page of matches, newest first, and how many there are with each verdict.
func (q *Queries) SearchInspirations(ctx context.Context, s InspirationSearch) ([]Inspiration, []VerdictCount, error) {
	var args arguments
	from := " FROM inspirations WHERE " + s.conditions(&args)
	counts, err := collect(ctx, q.db, "SELECT verdict, COUNT(*)"+from+" GROUP BY verdict", args, func(v *VerdictCount) []any {
		return []any{&v.Verdict, &v.Matches}
	})
	if err != nil {
		return nil, nil, err
	}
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

func (s InspirationSearch) conditions(args *arguments) string {
	conditions := []string{"deleted_at = 0"}
	if s.Deleted {
		conditions[0] = "deleted_at <> 0"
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
		pattern := args.add("%" + likeEscaper.Replace(term) + "%")
		conditions = append(conditions, "(search_text LIKE "+pattern+` ESCAPE '\' OR id = `+args.add(s.OrID)+")")
	}
	return strings.Join(conditions, " AND ")
}
