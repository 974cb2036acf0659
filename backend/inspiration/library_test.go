package inspiration_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/inspiration"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
)

type (
	studio = backendtest.Studio
	entry  = inspiration.CreateInput
	search = inspiration.SearchInput
)

func capture(s *studio, in entry) inspiration.Inspiration {
	return backendtest.Do(s, s.Member, inspiration.Create, in)
}

func get(s *studio, code string) inspiration.Inspiration {
	return backendtest.Do(s, s.Member, inspiration.Get, inspiration.Input{Inspiration: code})
}

func found(s *studio, in search) string {
	var codes []string
	for _, item := range backendtest.Do(s, s.Member, inspiration.Search, in).Items {
		codes = append(codes, item.ID)
	}
	return strings.Join(codes, " ")
}

func wantRefusal(t *testing.T, err error, code action.ErrorCode) {
	t.Helper()
	if err == nil || action.Explain(err).Code != code {
		t.Errorf("got %v, want %s", err, code)
	}
}

func TestCaptureAsksForNothingMore(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *studio) {
		picture := []string{s.Picture(s.Member).ID}
		for _, tc := range []struct {
			in         entry
			title, url string
		}{
			{entry{Assets: picture}, "1月4日的灵感", ""},
			{entry{Note: "醒狮配色\n红配金"}, "醒狮配色", ""},
			{entry{Note: "醒狮太可爱了 http://xhs.example/a/Bc9，复制本条信息打开"}, "醒狮太可爱了", "http://xhs.example/a/Bc9"},
			{entry{Note: "https://a.example/x?y=1."}, "来自 a.example 的灵感", "https://a.example/x?y=1"},
			{entry{Title: "灯笼", Note: "https://a.example/", URL: "https://b.example/"}, "灯笼", "https://b.example/"},
		} {
			if got := capture(s, tc.in); got.Title != tc.title || got.URL != tc.url || got.Note != tc.in.Note {
				t.Errorf("%+v became %q, %q, %q", tc.in, got.Title, got.URL, got.Note)
			}
		}
		if again := capture(s, entry{Assets: picture}); !slices.Equal(again.SameAs, []string{"I-1"}) {
			t.Errorf("the same picture again is the same as %v", again.SameAs)
		}
		for _, bad := range []entry{{}, {Tags: []string{"国潮"}}, {URL: "javascript:alert(1)"}} {
			_, err := backendtest.Try(s, s.Member, inspiration.Create, bad)
			wantRefusal(t, err, action.CodeInvalid)
		}
	})
}

func TestSearchAndFilters(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *studio) {
		capture(s, entry{Title: "醒狮盲盒", Note: "ＰＶＣ 100%", Tags: []string{"#国潮", "国潮", "IP"}})
		capture(s, entry{Title: "石狮", Tags: []string{"国潮风", "ip"}})
		backendtest.Do(s, s.Designer, inspiration.Create, entry{Title: `灯笼 a_b\`, Tags: []string{"国潮"}})
		backendtest.Do(s, s.Designer, inspiration.ReviewMany, inspiration.ReviewManyInput{Inspirations: []string{"I-1"}, Verdict: "kept"})
		for in, want := range map[search]string{
			{}: "I-3 I-2 I-1", {Query: "狮"}: "I-2 I-1", {Query: "盒　pvc"}: "I-1", {Query: "狮 灯"}: "",
			{Query: "%"}: "I-1", {Query: "_"}: "I-3", {Query: `\`}: "I-3", {Query: "i-2"}: "I-2",
			{Tag: "国潮"}: "I-3 I-1", {Tag: "IP"}: "I-1", {Mine: true}: "I-2 I-1", {Verdict: "undecided", Query: "狮"}: "I-2",
			{Limit: 1, Offset: 1}: "I-2", {Offset: 9}: "",
		} {
			if got := found(s, in); got != want {
				t.Errorf("%+v found %q, want %q", in, got, want)
			}
		}
		page := backendtest.Do(s, s.Member, inspiration.Search, search{Verdict: "undecided", Limit: 1})
		if page.Total != 2 || page.ByVerdict[inspiration.Kept] != 1 || page.Items[0].Reviewable {
			t.Errorf("counts: %+v", page)
		}
		if tags := backendtest.Do(s, s.Member, inspiration.ListTags, struct{}{}).Items; len(tags) != 4 || tags[0].Uses != 2 {
			t.Errorf("tags: %v", tags)
		}
	})
}

func TestBulkVerdictIsAllOrNothing(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *studio) {
		a, b := capture(s, entry{Title: "甲"}).ID, capture(s, entry{Title: "乙"}).ID
		drop := func(actor action.Actor, codes ...string) error {
			_, err := backendtest.Try(s, actor, inspiration.ReviewMany, inspiration.ReviewManyInput{Inspirations: codes, Verdict: "dropped"})
			return err
		}
		wantRefusal(t, drop(s.Member, a), action.CodeForbidden)
		wantRefusal(t, drop(s.Designer, a, "I-99"), action.CodeNotFound)
		if got := found(s, search{Verdict: "dropped"}); got != "" {
			t.Errorf("refused verdicts dropped %s", got)
		}
		if err := drop(s.Designer, b, a, b); err != nil || found(s, search{Verdict: "dropped"}) != b+" "+a {
			t.Errorf("dropping both: %v", err)
		}
	})
}

func TestEditsAndVerdictsGoStaleOnlyOnTheirOwnPart(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *studio) {
		in := inspiration.Input{Inspiration: capture(s, entry{Title: "醒狮", Note: "红配金"}).ID}
		view, err := inspiration.Get.Run(t.Context(), s.Runner, action.Request{Actor: s.Member}, in)
		if err != nil {
			t.Fatal(err)
		}
		edit := func(actor action.Actor, title string) error {
			req := action.Request{Actor: actor, Seen: view.Version}
			_, err := inspiration.Update.Run(t.Context(), s.Runner, req, inspiration.UpdateInput{Input: in, Title: title, Note: new("")})
			return err
		}
		wantRefusal(t, edit(s.Buyer, "别人改的"), action.CodeForbidden)
		backendtest.Do(s, s.Designer, inspiration.Review, inspiration.ReviewInput{Input: in, Verdict: "kept", Remark: "头身比好"})
		if err := edit(s.Member, "舞狮"); err != nil {
			t.Fatal(err)
		}
		wantRefusal(t, edit(s.Designer, "石狮"), action.CodeConflict)
		if found(s, search{Query: "舞狮 头身比"}) == "" || found(s, search{Query: "红配金"}) != "" {
			t.Error("search does not follow the edits")
		}
	})
}

func TestTrashKeepsEverything(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *studio) {
		in := inspiration.Input{Inspiration: capture(s, entry{Assets: []string{s.Picture(s.Member).ID}}).ID}
		backendtest.Do(s, s.Member, inspiration.Delete, in)
		if found(s, search{}) != "" || found(s, search{Deleted: true}) != in.Inspiration {
			t.Error("it is not in the trash alone")
		}
		_, err := backendtest.Try(s, s.Designer, project.Create, project.CreateInput{Inspirations: []string{in.Inspiration}})
		wantRefusal(t, err, action.CodeRefused)
		if back := backendtest.Do(s, s.Member, inspiration.Restore, in); back.Deleted || len(back.Assets) != 1 {
			t.Errorf("restored as %+v", back)
		}
	})
}

func TestProjectFromASelection(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *studio) {
		a := capture(s, entry{Title: "甲", URL: "https://a.example/", Assets: []string{s.Picture(s.Member).ID}}).ID
		b := capture(s, entry{Title: "乙", Note: "红配金", Assets: []string{s.Picture(s.Member).ID}}).ID
		project := backendtest.Do(s, s.Owner, project.Create, project.CreateInput{Inspirations: []string{b, a, b}, Private: true})
		status := s.Status(project.ID)
		if status.Title != "乙" || status.Description != "红配金" || len(status.References) != 2 || len(status.Links) != 1 {
			t.Errorf("the project is %+v", status)
		}
		forOwner := backendtest.Do(s, s.Owner, inspiration.Get, inspiration.Input{Inspiration: a})
		if len(forOwner.Projects) != 1 || len(get(s, a).Projects) != 0 {
			t.Error("the private project must show to its owner alone")
		}
	})
}
