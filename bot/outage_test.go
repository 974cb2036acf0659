package bot_test

import (
	"errors"
	"net/http"
	"testing"
	"time"

	"github.com/riverqueue/river"

	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/team"
	"github.com/lingxi-zaowu/lingxi/bot/emulator"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// cutOff fails every call to Feishu. Events still arrive, as those do that were sent just before an outage.
func (s *studio) cutOff() (reconnect func()) {
	s.intercept.Store(new(func(w http.ResponseWriter, _ *http.Request) bool {
		w.WriteHeader(http.StatusServiceUnavailable)
		return true
	}))
	return func() { s.intercept.Store(nil) }
}

func TestAConversationCarriesOnAfterAnHourWithoutFeishu(t *testing.T) {
	t.Parallel()
	for name, send := range map[string]func(chat) emulator.Message{
		"at the reply":    func(c chat) emulator.Message { return c.Say("记个灵感：会点头的熊猫") },
		"at the download": func(c chat) emulator.Message { return c.Post("放进灵感库", c.s.PNG()) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newStudio(t, options{})
			owner := s.direct(s.Owner)
			owner.say("帮助")
			reconnect := s.cutOff()
			first, second := send(owner), owner.Say("用这个灵感立项，叫熊猫摆件")
			check(t, s.feishu.Delivered(s.ctx))

			s.stop() // The test runs the job in the queue's place, and adds up the waits that it asks for.
			for waited := time.Duration(0); waited <= time.Hour; {
				err := s.bot.Converse(s.ctx, s.Store, "ou_owner")
				later, retries := errors.AsType[*river.JobSnoozeError](err)
				if !retries {
					t.Fatalf("gave up after %s: %v", waited, err)
				}
				waited += later.Duration
			}
			reconnect()
			s.restart()
			owner.replyTo(first, "I-1")
			owner.replyTo(second, "P-1 熊猫摆件")
			equal(t, "inspirations", s.inspirations().Total, 1)
			equal(t, "replies", len(owner.fromBot()), 3)
		})
	}
}

func TestANoticeArrivesAfterAnHourWithoutFeishu(t *testing.T) {
	t.Parallel()
	s := newStudio(t, options{notices: true})
	approver := s.direct(s.Approver)
	reconnect := s.cutOff()
	s.ProjectAt("醒狮", flow.Approval)

	waits := map[int64]time.Duration{} // Several jobs may be failing, each on its own schedule.
	for waited := time.Duration(0); waited <= time.Hour; {
		var job storage.FailedJob
		s.eventually("the delivery waits for a retry", func() bool {
			check(t, s.Store.Read(s.ctx, func(tx *storage.Tx) error {
				failed, err := tx.FailedJobs(s.ctx, 1)
				if len(failed) > 0 {
					job = failed[0]
				}
				return err
			}))
			return !job.RetryAt.IsZero()
		})
		waits[job.ID] += job.RetryAt.Sub(job.FailedAt)
		if waited = waits[job.ID]; waited > time.Hour+30*time.Minute {
			t.Fatalf("the next attempt comes only after %s", waited)
		} else if waited > time.Hour {
			reconnect()
		}
		backendtest.Do(s.Studio, s.Admin, team.RetryJob, team.JobInput{Job: job.ID})
	}
	s.eventually("the approver's own delivery has had its turn", func() bool {
		for _, job := range backendtest.Do(s.Studio, s.Admin, team.ListFailedJobs, struct{}{}).Items {
			_, _ = backendtest.Try(s.Studio, s.Admin, team.RetryJob, team.JobInput{Job: job.ID}) // It may have begun meanwhile.
		}
		return len(approver.fromBot()) > 0
	})
	approver.told("等你审批", "醒狮")
	equal(t, "cards", len(approver.fromBot()), 1)
}
