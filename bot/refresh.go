package bot

import (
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
	Project string `json:"project"`
}

func (refreshJob) Kind() string { return "refresh_cards" }

func hasSteps(subject string) bool { return is(action.KindProject, subject) || isWork(subject) }

func refreshLater(ctx context.Context, tx *storage.Tx, subject string) error {
	if !hasSteps(subject) {
		return nil
	}
	return tx.Enqueue(ctx, refreshJob{Project: subject})
}

func (b *Bot) refresh(ctx context.Context, job refreshJob, _ storage.Attempt) error {
	rows, err := query(ctx, b, func(q *db.Queries) ([]db.Card, error) { return q.AwaitingCards(ctx, job.Project) })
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

func (b *Bot) closeIfDone(ctx context.Context, c sentCard) error {
	t := b.newTurn(ctx, conversation{OpenID: c.OpenID}, c.CardKey)
	var err error
	if t.speaker, err = b.backend.People.ByFeishu(ctx, c.OpenID); err != nil {
		return err
	}
	next, latest, err := t.standing(c.Subject)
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

// standing returns the speaker's next steps on a subject, and a line on where it stands.
func (t *turn) standing(code string) (next []action.Step, latest string, err error) {
	switch {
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

// illustrateJob brings a card up to date with what there was no time for while its press was being answered.
type illustrateJob struct {
	Card string `json:"card"`
}

func (illustrateJob) Kind() string { return "illustrate_card" }

func (b *Bot) illustrate(ctx context.Context, job illustrateJob, _ storage.Attempt) error {
	before, err := b.card(ctx, job.Card)
	if err != nil {
		return err
	} else if before.Status == statusQueued { // Feishu has no such card yet, and may be getting the old one.
		return storage.Later(time.Second)
	}
	if err := b.uploadPictures(ctx, before.view); err != nil {
		return err
	}
	now, err := b.card(ctx, job.Card) // It may have been pressed again during the uploads.
	if err != nil {
		return err
	}
	return b.update(ctx, now)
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
