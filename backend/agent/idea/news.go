package idea

import (
	"context"
	"fmt"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/internal/text"
	"github.com/lingxi-zaowu/lingxi/backend/link"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// LongestSilence is how long an agent may hold an idea without a word before its owner is told.
// The orchestrator reports every ten minutes, so one that is alive misses it only after five lost reports in a row.
const LongestSilence = time.Hour

// quotedLength is how much of an agent's words a notice carries. The page has all of them.
const quotedLength = 1500

func (e *entry) news(kind notice.Kind, what string) notice.Notice {
	return notice.Notice{Kind: kind, Subject: e.Code(), Page: link.Idea, Text: e.Label() + "：" + text.Clip(e.Agent, 40) + " " + what}
}

// tell sends the owner what the agent did, and the words that came with it.
func (e *entry) tell(c *action.Call, kind notice.Kind, did, words string) error {
	quoted := fmt.Sprintf("%.*s", quotedLength, words)
	if len(quoted) < len(words) {
		words = quoted + "…（全文见页面）"
	}
	if words == "" {
		return e.news(kind, did+"。").Tell(c, e.OwnerID)
	}
	return e.news(kind, did+"：\n"+words).Tell(c, e.OwnerID)
}

// silent leaves out an idea that waits for its owner, where the agent owes nothing.
func (e *entry) silent(now time.Time) bool {
	status := e.status()
	return (status == Claimed || status == Executing || status == WaitingAgent) && now.Sub(e.MovedAt.Time) >= LongestSilence
}

type silenceJob struct{}

func (silenceJob) Kind() string { return "report_silent_ideas" }

// Serve makes the queue call [ReportSilence] every few minutes.
func Serve(queue *storage.Queue, runner *action.Runner) {
	storage.Handle(queue, func(ctx context.Context, _ silenceJob, _ storage.Attempt) error { return ReportSilence(ctx, runner) })
	queue.Every(5*time.Minute, silenceJob{})
}

// ReportSilence sends a [notice.IdeaSilent] for each claim that has been silent for [LongestSilence], once for each silence.
// It releases nothing: the agent may still be at work, and only the owner knows whether doing it twice would harm.
func ReportSilence(ctx context.Context, runner *action.Runner) error {
	return runner.Maintain(ctx, func(c *action.Call) error {
		rows, err := c.DB.IdeasSilentSince(c, storage.At(c.Now.Add(-LongestSilence)))
		if err != nil {
			return err
		}
		for _, row := range rows {
			e := &entry{Idea: row}
			news := e.news(notice.IdeaSilent, "从 "+c.Local(e.MovedAt).Format("1月2日 15:04")+" 起就没有动静了。可以再等等，或收回后让 Agent 重新领取。")
			news.Once = fmt.Sprint("silent ", e.Code(), " ", e.MovedAt.UnixMilli())
			if err := news.Tell(c, e.OwnerID); err != nil {
				return err
			}
		}
		return nil
	})
}
