package chain_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/agent/chain"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
)

func TestATaskIsSeenByItsAskerManagersAndItsProject(t *testing.T) {
	t.Parallel()
	s := backendtest.New(t, backend.Config{})
	open := s.ProjectAt("醒狮", flow.Collecting)
	private := backendtest.Do(s, s.Owner, project.Create, project.CreateInput{Title: "麒麟", Private: true}).ID
	for id, project := range map[string]string{"own": "", "open": open, "private": private} {
		backendtest.Do(s, s.Owner, chain.Create, chain.CreateInput{ID: id, Goal: "查版税", Project: project})
	}
	for _, c := range []struct {
		actor  action.Actor
		sees   string
		listed int
	}{{s.Owner, "own open private", 3}, {s.Manager, "own open private", 3}, {s.Member, "open", 0}, {action.Everyone(), "open", 0}} {
		for _, id := range []string{"own", "open", "private"} {
			_, err := backendtest.Try(s, c.actor, chain.Get, chain.Input{ID: id})
			if sees := strings.Contains(c.sees, id); sees && err != nil || !sees && !action.HasCode(err, action.CodeNotFound) {
				t.Errorf("%s reading %s: %v", c.actor, id, err)
			}
		}
		page, stats := backendtest.Do(s, c.actor, chain.List, chain.ListInput{}), backendtest.Do(s, c.actor, chain.GetStats, chain.Filter{})
		if len(page.Tasks) != c.listed || stats.Total != c.listed {
			t.Errorf("%s lists %d and counts %d, want %d", c.actor, len(page.Tasks), stats.Total, c.listed)
		}
	}
	tied := backendtest.Do(s, s.Member, chain.List, chain.ListInput{Filter: chain.Filter{Project: open}}).Tasks
	if len(tied) != 1 || tied[0].Project != open {
		t.Errorf("the project's tasks are %+v", tied)
	}
	if _, err := backendtest.Try(s, s.Member, chain.GetStats, chain.Filter{Project: private}); err == nil {
		t.Error("a member counted a private project's tasks")
	}
	if !slices.ContainsFunc(s.Contents()["history"], func(line string) bool { return strings.Contains(line, "链上任务「查版税」") }) {
		t.Error("the project's history does not name the task")
	}
	closed := s.ProjectAt("貔貅", flow.Cancelled)
	for project, want := range map[string]action.ErrorCode{private: action.CodeNotFound, closed: action.CodeRefused} {
		_, err := backendtest.Try(s, s.Member, chain.Create, chain.CreateInput{Goal: "查版税", Project: project})
		if !action.HasCode(err, want) {
			t.Errorf("tying to %s gave %v, want %s", project, err, want)
		}
	}
}

func TestOneIDSentManyTimesAtOnceMakesOneTask(t *testing.T) {
	t.Parallel()
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		var senders errgroup.Group
		for range 6 {
			senders.Go(func() error {
				_, err := backendtest.Try(s, s.Member, chain.Create, chain.CreateInput{ID: "order-7", Goal: "查版税"})
				return err
			})
		}
		if err := senders.Wait(); err != nil {
			t.Fatal(err)
		}
		if stats := backendtest.Do(s, s.Member, chain.GetStats, chain.Filter{}); stats.Total != 1 {
			t.Errorf("got %+v", stats)
		}
	})
}
