package notice_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/backendtest"
	"github.com/lingxi-zaowu/lingxi/backend/notice"
	"github.com/lingxi-zaowu/lingxi/backend/product"
	"github.com/lingxi-zaowu/lingxi/backend/product/flow"
	"github.com/lingxi-zaowu/lingxi/backend/product/project"
	"github.com/lingxi-zaowu/lingxi/storage"
	"github.com/lingxi-zaowu/lingxi/storage/storagetest"
)

// postOffice delivers a studio's notices to the test, which says how each attempt ends.
type postOffice struct {
	*backendtest.Studio

	t        *testing.T
	attempts chan notice.Delivery
	outcomes chan error
}

func each(t *testing.T, test func(*testing.T, postOffice)) {
	t.Helper()
	t.Parallel()
	backendtest.Each(t, func(t *testing.T, s *backendtest.Studio) {
		test(t, postOffice{s, t, make(chan notice.Delivery), make(chan error)})
	})
}

func (o postOffice) open() {
	o.Work(func(queue *storage.Queue) {
		notice.Serve(queue, o.Runner, func(_ context.Context, d notice.Delivery) error {
			select {
			case o.attempts <- d:
				return <-o.outcomes
			case <-o.t.Context().Done():
				return nil
			}
		})
	})
	o.t.Cleanup(func() { close(o.outcomes) })
}

func (o postOffice) tell(to action.Actor, n notice.Notice) {
	o.t.Helper()
	if err := o.Runner.Maintain(o.t.Context(), func(c *action.Call) error { return n.Tell(c, to.UserID) }); err != nil {
		o.t.Fatal(err)
	}
}

// begin waits for the next attempt, which must hold just these texts.
func (o postOffice) begin(texts ...string) (d notice.Delivery) {
	o.t.Helper()
	select {
	case d = <-o.attempts:
	case <-time.After(storagetest.Patience):
		o.t.Fatalf("%q was never delivered", texts)
	}
	if !slices.EqualFunc(d.Notices, texts, func(n notice.Notice, text string) bool { return n.Text == text }) {
		o.t.Fatalf("delivered %v, want %q", d.Notices, texts)
	}
	return d
}

func (o postOffice) expect(outcome error, texts ...string) notice.Delivery {
	o.t.Helper()
	d := o.begin(texts...)
	o.outcomes <- outcome
	return d
}

func (o postOffice) await(status notice.Status, count int) (records []notice.Record) {
	o.t.Helper()
	storagetest.Await(o.t, fmt.Sprint(count, " notices were ", status), func() bool {
		records = backendtest.Do(o.Studio, o.Admin, notice.List, notice.ListInput{Status: status}).Items
		return len(records) == count
	})
	return records
}

func urgent(text string) notice.Notice {
	return notice.Notice{Kind: notice.ApprovalWaiting, Text: text}
}

func TestARetryIsTheSameMessageUnderTheSameKey(t *testing.T) {
	each(t, func(t *testing.T, o postOffice) {
		o.open()
		o.tell(o.Owner, urgent("一"))
		first := o.begin("一")
		o.tell(o.Owner, urgent("二"))
		o.outcomes <- errors.New("the answer was lost")
		again, next := o.expect(nil, "一"), o.expect(nil, "二")
		if again.Key != first.Key || next.Key == first.Key || first.OpenID != "ou_owner" {
			t.Errorf("delivered %+v, then %+v and %+v", first, again, next)
		}
		o.await(notice.Sent, 2)
	})
}

func TestABurstIsOneMessageAndIsSentByOneJob(t *testing.T) {
	each(t, func(_ *testing.T, o postOffice) {
		for _, text := range []string{"一", "二", "三"} {
			o.tell(o.Owner, notice.Notice{Kind: notice.Feedback, Text: text})
		}
		o.Skip(time.Minute)
		o.open()
		o.begin("一", "二", "三")
		// The burst's other jobs came before this one's, and would be the next attempt if they sent it too.
		o.tell(o.Buyer, urgent("四"))
		o.begin("四")
		o.outcomes <- nil
		o.outcomes <- nil
		o.await(notice.Sent, 4)
	})
}

func TestTheStartOfABurstWaitsForTheRestButNotBehindUrgentNews(t *testing.T) {
	each(t, func(_ *testing.T, o postOffice) {
		o.open()
		o.Skip(time.Hour) // The burst lies in the future, so it lingers however slow the machine is.
		o.tell(o.Owner, notice.Notice{Kind: notice.Feedback, Text: "一"})
		o.Skip(-time.Hour)
		o.tell(o.Buyer, urgent("别人的"))
		o.expect(nil, "别人的")
		o.tell(o.Owner, urgent("二"))
		o.expect(nil, "一", "二")
	})
}

func TestQuietHoursHoldAllButWhatIsAwaited(t *testing.T) {
	each(t, func(_ *testing.T, o postOffice) {
		o.open()
		o.Skip(12 * time.Hour)
		o.tell(o.Owner, urgent("夜里的审批"))
		for _, kind := range []notice.Kind{notice.ImagesReady, notice.Confirm} {
			o.tell(o.Owner, notice.Notice{Kind: kind, Text: string(kind)})
			o.expect(nil, string(kind))
		}
		o.await(notice.Pending, 1)
		o.Skip(11 * time.Hour)
		o.tell(o.Owner, urgent("早上的"))
		o.expect(nil, "夜里的审批", "早上的")
	})
}

func TestWhatCannotBeDeliveredIsListedWithItsReason(t *testing.T) {
	each(t, func(t *testing.T, o postOffice) {
		o.open()
		o.tell(o.Hire("没有飞书的成员", ""), urgent("一"))
		o.tell(o.Owner, urgent("二"))
		o.expect(fmt.Errorf("blocked the bot: %w", notice.ErrUndeliverable), "二")
		failed := o.await(notice.Failed, 2)
		if failed[0].Recipient != "负责人" || !strings.Contains(failed[0].Failure, "blocked") || !strings.Contains(failed[1].Failure, "没有绑定飞书") {
			t.Errorf("failed: %+v", failed)
		}
	})
}

func TestNobodyHearsOfWhatTheyMayNotSee(t *testing.T) {
	each(t, func(t *testing.T, o postOffice) {
		in := product.Input{Project: o.ProjectAt("联名款", flow.Collecting)}
		o.tell(o.Member, notice.Notice{Kind: notice.SampleUpdate, Subject: in.Project, Text: "联名款"})
		backendtest.Do(o.Studio, o.Owner, project.Update, project.UpdateInput{Input: in, Private: new(true)})
		o.tell(o.Buyer, urgent("给已离职的人"))
		if _, err := o.People.Leave(t.Context(), "ou_buyer"); err != nil {
			t.Fatal(err)
		}
		o.open()
		o.await(notice.Skipped, 2)
	})
}

func TestUsageIsCountedByMonth(t *testing.T) {
	each(t, func(t *testing.T, o postOffice) {
		usage := func() notice.Usage { return backendtest.Do(o.Studio, o.Admin, notice.GetUsage, struct{}{}) }
		ctx := t.Context()
		if err := errors.Join(notice.CountCall(ctx, o.Runner), notice.CountCall(ctx, o.Runner), notice.MarkExhausted(ctx, o.Runner)); err != nil {
			t.Fatal(err)
		}
		if got := usage(); got != (notice.Usage{Month: "2027-01", Calls: 2, Quota: 10_000, Exhausted: true}) {
			t.Errorf("January: %+v", got)
		}
		o.Skip(30 * 24 * time.Hour)
		if got := usage(); got != (notice.Usage{Month: "2027-02", Quota: 10_000}) {
			t.Errorf("February: %+v", got)
		}
	})
}
