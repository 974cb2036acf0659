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
	board.Items, err = loadRows(c, roster, seq.Map(matches, func(m db.BoardMatch) int64 { return m.ProjectID }))
	for i := range board.Items {
		board.Items[i].Mine = matches[i].Mine
	}
	return board, err
}

func (in ListInput) search(c *action.Call, roster team.Roster, reader action.Actor) (db.BoardSearch, error) {
	search := db.BoardSearch{
		Reader: readerOf(reader), Today: c.Today(), ArrivingUntil: arrivingUntil(c.Today()), Party: string(in.Turn), Open: in.Open,
	}
	for _, role := range reader.Roles {
		if role != action.Manager { // A manager could act on everything, but it does not wait for them.
			search.Roles = append(search.Roles, string(role))
		}
	}
	for term := range strings.FieldsSeq(text.Fold(in.Query)) {
		search.Terms = append(search.Terms, newTerm(term, roster))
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
		if slices.Contains(s.Signers(roster), reader.UserID) {
			search.ToSign = append(search.ToSign, s.Project.ID)
		}
	}
	return search, err
}

func readerOf(actor action.Actor) db.Reader {
	return db.Reader{UserID: actor.UserID, Manages: actor.Has(action.Manager), Approves: actor.Has(action.Approver)}
}

func newTerm(term string, roster team.Roster) db.BoardTerm {
	owners := seq.Where(roster, func(u team.User) bool { return strings.Contains(text.Fold(u.Name), term) })
	found := db.BoardTerm{Term: term, Key: text.Key(term), Owners: seq.Map(owners, func(u team.User) int64 { return state.IDIn(u.ID) })}
	if kind, id := action.ParseCode(term); kind == action.KindProject {
		found.Project = id
	}
	return found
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
