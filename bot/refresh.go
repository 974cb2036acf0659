package bot

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/backend/plan"
	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// refreshJob closes the notices about a project, an idea or a plan that call for a step which someone has since taken.
type refreshJob struct {
	Subject string `json:"subject"`
}

func (refreshJob) Kind() string { return "refresh_cards" }

func hasSteps(subject string) bool { return is(action.KindProject, subject) || isWork(subject) }

func refreshLater(ctx context.Context, tx *storage.Tx, subject string) error {
	if !hasSteps(subject) {
		return nil
	}
	return tx.Enqueue(ctx, refreshJob{Subject: subject})
}

func (b *Bot) refresh(ctx context.Context, job refreshJob, _ storage.Attempt) error {
	rows, err := query(ctx, b, func(q *db.Queries) ([]db.Card, error) { return q.AwaitingCards(ctx, job.Subject) })
	if err != nil {
		return err
	}
	for _, row := range rows {
		c, err := readCard(row, nil)
		if err != nil {
			return err
		}
		if err := unlessRefusal(b.closeIfDone(ctx, c)); err != nil {
			return err
		}
	}
	return nil
}

// sweepJob finds the steps that were taken on a page or by an agent, and caused no notice. It calls Feishu only for those.
type sweepJob struct{}

func (sweepJob) Kind() string { return "sweep_cards" }

const sweepInterval = 2 * time.Minute

func (b *Bot) sweep(ctx context.Context, _ sweepJob, attempt storage.Attempt) error {
	subjects, err := query(ctx, b, func(q *db.Queries) ([]string, error) { return q.AwaitedSubjects(ctx) })
	for _, subject := range subjects {
		if err := b.refresh(ctx, refreshJob{Subject: subject}, attempt); err != nil { // The next sweep tries again.
			b.log.WarnContext(ctx, "cannot refresh cards", "subject", subject, "error", err)
		}
	}
	return err
}

func (b *Bot) closeIfDone(ctx context.Context, c sentCard) error {
	t := b.newTurn(ctx, conversation{OpenID: c.OpenID}, c.CardKey)
	var err error
	if t.speaker, err = b.backend.People.ByFeishu(ctx, c.OpenID); err != nil {
		return err
	}
	next, latest, err := t.standing(c)
	if err != nil || slices.ContainsFunc(next, c.callsFor) {
		return err
	}
	c.view = c.view.closed("不用再处理了。" + latest)
	if err := b.update(ctx, c); err != nil {
		return err
	}
	return b.write(ctx, func(q *db.Queries) error {
		_, err := c.revise(ctx, q)
		return err
	})
}

// standing returns the speaker's next steps on what a card is about, and a line on where that stands.
func (t *turn) standing(c sentCard) (next []action.Step, latest string, err error) {
	code := c.Subject
	switch {
	case c.Awaits == action.Confirm.Name:
		in := action.ConfirmationInput{Confirmation: c.view.No.text("confirmation")}
		found, err := action.CheckConfirmation.Run(t, t.runner, t.asSpeaker(), in)
		if found.Result.State == action.Pending {
			next = []action.Step{{Action: c.Awaits}}
		}
		return next, cmp.Or(found.Result.Outcome, "这次请求没有执行。"), err
	case is(action.KindIdea, code):
		found, err := t.idea(code)
		return found.Next, found.Summary, err
	case is(action.KindPlan, code):
		found, err := plan.Get.Run(t, t.runner, t.asSpeaker(), plan.Input{Plan: code})
		return found.Next, found.Summary, err
	}
	p, err := t.project(t.speaker, code)
	return p.Next, p.latest(), err
}

// callsFor reports the step that the card awaits. The steps of a plan all share their actions.
func (c sentCard) callsFor(step action.Step) bool {
	return step.Action == c.Awaits && !slices.ContainsFunc(c.view.Buttons, func(b button) bool {
		return b.Request != nil && b.Request.Input["step"] != step.Input["step"]
	})
}

// update fails only if a retry could help. A card that stays as it was still refuses a stale press.
func (b *Bot) update(ctx context.Context, c sentCard) error {
	err := b.feishu.UpdateCard(ctx, c.MessageID, c.render(b.imageKeys(ctx, c.view)))
	if err == nil || passing(err) {
		return err
	}
	b.log.InfoContext(ctx, "cannot update a card", "error", err)
	return nil
}
