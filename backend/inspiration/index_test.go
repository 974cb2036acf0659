package inspiration_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func scribble(random *rand.Rand, length int) string {
	alphabet, runes := []rune(`醒狮灯笼盒aAＡb1１%_\🦁 `), make([]rune, length)
	for i := range runes {
		runes[i] = alphabet[random.IntN(len(alphabet))]
	}
	return string(runes)
}

// matchesFromScratch searches a library that is given oldest first.
func matchesFromScratch(library []inspiration.Inspiration, in search) (codes []string, byVerdict map[inspiration.Verdict]int) {
	byVerdict = map[inspiration.Verdict]int{}
	for _, item := range slices.Backward(library) {
		lacks := func(term string) bool { return !strings.Contains(text.Fold(item.Title+"\n"+item.Note), term) }
		if item.Deleted == in.Deleted && !slices.ContainsFunc(strings.Fields(text.Fold(in.Query)), lacks) {
			codes = append(codes, item.ID)
			byVerdict[item.Verdict]++
		}
	}
	return codes, byVerdict
}

func changeAtRandom(s *studio, random *rand.Rand, item inspiration.Inspiration) inspiration.Inspiration {
	in := inspiration.Input{Inspiration: item.ID}
	switch dice := random.IntN(5); {
	case item.Deleted:
		return backendtest.Do(s, s.Member, inspiration.Restore, in)
	case dice == 0:
		return backendtest.Do(s, s.Member, inspiration.Delete, in)
	case dice < 3:
		return backendtest.Do(s, s.Member, inspiration.Update, inspiration.UpdateInput{Input: in, Note: new(scribble(random, 8))})
	}
	verdict := []inspiration.Verdict{inspiration.Kept, inspiration.Dropped}[random.IntN(2)]
	backendtest.Do(s, s.Designer, inspiration.ReviewMany, inspiration.ReviewManyInput{Inspirations: []string{item.ID}, Verdict: verdict})
	return get(s, item.ID)
}

func TestSearchIsAsFromScratchWhateverIsIndexed(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *studio) {
		random := rand.New(rand.NewPCG(1, 2))
		var library []inspiration.Inspiration
		for step := range 60 {
			library = append(library, capture(s, entry{Title: "题", Note: scribble(random, 8)}))
			i := random.IntN(len(library))
			library[i] = changeAtRandom(s, random, library[i])
			if step%10 == 5 {
				if err := inspiration.Index(t.Context(), s.Runner, 8); err != nil {
					t.Fatal(err)
				}
			}
			for _, query := range []string{"", scribble(random, 1), scribble(random, 2), library[random.IntN(len(library))].Note} {
				in := search{Query: query, Deleted: random.IntN(5) == 0, Limit: action.MaxListLength}
				codes, byVerdict := matchesFromScratch(library, in)
				got := backendtest.Do(s, s.Member, inspiration.Search, in)
				if list := found(s, in); list != strings.Join(codes, " ") || got.Total != len(codes) || !cmp.Equal(got.ByVerdict, byVerdict) {
					t.Fatalf("%+v found %s (%d, %v), want %v (%v)", in, list, got.Total, got.ByVerdict, codes, byVerdict)
				}
			}
		}
	})
}

func TestAFullBacklogIsIndexedByAJobAndACommonTermStillCountsAll(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	const size = 2 * inspiration.IndexBatch // More than a search takes as candidates.
	err := s.Store.Write(t.Context(), func(tx *storage.Tx) error {
		_, err := tx.ExecContext(t.Context(), `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
			INSERT INTO inspirations (title, note, url, tags, link_state, search_text, author, created_at)
			SELECT '灯笼', '', '', '', '', '灯笼', '', 1 FROM n`, size-1)
		if err == nil {
			_, err = tx.ExecContext(t.Context(), "INSERT INTO search_backlog (inspiration_id) SELECT id FROM inspirations")
		}
		return err
	})
	if err != nil || size <= inspiration.MaxCandidates {
		t.Fatalf("%d inspirations: %v", size, err)
	}
	last := capture(s, entry{Title: "醒狮灯笼"}).ID
	check := func(when string) {
		common, rare := backendtest.Do(s, s.Member, inspiration.Search, search{Query: "灯笼"}).Total, found(s, search{Query: "狮灯"})
		if common != size || rare != last {
			t.Errorf("%s, the common term has %d matches, and the rare one %q", when, common, rare)
		}
		for query, want := range map[string]int{"灯 笼": size, "灯 笼 醒": 1, "灯笼 狮": 1, "醒狮灯笼": 1, "灯 笼 盒": 0} {
			if got := backendtest.Do(s, s.Member, inspiration.Search, search{Query: query}).Total; got != want {
				t.Errorf("%s, %q has %d matches, want %d", when, query, got, want)
			}
		}
	}
	check("before the job")
	s.Work(func(queue *storage.Queue) { inspiration.Serve(queue, s.Runner, s.Files) })
	storagetest.Await(t, "the backlog was indexed", func() bool {
		var waiting bool
		err := s.Runner.View(t.Context(), action.System(), func(c *action.Call) (err error) {
			waiting, err = c.DB.InBacklog(c, size)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		return !waiting
	})
	check("after the job")
}
