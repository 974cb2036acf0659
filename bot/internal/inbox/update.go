package inbox

import (
	"context"
	"time"

	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// updateSpan is a day short of the 14 for which Feishu replaces a card. It delivers presses for 30.
const updateSpan = 13 * 24 * time.Hour

// isFrozen reports that Feishu would not show a new revision of the card.
func (in *Inbox) isFrozen(c Card) bool {
	return c.Status == statusSent && in.now().Sub(c.SentAt.Time) > updateSpan
}

// update shows a card as it is now. One that stays as it was still refuses a stale press.
func (in *Inbox) update(ctx context.Context, c Card) error {
	whole := c.render(in.imageKeys(ctx, c.View))
	err := in.feishu.UpdateCard(ctx, c.MessageID, whole)
	if feishu.FaultOf(err) == feishu.ContentRefused {
		return in.feishu.UpdateCard(ctx, c.MessageID, masked(whole))
	}
	return err
}

// illustrateJob brings a card up to date with what there was no time for while its press was being answered.
type illustrateJob struct {
	Card string `json:"card"`
	// Result says that the card now reports a request. If it cannot be updated, it is sent anew.
	Result bool `json:"result,omitempty"`
}

func (illustrateJob) Kind() string { return "illustrate_card" }

func (in *Inbox) illustrate(ctx context.Context, job illustrateJob, attempt storage.Attempt) error {
	before, err := in.card(ctx, job.Card)
	switch {
	case err != nil:
	case before.Status == statusQueued: // Feishu has no such card yet, and may be getting the old one.
		return storage.Later(time.Second)
	case before.Status == statusSent:
		err = in.uploadPictures(ctx, before.View)
	case job.Result: // An update still follows, since Feishu may keep an earlier attempt in place of this one.
		err = in.send(ctx, before)
	default:
		return nil
	}
	if err != nil {
		return in.unlessFinal(ctx, err)
	}
	now, err := in.card(ctx, job.Card) // It may have been pressed again during the uploads.
	if err != nil {
		return err
	}
	err = in.update(ctx, now)
	if err == nil || !job.Result || feishu.IsTransient(err) && attempt.Number <= faultRetries {
		return in.unlessFinal(ctx, err)
	}
	in.log.WarnContext(ctx, "cannot update a card, so its result goes as a new one", "error", err)
	return in.store.Write(ctx, func(tx *storage.Tx) error { return resendLater(ctx, tx, job.Card) })
}
