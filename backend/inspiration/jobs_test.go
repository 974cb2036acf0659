package inspiration_test

import (
	"context"
	"io"
	"net/http"
	"slices"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/asset"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

func await(t *testing.T, s *studio, code string, done func(inspiration.Inspiration) bool) inspiration.Inspiration {
	t.Helper()
	storagetest.Await(t, "the jobs had done with "+code, func() bool { return done(get(s, code)) })
	return get(s, code)
}

// Nothing handles Captured here, which must hold up no other job.
func TestLinkGivesWhatThePersonLeftOpen(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *studio) {
		cover := s.PNG()
		site := backendtest.Website(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			switch r.URL.Path {
			case "/post":
				_, _ = io.WriteString(w, `<html><title>醒狮开箱</title><meta property="og:image" content="cover.png">`)
			case "/guarded":
				_, _ = io.WriteString(w, `<html><title>防盗链</title><meta property="og:image" content="denied.png">`)
			case "/cover.png":
				_, _ = w.Write(cover)
			default:
				http.Error(w, "请登录", http.StatusForbidden)
			}
		}))
		s.Work(func(queue *storage.Queue) { inspiration.Serve(queue, s.Runner, s.Files) })
		tried := func(i inspiration.Inspiration) bool { return i.LinkState != inspiration.LinkReading }
		for _, tc := range []struct {
			in       entry
			title    string
			state    inspiration.LinkState
			pictures int
		}{
			{entry{Title: "我起的", URL: site + "/post", Assets: []string{s.Picture(s.Member).ID}}, "我起的", inspiration.LinkRead, 1},
			{entry{URL: site + "/post"}, "醒狮开箱", inspiration.LinkRead, 1},
			{entry{Title: "直链", URL: site + "/cover.png"}, "直链", inspiration.LinkRead, 1},
			{entry{URL: site + "/guarded"}, "防盗链", inspiration.LinkRead, 0},
			{entry{Note: "好看的灯笼 " + site + "/login 复制打开"}, "好看的灯笼", inspiration.LinkUnreadable, 0},
		} {
			got := await(t, s, capture(s, tc.in).ID, tried)
			if got.Title != tc.title || got.Note != tc.in.Note || got.LinkState != tc.state ||
				len(got.Pictures()) != tc.pictures || got.NeedsScreenshot() != (tc.pictures == 0) {
				t.Errorf("%+v became %+v", tc.in, got)
			}
		}
		if got := found(s, search{Query: "开箱"}); got != "I-2 I-1" {
			t.Errorf("the link's title finds %q", got)
		}

		mended := inspiration.UpdateInput{Input: inspiration.Input{Inspiration: "I-5"}, URL: new(site + "/post")}
		backendtest.Do(s, s.Member, inspiration.Update, mended)
		file, err := s.Files.Open(t.Context(), s.Buyer, await(t, s, "I-5", tried).Assets[0].ID, asset.Thumbnail)
		if err != nil {
			t.Fatalf("a colleague opening the cover of the mended link: %v", err)
		}
		_ = file.Close()
	})
}

func TestPicturesGetDescribedApartFromThePersonsWords(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *studio) {
		s.Work(func(queue *storage.Queue) {
			storage.Handle(queue, func(ctx context.Context, job inspiration.Captured, _ storage.Attempt) error {
				return s.Runner.Maintain(ctx, func(c *action.Call) error {
					return inspiration.Describe(c, job.Code, "一只红色\x00的狮子", []string{"#喜庆", "喜庆", ""})
				})
			})
		})
		wordsOnly := capture(s, entry{Title: "甲"}).ID
		atOnce := capture(s, entry{Note: "乙", Tags: []string{"国潮"}, Assets: []string{s.Picture(s.Member).ID}}).ID
		later := capture(s, entry{Title: "丙"}).ID
		backendtest.Do(s, s.Member, asset.AttachReferences, asset.ReferenceInput{To: later, Assets: []string{s.Picture(s.Member).ID}})

		described := func(i inspiration.Inspiration) bool { return i.Description == "一只红色的狮子" }
		await(t, s, later, described)
		got := await(t, s, atOnce, described)
		if got.Note != "乙" || !slices.Equal(got.Tags, []string{"国潮"}) || !slices.Equal(got.MachineTags, []string{"喜庆"}) {
			t.Errorf("described as %+v", got)
		}
		if got := found(s, search{Query: "红色 喜庆"}); got != later+" "+atOnce {
			t.Errorf("search finds %q, and must leave out only %s", got, wordsOnly)
		}
	})
}
