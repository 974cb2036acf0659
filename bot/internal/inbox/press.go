package inbox

import (
	"cmp"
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
// It never waits for the inbox, a model or an upload. A refusal is a toast, and changes only a stale card.
func (in *Inbox) CardPressed(ctx context.Context, press feishu.CardPress) (feishu.CardResponse, error) {
	response, err := in.press(ctx, press)
	if problem := action.Refusal(err); problem != nil {
		return feishu.CardResponse{Toast: problem.Message, Tone: card.Warning}, action.UnlessRefusal(err)
	}
	return response, err
}

func (in *Inbox) press(ctx context.Context, press feishu.CardPress) (none feishu.CardResponse, err error) {
	pressed, err := in.card(ctx, press.Value[valueCard])
	if isMissing(err) || err == nil && pressed.GroupID == "" && pressed.OpenID != press.Operator.OpenID {
		return feishu.CardResponse{Toast: "这张卡片已经失效，请直接把要做的事告诉我。", Tone: card.Warning}, nil
	} else if err != nil {
		return none, err
	}
	index, _ := strconv.Atoi(press.Value[valueButton])
	key := fmt.Sprint(pressed.CardKey, " ", pressed.Revision, " ", index)
	t := in.newTurn(Conversation{pressed.GroupID, press.Operator.OpenID}, key)
	if t.Speaker, err = in.Member(ctx, press.Operator, ""); err != nil {
		return none, err
	}
	buttons := pressed.View.Buttons
	if press.Value[valueRevision] != strconv.FormatInt(pressed.Revision, 10) || index < 0 || index >= len(buttons) {
		return in.showAgain(ctx, pressed, "这一步已经处理过了，不会再执行一次。"), nil
	}
	if buttons[index].Request == nil || buttons[index].Personal && pressed.OpenID != t.OpenID {
		return feishu.CardResponse{Toast: "这个按钮只有发起的人可以点。你需要的话，请直接 @ 我。", Tone: card.Warning}, nil
	}
	if t.Recent, err = in.recent(ctx, t.Conversation); err != nil {
		return none, err
	}
	reply, err := in.handler.Press(ctx, t, Press{Card: pressed, Button: buttons[index], Form: press.Form})
	if err != nil {
		return none, err
	}
	if err := t.replace(ctx, pressed, reply, press); err != nil {
		return none, err
	}
	if t.leavesGroup(reply) {
		reply.Toast = toldPrivately
	}
	if in.isFrozen(pressed) {
		return feishu.CardResponse{Toast: cmp.Or(reply.Toast, "这张卡片太旧，改不了了。结果请看我刚发的新卡片。")}, nil
	}
	if pressed, err = in.card(ctx, pressed.CardKey); err != nil {
		return none, err
	}
	return in.showAgain(ctx, pressed, reply.Toast), nil
}

// replace makes the reply the pressed card's next revision. When the reply is for the presser's eyes alone, the next
// revision looks like the last, and only tells a later press from this one. A card too old to change is sent anew.
func (t *Turn) replace(ctx context.Context, pressed Card, reply Reply, press feishu.CardPress) error {
	v := reply.View
	illustrated := v.Thrifty || len(t.inbox.imageKeys(ctx, v)) == len(v.Pictures)
	return t.inbox.store.Write(ctx, func(tx *storage.Tx) error {
		q := db.New(tx)
		if err := t.settle(ctx, tx, reply); err != nil {
			return err
		}
		if press.MessageID == pressed.MessageID { // A copy of the card would name another chat.
			if err := t.keepChat(ctx, q, press.ChatID); err != nil {
				return err
			}
		}
		stays := !t.leavesGroup(reply)
		if stays {
			pressed.View = v
			pressed.OpenID = t.OpenID
			pressed.News = false
			pressed.TouchedAt = storage.At(t.inbox.now())
		}
		if revised, err := pressed.revise(ctx, q); !revised || err != nil {
			return err
		}
		if stays {
			if err := finishLater(ctx, tx, pressed.CardKey, v); err != nil {
				return err
			}
		}
		if t.inbox.isFrozen(pressed) {
			return resendLater(ctx, tx, pressed.CardKey)
		}
		if !stays || illustrated || v.Pending != nil {
			return nil
		}
		// Feishu undoes an update that comes before the answer to the press.
		return tx.EnqueueAt(ctx, illustrateJob{Card: pressed.CardKey}, time.Now().Add(pressWindow))
	})
}

func (in *Inbox) showAgain(ctx context.Context, c Card, toast string) feishu.CardResponse {
	return feishu.CardResponse{Toast: toast, Card: c.render(in.imageKeys(ctx, c.View))}
}
