package db

import (
	"context"
	"fmt"
)

// Reader is what decides which private projects someone sees.
type Reader struct {
	UserID            int64
	Manages, Approves bool
}

// BoardSearch selects from the board as one reader sees it on one day.
type BoardSearch struct {
	Reader

	// A sample that is due from Today to ArrivingUntil is arriving.
	Today, ArrivingUntil string
	// Roles are those with which a project waits for the reader, and ToSign the projects that wait for their signature.
	Roles  []string
	ToSign []int64
	Terms  []BoardTerm
	Party  string
	Open   bool
}

// BoardTerm matches a project that has the term in its text, one of the owners, the id,
// or a sample task at a factory with the key in one of its names.
type BoardTerm struct {
	Term, Key string
	Owners    []int64
	Project   int64
}

func (t BoardTerm) matches(args *arguments) string {
	factories := "SELECT id FROM factories WHERE " + holds(args, "name_key", t.Key) +
		" UNION SELECT factory_id FROM short_names WHERE " + holds(args, "name_key", t.Key)
	return holds(args, "search_text", t.Term) + " OR owner_id" + in(args, t.Owners) + " OR project_id = " + args.add(t.Project) +
		" OR project_id IN (SELECT t.project_id FROM sample_tasks t WHERE t.factory_id IN (" + factories + "))"
}

// BoardCount is how many matches are alike.
type BoardCount struct {
	Stage                               string
	Mine, Late, AtRisk, Arriving, Stuck bool
	Projects                            int
}

// CountBoard counts the matches. Only a search for terms has to look at each closed project.
func (q *Queries) CountBoard(ctx context.Context, s BoardSearch) ([]BoardCount, error) {
	var args arguments
	query := "SELECT stage, mine, late, at_risk, arriving, stuck, COUNT(*) FROM (" + s.open(&args) + ") AS seen" +
		" GROUP BY 1, 2, 3, 4, 5, 6"
	if s.wantsClosed() {
		query += " UNION ALL SELECT stage, FALSE, FALSE, FALSE, FALSE, FALSE, CAST(SUM(projects) AS BIGINT) FROM (" +
			s.closedCounts(&args) + ") AS closed GROUP BY 1 HAVING SUM(projects) > 0"
	}
	return collect(ctx, q.db, query, args, func(c *BoardCount) []any {
		return []any{&c.Stage, &c.Mine, &c.Late, &c.AtRisk, &c.Arriving, &c.Stuck, &c.Projects}
	})
}

func (s BoardSearch) closedCounts(args *arguments) string {
	const entries = "SELECT stage, 1 AS projects FROM board_entries WHERE stage IN ('approved', 'cancelled') AND "
	const counts = "SELECT stage, projects FROM closed_counts"
	switch {
	case len(s.Terms) > 0:
		return entries + s.matches(args)
	case s.Manages:
		return counts
	}
	// The counts do not know who is a member of what.
	plain := s.plainToSee(args)
	return counts + " WHERE " + plain + " UNION ALL " + entries + "NOT " + plain + " AND " + s.member(args)
}

// BoardPage is a run of the matches, or of those at each stage. Stage and Focus narrow them, unless they are empty.
type BoardPage struct {
	Stage, Focus  string
	PerStage      bool
	Limit, Offset int
}

// BoardMatch is a project on a page of the board.
type BoardMatch struct {
	ProjectID int64
	Mine      bool
}

// boardOrder puts late projects first, then those that may miss their launch, then the others by how long they have
// waited. Paused and closed ones come last, each on a shelf of their own, the latest to get there first.
const boardOrder = "ORDER BY shelf, shelved DESC, late DESC, missed, at_risk DESC, waiting, project_id DESC"

// PageBoard returns a page of the matches.
func (q *Queries) PageBoard(ctx context.Context, s BoardSearch, page BoardPage) ([]BoardMatch, error) {
	var args arguments
	const columns = "project_id, stage, shelf, shelved, mine, late, missed, at_risk, waiting"
	rows := "SELECT " + columns + " FROM (" + s.open(&args) + ") AS seen"
	end := args.add(page.Offset + page.Limit)
	switch page.Focus {
	case "mine", "late", "at_risk", "arriving", "stuck":
		rows += " WHERE " + page.Focus
	}
	if page.Focus == "" && s.wantsClosed() { // No more closed projects are read than could be on the page.
		for _, shelf := range []string{"2", "3"} {
			rows += " UNION ALL SELECT project_id, stage, shelf, shelved, FALSE, FALSE, '', FALSE, '' FROM (" +
				"SELECT * FROM board_entries WHERE shelf = " + shelf + " AND " + s.matches(&args) +
				" ORDER BY shelved DESC, project_id DESC LIMIT " + end + ") AS latest"
		}
	}
	window := boardOrder
	if page.PerStage {
		window = "PARTITION BY stage " + boardOrder
	}
	ranked := "SELECT *, ROW_NUMBER() OVER (" + window + ") AS place FROM (" + rows + ") AS matches"
	if page.Stage != "" {
		ranked += " WHERE stage = " + args.add(page.Stage)
	}
	query := "SELECT project_id, mine FROM (" + ranked + ") AS ranked WHERE place > " + args.add(page.Offset) +
		" AND place <= " + end + " " + boardOrder
	return collect(ctx, q.db, query, args, func(m *BoardMatch) []any { return []any{&m.ProjectID, &m.Mine} })
}

// Launches returns the projects with a launch date that are still open or yet to launch, the soonest first.
func (q *Queries) Launches(ctx context.Context, reader Reader, today string) ([]int64, error) {
	var args arguments
	query := "SELECT p.id FROM projects p JOIN (SELECT project_id, shelf FROM board_entries WHERE shelf < 3 AND " + reader.visible(&args) +
		") AS e ON e.project_id = p.id WHERE p.launch <> '' AND (e.shelf < 2 OR p.launch >= " + args.add(today) + ") ORDER BY p.launch, p.id"
	return collect(ctx, q.db, query, args, func(id *int64) []any { return []any{id} })
}

// CountUndated counts the open projects with no launch date.
func (q *Queries) CountUndated(ctx context.Context, reader Reader) (n int, err error) {
	var args arguments
	query := "SELECT COUNT(*) FROM board_entries WHERE shelf < 2 AND " + reader.visible(&args) +
		" AND (SELECT p.launch FROM projects p WHERE p.id = project_id) = ''"
	err = q.db.QueryRowContext(ctx, query, args...).Scan(&n)
	return n, err
}

// ProjectsAtFactory returns the projects for which a factory has a task, or if asked has quoted: the open ones, then the newest.
func (q *Queries) ProjectsAtFactory(ctx context.Context, reader Reader, factoryID int64, quoted bool) ([]int64, error) {
	var args arguments
	factory := args.add(factoryID)
	projects := "SELECT t.project_id FROM sample_tasks t WHERE t.factory_id = " + factory
	if quoted {
		projects += " UNION SELECT o.project_id FROM quotes o WHERE o.factory_id = " + factory
	}
	query := "SELECT project_id FROM board_entries WHERE project_id IN (" + projects + ") AND " + reader.visible(&args) +
		" ORDER BY shelf, project_id DESC"
	return collect(ctx, q.db, query, args, func(id *int64) []any { return []any{id} })
}

// selectOpen reads the entries of the open projects as of a day. A sample that is marked as sent tomorrow
// has waited as long as one sent today.
const selectOpen = `SELECT project_id, stage, shelf, shelved, stuck, late,
    CASE WHEN late THEN due ELSE '' END AS missed,
    CASE WHEN since > %[1]s THEN %[1]s ELSE since END AS waiting,
    risk_from <= %[1]s AS at_risk,
    shipped OR stage = 'sampling' AND EXISTS (
        SELECT 1 FROM rounds r JOIN sample_tasks t ON t.id = r.task_id
        WHERE r.project_id = entries.project_id AND t.status = 'open' AND r.status = 'making' AND NOT r.superseded
            AND r.due BETWEEN %[1]s AND %[2]s
    ) AS arriving,
    COALESCE(%[3]s, FALSE) AS mine
FROM (
    SELECT project_id, stage, owner_id, shelf, shelved, due, risk_from, shipped, stuck, due < %[1]s AS late,
        CASE WHEN due < %[1]s THEN late_party ELSE party END AS party,
        CASE WHEN due < %[1]s THEN late_role ELSE role END AS role,
        CASE WHEN due < %[1]s THEN late_since ELSE since END AS since
    FROM board_entries WHERE shelf < 2 AND %[4]s
) AS entries`

func (s BoardSearch) open(args *arguments) string {
	mine := "role <> '' AND owner_id = " + args.add(s.UserID) + " OR role" + in(args, s.Roles) +
		" OR project_id" + in(args, s.ToSign)
	query := fmt.Sprintf(selectOpen, args.add(s.Today), args.add(s.ArrivingUntil), mine, s.matches(args))
	if s.Party != "" {
		query += " WHERE party = " + args.add(s.Party)
	}
	return query
}

func (s BoardSearch) wantsClosed() bool { return !s.Open && s.Party == "" }

// matches selects the entries that the reader may see and that have the terms.
func (s BoardSearch) matches(args *arguments) string {
	condition := s.visible(args)
	for _, term := range s.Terms {
		condition += " AND (" + term.matches(args) + ")"
	}
	return condition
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
