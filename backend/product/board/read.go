package board

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/seq"
	"github.com/lingxi-zaowu/lingxi/backend/product/internal/state"
	"github.com/lingxi-zaowu/lingxi/backend/team"
)

// readBoard answers the board, the to-do list and the digest, so that the three always agree.
// The entries count the matches and pick the page. Only the projects on it are loaded, and shown from their own records.
func readBoard(c *action.Call, roster team.Roster, reader action.Actor, in ListInput, limit int) (Board, error) {
	search, err := in.search(c, roster, reader)
	if err != nil {
		return Board{}, err
	}
	counts, err := c.DB.CountBoard(c, search)
	if err != nil {
		return Board{}, err
	}
	board := in.sumUp(counts)
	if in.Offset >= board.Total {
		return board, nil
	}
	matches, err := c.DB.PageBoard(c, search, db.BoardPage{
		Stage: string(in.Stage), Focus: string(in.Focus), PerStage: in.PerStage,
		Limit: min(limit, board.Total), Offset: in.Offset,
	})
	if err != nil {
		return Board{}, err
	}
	standings, err := state.LoadStandings(c, seq.Map(matches, func(m db.BoardMatch) int64 { return m.ProjectID }))
	for i, s := range standings {
		board.Items = append(board.Items, newRow(c, s))
		board.Items[i].Mine = matches[i].Mine
	}
	return board, err
}

func (in ListInput) search(c *action.Call, roster team.Roster, reader action.Actor) (db.BoardSearch, error) {
	search := db.BoardSearch{
		Reader: db.Reader{UserID: reader.UserID, Manages: reader.Has(action.Manager), Approves: reader.Has(action.Approver)},
		Today:  c.Today(), ArrivingUntil: arrivingUntil(c.Today()), Party: string(in.Turn), Open: in.Open,
	}
	for _, role := range reader.Roles {
		if role != action.Manager { // A manager could act on everything, but it does not wait for them.
			search.Roles = append(search.Roles, string(role))
		}
	}
	for term := range strings.FieldsSeq(text.Fold(in.Query)) {
		owners := seq.Where(roster, func(u team.User) bool { return strings.Contains(text.Fold(u.Name), term) })
		search.Terms = append(search.Terms, db.BoardTerm{
			Term: term, Owners: seq.Map(owners, func(u team.User) int64 { return state.IDIn(u.ID) }),
		})
	}
	if !slices.Contains(roster.With(action.Approver), reader.UserID) {
		return search, nil
	}
	// Who may sign can change without a write to the project, so no entry holds it.
	ids, err := c.DB.ProjectsToSign(c)
	if err != nil {
		return search, err
	}
	submitted, err := state.LoadStandings(c, ids)
	for _, s := range submitted {
		if s.WaitsForSignature(roster, reader.UserID) {
			search.ToSign = append(search.ToSign, s.Project.ID)
		}
	}
	return search, err
}

// sumUp returns the board without its items.
func (in ListInput) sumUp(counts []db.BoardCount) Board {
	board := Board{Items: []Row{}, ByStage: map[flow.Stage]int{}, ByFocus: map[product.Focus]int{}}
	for _, count := range counts {
		has := map[product.Focus]bool{
			product.FocusMine: count.Mine, product.FocusLate: count.Late, product.FocusAtRisk: count.AtRisk,
			product.FocusArriving: count.Arriving, product.FocusStuck: count.Stuck,
		}
		for _, focus := range seq.Where(product.Focuses(), func(f product.Focus) bool { return has[f] }) {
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
