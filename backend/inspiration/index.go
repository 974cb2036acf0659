package inspiration

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration/internal/gram"
	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

const (
	// indexBatch weighs the backlog, which every search scans, against the batches, of which it reads a row for each gram.
	indexBatch = 2048
	// A search looks up at most maxGrams. It stops at fewCandidates, which cost less to read than another gram does,
	// and is a scan when it is left with more than maxCandidates.
	maxGrams      = 6
	fewCandidates = 50
	maxCandidates = 4000
	countSlots    = 16
)

// derive brings the counts and the search's backlog in line with the inspiration. Before is nil for a new one.
func (e *entry) derive(c *action.Call, before *db.Inspiration) error {
	if err := e.recount(c, before); err != nil {
		return err
	}
	if before != nil && before.SearchText == e.searchText() {
		return nil
	}
	place, err := c.DB.AddToBacklog(c, e.ID)
	if err != nil || place%indexBatch != 0 {
		return err
	}
	return c.Enqueue(indexJob{}, time.Time{})
}

func (e *entry) recount(c *action.Call, before *db.Inspiration) error {
	slot := c.Now.UnixMicro() % countSlots // A call keeps to one slot, so two cannot wait for each other's.
	count := func(i db.Inspiration, n int64) db.CountInspirationsParams {
		return db.CountInspirationsParams{Slot: slot, Verdict: i.Verdict, Deleted: !i.DeletedAt.IsZero(), Inspirations: n}
	}
	if before != nil && count(*before, 1) == count(e.Inspiration, 1) {
		return nil
	}
	if err := c.Lock(fmt.Sprint("inspiration counts ", slot)); err != nil {
		return err
	}
	if err := c.DB.CountInspirations(c, count(e.Inspiration, +1)); err != nil || before == nil {
		return err
	}
	return c.DB.CountInspirations(c, count(*before, -1))
}

type indexJob struct{}

func (indexJob) Kind() string { return "index_inspirations" }
func (indexJob) Slow()        {}

// index moves the backlog into the index, until less than half a batch is left. The index is only ever added to:
// a text that changes joins the backlog again, and what is known of its old words merely costs a look.
func index(ctx context.Context, runner *action.Runner, size int) error {
	for {
		var backlog []db.BacklogRow
		err := runner.View(ctx, action.System(), func(c *action.Call) (err error) {
			backlog, err = c.DB.Backlog(c, int64(size))
			return err
		})
		if err != nil || 2*len(backlog) < size {
			return err
		}
		var batch gram.Batch
		places := make([]int64, len(backlog))
		for i, row := range backlog {
			places[i] = row.ID
			batch.Add(row.InspirationID, row.SearchText)
		}
		shards := batch.Encode()
		if err := runner.Maintain(ctx, func(c *action.Call) error { return addBatch(c, places, shards) }); err != nil {
			return err
		}
	}
}

// addBatch names the batch by its first place in the backlog. If that is gone, another job has been quicker.
func addBatch(c *action.Call, places []int64, shards map[int64][]byte) error {
	if err := c.Lock("search index"); err != nil {
		return err
	}
	if waiting, err := c.DB.InBacklog(c, places[0]); err != nil || !waiting {
		return err
	}
	for shard, postings := range shards {
		if err := c.DB.AddPostings(c, shard, places[0], postings); err != nil {
			return err
		}
	}
	return c.DB.RemoveFromBacklog(c, places)
}

// narrow limits a search to the inspirations that can hold its terms, unless those are many.
func narrow(c *action.Call, search *db.InspirationSearch) error {
	if len(search.Terms) == 0 {
		return nil
	}
	ids, err := indexed(c, search.Terms)
	if err != nil || len(ids) > maxCandidates {
		return err
	}
	longest := slices.MaxFunc(search.Terms, func(a, b string) int { return cmp.Compare(len(a), len(b)) })
	recent, err := c.DB.BacklogMatches(c, longest, maxCandidates+1)
	if len(ids)+len(recent) <= maxCandidates {
		search.Among = slices.Concat(ids, recent, []int64{search.OrID})
	}
	return err
}

// indexed returns the indexed inspirations that may hold all the terms.
func indexed(c *action.Call, terms []string) (ids []int64, err error) {
	var grams []gram.Gram
	for _, term := range terms {
		grams = append(grams, gram.Of(term)...)
	}
	slices.Sort(grams) // By hash, so the first few come from all over the query.
	grams = slices.Compact(grams)
	if ids, err = holding(c, grams[0]); err != nil {
		return nil, err
	}
	for _, g := range grams[1:min(len(grams), maxGrams)] {
		if len(ids) <= fewCandidates {
			break
		}
		holders, err := holding(c, g)
		if err != nil {
			return nil, err
		}
		ids = slices.DeleteFunc(ids, func(id int64) bool {
			_, holds := slices.BinarySearch(holders, id)
			return !holds
		})
	}
	return ids, nil
}

// holding returns, in order, the indexed inspirations that may hold a gram.
func holding(c *action.Call, g gram.Gram) (ids []int64, err error) {
	batches, err := c.DB.Postings(c, g.Shard())
	for _, postings := range batches {
		ids = slices.AppendSeq(ids, g.In(postings))
	}
	slices.Sort(ids)
	return slices.Compact(ids), err
}
