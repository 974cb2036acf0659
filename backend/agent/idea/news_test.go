package idea_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/lingxi-zaowu/lingxi/backend"
	"github.com/lingxi-zaowu/lingxi/backend/agent/idea"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

// told returns what the owner has been told, oldest first. Nobody else may have been told anything.
func told(t *testing.T, s *backendtest.Studio) (news []string) {
	t.Helper()
	for _, record := range slices.Backward(backendtest.Do(s, s.Admin, notice.List, notice.ListInput{}).Items) {
		if record.Recipient != s.Owner.Name || record.Page != link.Idea || !strings.HasPrefix(record.Text, record.Subject+" ") {
			t.Errorf("a notice is %+v", record)
		}
		news = append(news, string(record.Kind)+" "+record.Text)
	}
	return news
}

func TestTheOwnerHearsOfQuestionsAndEndingsFromTheirOwnAgent(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	agent := agentOf(t, s, s.Owner)
	next := func() idea.AgentInput { return begin(s, agent, pending(s, s.Owner, false)) }
	backendtest.Do(s, agent, idea.Feedback, idea.FeedbackInput{AgentInput: next(), Content: "过半"})
	backendtest.Do(s, agent, idea.Ask, idea.AskInput{AgentInput: next(), Question: "预算 100%？\n含运费吗？"})
	backendtest.Do(s, agent, idea.Complete, idea.CompleteInput{AgentInput: next()})
	backendtest.Do(s, agent, idea.Complete, idea.CompleteInput{AgentInput: next(), Summary: strings.Repeat("长", 20_000)})
	backendtest.Do(s, agent, idea.Fail, idea.FailInput{AgentInput: next(), Reason: "查不到"})
	if diff := cmp.Diff([]string{
		"idea_question R-2 调研材质：调研员 想问你：\n预算 100%？\n含运费吗？",
		"idea_result R-3 调研材质：调研员 完成了。",
		"idea_result R-4 调研材质：调研员 完成了：\n" + strings.Repeat("长", 1500) + "…（全文见页面）",
		"idea_result R-5 调研材质：调研员 没能完成：\n查不到",
	}, told(t, s)); diff != "" {
		t.Error(diff)
	}
}

func TestEachSilenceIsReportedOnce(t *testing.T) {
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		agent, in := agentOf(t, s, s.Owner), pending(s, s.Owner, false)
		reports := 0
		after := func(wait time.Duration, more int, silent bool) {
			t.Helper()
			s.Skip(wait)
			if err := idea.ReportSilence(t.Context(), s.Runner); err != nil {
				t.Fatal(err)
			}
			reports += more
			got := slices.DeleteFunc(told(t, s), func(news string) bool { return !strings.HasPrefix(news, "idea_silent") })
			if now := backendtest.Do(s, s.Owner, idea.Get, in); len(got) != reports || now.SilentSince.IsZero() == silent {
				t.Fatalf("at %s, silent since %v, the reports are %q", now.Status, now.SilentSince, got)
			}
		}
		const half = idea.LongestSilence / 2
		after(4*half, 0, false) // Nobody has claimed it.
		claim := idea.AgentInput{Input: in}
		backendtest.Do(s, agent, idea.Claim, claim)
		after(2*half, 1, true)
		after(2*half, 0, true)

		backendtest.Do(s, agent, idea.Start, claim)
		for range 3 {
			after(half, 0, false)
			backendtest.Do(s, agent, idea.Feedback, idea.FeedbackInput{AgentInput: claim, Content: "还在执行中。"})
		}
		after(half, 0, false)
		backendtest.Do(s, s.Owner, idea.Reply, idea.TextInput{Input: in, Content: "还在吗"}) // That is no sign of the agent's life.
		after(half, 1, true)

		backendtest.Do(s, agent, idea.Ask, idea.AskInput{AgentInput: claim, Question: "预算？"})
		after(48*half, 0, false)
		backendtest.Do(s, s.Owner, idea.Reply, idea.TextInput{Input: in, Content: "十元"})
		after(half, 0, false)
		after(half, 1, true)
		backendtest.Do(s, s.Owner, idea.Release, in)
		after(4*half, 0, false)
	})
}

func TestTheQueueDeliversTheReportOfASilence(t *testing.T) {
	s := backendtest.New(t, backend.Config{})
	begin(s, agentOf(t, s, s.Owner), pending(s, s.Owner, false))
	s.Skip(idea.LongestSilence)
	delivered := make(chan notice.Delivery, 1)
	s.Work(func(queue *storage.Queue) {
		s.Serve(queue, func(_ context.Context, d notice.Delivery) error {
			delivered <- d
			return nil
		})
	})
	select {
	case d := <-delivered:
		if d.OpenID != "ou_owner" || d.Notices[0].Kind != notice.IdeaSilent || !strings.Contains(d.Notices[0].Text, "1月4日 10:0") {
			t.Errorf("the delivery is %+v", d)
		}
	case <-time.After(storagetest.Patience):
		t.Error("nothing was delivered")
	}
}
