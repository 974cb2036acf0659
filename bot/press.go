package bot

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/action"
	"github.com/lingxi-zaowu/lingxi/bot/internal/card"
	"github.com/lingxi-zaowu/lingxi/bot/internal/db"
	"github.com/lingxi-zaowu/lingxi/bot/internal/feishu"
	"github.com/lingxi-zaowu/lingxi/storage"
)

// pressWindow is how long Feishu waits for the answer to a press.
const pressWindow = 3 * time.Second

// CardPressed makes a button's request with the presser's rights, and answers with the card that reports it.
// It never waits for the inbox, a model or an upload. A refusal is a toast, and leaves the card alone unless it is stale.
func (e events) CardPressed(ctx context.Context, press feishu.CardPress) (feishu.CardResponse, error) {
	response, err := e.press(ctx, press)
	if isRefusal(err) {
		return feishu.CardResponse{Toast: plainWords(refusal(err).Message), Tone: card.Warning}, nil
	}
	return response, err
}

func (b *Bot) press(ctx context.Context, press feishu.CardPress) (none feishu.CardResponse, err error) {
	pressed, err := b.card(ctx, press.Value[valueCard])
	if absent(err) || err == nil && pressed.GroupID == "" && pressed.OpenID != press.Operator.OpenID {
		return feishu.CardResponse{Toast: "这张卡片已经失效，请直接把要做的事告诉我。", Tone: card.Warning}, nil
	} else if err != nil {
		return none, err
	}
	index, _ := strconv.Atoi(press.Value[valueButton])
	t := b.newTurn(ctx, conversation{pressed.GroupID, press.Operator.OpenID}, fmt.Sprint(pressed.CardKey, " ", pressed.Revision, " ", index))
	t.pressed = true
	if t.speaker, err = b.member(ctx, press.Operator, ""); err != nil {
		return none, err
	}
	buttons := pressed.view.Buttons
	if press.Value[valueRevision] != strconv.FormatInt(pressed.Revision, 10) || index < 0 || index >= len(buttons) {
		return b.showAgain(ctx, pressed, "这一步已经处理过了，不会再执行一次。"), nil
	}
	if buttons[index].Request == nil || buttons[index].Personal && pressed.OpenID != t.OpenID {
		return feishu.CardResponse{Toast: "这个按钮只有发起的人可以点。你需要的话，请直接 @ 我。", Tone: card.Warning}, nil
	}
	if t.memory, err = b.recall(ctx, t.conversation); err != nil {
		return none, err
	}
	reply, err := t.perform(*buttons[index].Request)
	var toast string
	if stale := refusal(err); stale != nil && stale.Code == action.CodeConflict && !t.inGroup() && hasSteps(pressed.Subject) {
		t.about, toast = pressed.Subject, "这次没有生效，卡片已换成最新情况。"
		reply, err = t.refused(stale)
	}
	if err != nil {
		return none, err
	}
	if err := t.replace(pressed, reply); err != nil {
		return none, err
	}
	if t.leavesGroup() {
		toast = toldPrivately
	}
	if pressed, err = b.card(ctx, pressed.CardKey); err != nil {
		return none, err
	}
	return b.showAgain(ctx, pressed, toast), nil
}

// replace makes the reply the pressed card's next revision. When the reply is for the presser's eyes alone, the next
// revision looks like the last, and only tells a later press from this one.
func (t *turn) replace(pressed sentCard, reply view) error {
	illustrated := reply.Thrifty || len(t.imageKeys(t, reply)) == len(reply.Pictures)
	return t.store.Write(t, func(tx *storage.Tx) error {
		if err := t.settle(tx, reply); err != nil {
			return err
		}
		if t.leavesGroup() {
			_, err := pressed.revise(t, db.New(tx))
			return err
		}
		pressed.view, pressed.OpenID, pressed.News, pressed.TouchedAt = reply, t.OpenID, false, storage.At(t.now())
		if revised, err := pressed.revise(t, db.New(tx)); !revised || err != nil {
			return err
		}
		if illustrated {
			return finishLater(t, tx, pressed.CardKey, reply)
		}
		// Feishu undoes an update that comes before the answer to the press.
		return tx.EnqueueAt(t, illustrateJob{Card: pressed.CardKey}, time.Now().Add(pressWindow))
	})
}

func (b *Bot) showAgain(ctx context.Context, c sentCard, toast string) feishu.CardResponse {
	return feishu.CardResponse{Toast: toast, Card: c.render(b.imageKeys(ctx, c.view))}
}
