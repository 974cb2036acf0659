package db

import (
	"context"
	"strconv"
	"strings"

	"github.com/lingxi-zaowu/lingxi/storage"
)

// Reader is what decides which private projects someone sees.
type Reader struct {
	UserID            int64
	Manages, Approves bool
}

// BoardSearch selects from the board as one reader sees it on one day.
type BoardSearch struct {
	Reader

	Today int64
	// Roles and Ballots are those with which a project waits for the reader.
	Roles   []string
	Ballots []storage.JSON
	Terms   []BoardTerm
	Turn    string
	Open    bool
}

// BoardTerm matches a project that has the term in its text, or one of the owners.
type BoardTerm struct {
	Term   string
	Owners []int64
}

// BoardCount is how many matches are alike.
type BoardCount struct {
	Stage                               string
	Mine, Late, AtRisk, Arriving, Stuck bool
	Projects                            int
}

// CountBoard counts the matches. Only a search for terms has to look at each of them.
func (q *Queries) CountBoard(ctx context.Context, s BoardSearch) ([]BoardCount, error) {
	var args arguments
	const spans, counts = "SELECT " + facets + ", 1 AS projects FROM board_spans", "SELECT " + facets + ", projects FROM board_counts"
	var from string
	switch {
	case len(s.Terms) > 0:
		from = spans + " WHERE " + s.spansInSight(&args)
	case s.Manages:
		from = counts + " WHERE day <= " + args.add(s.Today)
	default: // The counts do not know who is a member of what.
		from = counts + " WHERE day <= " + args.add(s.Today) + " AND " + s.plainToSee(&args) + " UNION ALL " +
			spans + " WHERE " + s.current(&args) + " AND NOT " + s.plainToSee(&args) + " AND " + s.member(&args)
	}
	query := "SELECT stage, " + s.mine(&args) + ", late, at_risk, arriving, stuck, CAST(SUM(projects) AS BIGINT) FROM (" + from +
		") AS seen WHERE " + s.filters(&args) + " GROUP BY 1, 2, 3, 4, 5, 6 HAVING SUM(projects) > 0"
	return collect(ctx, q.db, query, args, func(c *BoardCount) []any {
		return []any{&c.Stage, &c.Mine, &c.Late, &c.AtRisk, &c.Arriving, &c.Stuck, &c.Projects}
	})
}

// BoardSlice is a run of the matches at one stage, or at any if Stage is empty.
type BoardSlice struct {
	Stage         string
	Limit, Offset int
}

// BoardMatch is a project on a page of the board.
type BoardMatch struct {
	ProjectID int64
	Mine      bool
}

// PageBoard returns the slices of the matches that have the focus, if one is named, all in the board's order.
func (q *Queries) PageBoard(ctx context.Context, s BoardSearch, focus string, slices []BoardSlice) ([]BoardMatch, error) {
	if len(slices) == 0 {
		return nil, nil
	}
	postdated, err := q.AnyWaitStartsAfter(ctx, s.Today)
	if err != nil {
		return nil, err
	}
	var args arguments
	since, mine := "since", s.mine(&args)
	if postdated { // A sample marked as sent tomorrow has waited as long as one sent today. The indexes cannot sort by that.
		since = "CASE WHEN since > " + args.add(s.Today) + " THEN " + args.add(s.Today) + " ELSE since END"
	}
	hasFocus := map[string]string{"mine": mine, "late": "late", "at_risk": "at_risk", "arriving": "arriving", "stuck": "stuck"}
	matches := "SELECT project_id, " + mine + " AS mine, shelf, missed, at_risk, " + since + " AS waiting FROM board_spans WHERE " +
		s.spansInSight(&args) + " AND " + s.filters(&args)
	if focus != "" {
		matches += " AND " + hasFocus[focus]
	}
	const order = " ORDER BY shelf, missed, at_risk DESC, waiting, project_id DESC"
	parts := make([]string, len(slices))
	for i, slice := range slices {
		part := matches
		if slice.Stage != "" {
			part += " AND stage = " + args.add(slice.Stage)
		}
		part += order + " LIMIT " + args.add(slice.Limit) + " OFFSET " + args.add(slice.Offset)
		parts[i] = "SELECT * FROM (" + part + ") AS slice" + strconv.Itoa(i)
	}
	query := "SELECT project_id, mine FROM (" + strings.Join(parts, " UNION ALL ") + ") AS page" + order
	return collect(ctx, q.db, query, args, func(m *BoardMatch) []any { return []any{&m.ProjectID, &m.Mine} })
}

// spansInSight selects today's span of each project that the reader may see and that matches the terms.
func (s BoardSearch) spansInSight(args *arguments) string {
	condition := s.current(args) + " AND " + s.visible(args)
	for _, term := range s.Terms {
		condition += " AND (project_id IN (SELECT project_id FROM board_entries WHERE " + holds(args, "search_text", term.Term) + ")"
		if len(term.Owners) > 0 {
			condition += " OR owner_id" + in(args, term.Owners)
		}
		condition += ")"
	}
	return condition
}

func (s BoardSearch) current(args *arguments) string {
	today := args.add(s.Today)
	return "starts <= " + today + " AND ends > " + today
}

func (r Reader) visible(args *arguments) string {
	if r.Manages {
		return "TRUE"
	}
	return "(" + r.plainToSee(args) + " OR " + r.member(args) + ")"
}

func (r Reader) plainToSee(args *arguments) string {
	return "(NOT private OR owner_id = " + args.add(r.UserID) + ")"
}

func (r Reader) member(args *arguments) string {
	members := "SELECT m.project_id FROM project_members m WHERE m.user_id = " + args.add(r.UserID)
	if !r.Approves {
		members += " AND NOT m.as_approver"
	}
	return "project_id IN (" + members + ")"
}

func (s BoardSearch) mine(args *arguments) string {
	return "COALESCE(ball <> '' AND owner_id = " + args.add(s.UserID) + " OR ball" + in(args, s.Roles) +
		" OR ballot" + in(args, s.Ballots) + ", FALSE)"
}

func (s BoardSearch) filters(args *arguments) string {
	condition := "TRUE"
	if s.Open {
		condition += " AND stage NOT IN ('approved', 'cancelled')"
	}
	if s.Turn != "" {
		condition += " AND turn = " + args.add(s.Turn)
	}
	return condition
}
