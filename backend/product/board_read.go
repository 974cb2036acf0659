package product

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// readBoard answers the board, the to-do list and the digest, so that the three always agree.
// The spans count the matches and pick the page. Only the projects on it are loaded, and shown from their own records.
func readBoard(c *action.Call, roster team.Roster, reader action.Actor, in BoardInput, limit int) (Board, error) {
	search, err := in.search(c, roster, reader)
	if err != nil {
		return Board{}, err
	}
	counts, err := c.DB.CountBoard(c, search)
	if err != nil {
		return Board{}, err
	}
	board := in.sumUp(counts)
	matches, err := c.DB.PageBoard(c, search, string(in.Focus), in.slices(board, limit))
	if err != nil {
		return Board{}, err
	}
	standings, err := loadStandings(c, each(matches, func(m db.BoardMatch) int64 { return m.ProjectID }))
	for i, s := range standings {
		board.Items = append(board.Items, s.row(c))
		board.Items[i].Mine = matches[i].Mine
	}
	return board, err
}

func (in BoardInput) search(c *action.Call, roster team.Roster, reader action.Actor) (db.BoardSearch, error) {
	search := db.BoardSearch{
		Reader: db.Reader{UserID: reader.UserID, Manages: reader.Has(action.Manager), Approves: reader.Has(action.Approver)},
		Today:  dayAt(c, c.Now), Turn: string(in.Turn), Open: in.Open,
	}
	for _, role := range reader.Roles {
		if role != action.Manager { // A manager could act on everything, but it does not wait for them.
			search.Roles = append(search.Roles, string(role))
		}
	}
	for term := range strings.FieldsSeq(text.Fold(in.Query)) {
		owners := where(roster, func(u team.User) bool { return strings.Contains(text.Fold(u.Name), term) })
		search.Terms = append(search.Terms, db.BoardTerm{Term: term, Owners: each(owners, func(u team.User) int64 { return idIn(u.ID) })})
	}
	approvers := roster.With(action.Approver)
	if !slices.Contains(approvers, reader.UserID) {
		return search, nil
	}
	ballots, err := c.DB.Ballots(c, search.Today)
	search.Ballots = where(ballots, func(filed storage.JSON) bool {
		return slices.Contains(decode[filedBallot](filed).among(approvers).waitingFor(), reader.UserID)
	})
	return search, err
}

// sumUp returns the board without its items.
func (in BoardInput) sumUp(counts []db.BoardCount) Board {
	board := Board{Items: []BoardRow{}, ByStage: map[flow.Stage]int{}, ByFocus: map[Focus]int{}}
	for _, count := range counts {
		has := map[Focus]bool{
			FocusMine: count.Mine, FocusLate: count.Late, FocusAtRisk: count.AtRisk, FocusArriving: count.Arriving, FocusStuck: count.Stuck,
		}
		for _, focus := range where(Focuses(), func(f Focus) bool { return has[f] }) {
			board.ByFocus[focus] += count.Projects
		}
		if in.Focus != "" && !has[in.Focus] {
			continue
		}
		stage := flow.Stage(count.Stage)
		board.ByStage[stage] += count.Projects
		if cmp.Or(in.Stage, stage) == stage {
			board.Total += count.Projects
		}
	}
	return board
}

// slices says which matches are on the page. Each ends with the last match, so that the database never looks for more.
func (in BoardInput) slices(board Board, limit int) (page []db.BoardSlice) {
	add := func(stage flow.Stage, matches int) {
		if matches > in.Offset {
			page = append(page, db.BoardSlice{Stage: string(stage), Limit: min(limit, matches-in.Offset), Offset: in.Offset})
		}
	}
	if !in.PerStage || in.Stage != "" {
		add(in.Stage, board.Total)
		return page
	}
	for _, stage := range flow.Stages() {
		add(stage, board.ByStage[stage])
	}
	return page
}
