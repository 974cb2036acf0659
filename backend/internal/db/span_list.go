package db

import (
	"context"
	"math"
	"strings"
)

// Never is a day that does not come.
const Never = math.MaxInt32

// Facets are what the board is filtered and counted by.
type Facets struct {
	Stage, Turn string
	// Ball is the role that must act besides the owner, and Ballot decides who may sign. Either may be empty.
	Ball, Ballot                           string
	OwnerID                                int64
	Private, Late, AtRisk, Arriving, Stuck bool
}

const facets = "stage, turn, ball, ballot, owner_id, private, late, at_risk, arriving, stuck"

func (f *Facets) columns() []any {
	return []any{&f.Stage, &f.Turn, &f.Ball, &f.Ballot, &f.OwnerID, &f.Private, &f.Late, &f.AtRisk, &f.Arriving, &f.Stuck}
}

// Place is where a project stands on the board, which is sorted by Shelf, Missed, AtRisk and Since, and then newest first.
type Place struct {
	Facets

	Shelf, Missed, Since int64
}

// Span is a project's place from the day Starts until the day before Ends.
type Span struct {
	Place

	Starts, Ends int64
}

const spanColumns = facets + ", shelf, missed, since, starts, ends"

func (s *Span) columns() []any {
	return append(s.Facets.columns(), &s.Shelf, &s.Missed, &s.Since, &s.Starts, &s.Ends)
}

// Spans returns a project's spans, in order.
func (q *Queries) Spans(ctx context.Context, project int64) ([]Span, error) {
	query := "SELECT " + spanColumns + " FROM board_spans WHERE project_id = $1 ORDER BY starts"
	return collect(ctx, q.db, query, arguments{project}, (*Span).columns)
}

// ReplaceSpans stores a project's spans in place of its old ones, and corrects the counts.
func (q *Queries) ReplaceSpans(ctx context.Context, project int64, old, spans []Span) error {
	if err := q.DeleteSpans(ctx, project); err != nil {
		return err
	}
	changes := countChanges{}
	for _, span := range old {
		changes.add(span, -1)
	}
	for _, span := range spans {
		changes.add(span, +1)
		if err := q.insert(ctx, "board_spans ("+spanColumns+", project_id)", append(span.columns(), project), ""); err != nil {
			return err
		}
	}
	return q.changeCounts(ctx, changes)
}

// FoldCounts merges the counts of the days before today into those of day 0, so that a sum up to today stays short.
func (q *Queries) FoldCounts(ctx context.Context, today int64) error {
	type count struct {
		Facets

		projects int64
	}
	query := "DELETE FROM board_counts WHERE day < $1 AND (day > 0 OR projects = 0) RETURNING " + facets + ", projects"
	past, err := collect(ctx, q.db, query, arguments{today}, func(c *count) []any { return append(c.columns(), &c.projects) })
	if err != nil {
		return err
	}
	changes := countChanges{}
	for _, count := range past {
		changes[countKey{count.Facets, 0}] += count.projects
	}
	return q.changeCounts(ctx, changes)
}

type countKey struct {
	Facets

	day int64
}

type countChanges map[countKey]int64

func (c countChanges) add(span Span, projects int64) {
	c[countKey{span.Facets, span.Starts}] += projects
	if span.Ends != Never {
		c[countKey{span.Facets, span.Ends}] -= projects
	}
}

func (q *Queries) changeCounts(ctx context.Context, changes countChanges) error {
	const orAdd = " ON CONFLICT (day, " + facets + ") DO UPDATE SET projects = board_counts.projects + excluded.projects"
	for key, projects := range changes {
		if projects == 0 {
			continue
		}
		if err := q.insert(ctx, "board_counts ("+facets+", day, projects)", append(key.columns(), key.day, projects), orAdd); err != nil {
			return err
		}
	}
	return nil
}

func (q *Queries) insert(ctx context.Context, into string, values []any, onConflict string) error {
	var args arguments
	places := make([]string, len(values))
	for i, value := range values {
		places[i] = args.add(value)
	}
	_, err := q.db.ExecContext(ctx, "INSERT INTO "+into+" VALUES ("+strings.Join(places, ", ")+")"+onConflict, args...)
	return err
}
