package action

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"time"

	"github.com/lingxi-zaowu/lingxi/backend/internal/db"
)

// repeatWindow is how long an identical write with no key counts as a retry.
const repeatWindow = 10 * time.Minute

// keyNames says what a program calls the key of its request.
var keyNames = map[Channel]string{ViaAPI: "Idempotency-Key", ViaMCP: "idempotency_key"}

// requestKey finds the first answer to a write, which makes a repeat of that write harmless.
// The zero requestKey is for a write that may be repeated.
type requestKey struct {
	action, hash, inputHash string
	// implied marks a key that was made from the input, because the caller sent none.
	implied bool
	creates bool
}

// lockKey locks the request's key, so that of two simultaneous repeats the second sees the first.
func (c *Call) lockKey(def *Definition, input any, key string) (requestKey, error) {
	keyless := key == ""
	// A model that loses a reply sends any write again, and a second pass_sample_round would pass the next round.
	guarded := c.Via == ViaMCP || c.Via == ViaAPI && def.Creates
	if keyless && !guarded {
		return requestKey{}, nil
	}
	canonical, err := json.Marshal(input)
	if err != nil {
		return requestKey{}, err
	}
	// A key is hashed because it may be of any length and hold any bytes.
	k := requestKey{
		action: def.Name, hash: digest([]byte(key)), inputHash: digest(canonical),
		implied: keyless, creates: def.Creates,
	}
	if keyless {
		k.hash = "input:" + k.inputHash
	}
	return k, c.Lock("key " + c.Actor.Caller() + k.hash)
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func (k requestKey) replay(c *Call) (first Reply[any], found bool, err error) {
	if k.hash == "" {
		return first, false, nil
	}
	row, err := c.DB.FirstAnswer(c, c.Actor.Caller(), k.action, k.hash)
	if db.Missing(err) {
		return first, false, nil
	} else if err != nil {
		return first, false, err
	}
	if row.InputHash != k.inputHash {
		refusal := Conflict("上一次提交已经收到，这次的内容不同，没有保存。请先看看现在的情况，确实需要就重新提交。")
		return first, false, refusal.Hinting("To make another request, send a new " + cmp.Or(keyNames[c.Via], "key") + ".")
	}
	var stored Reply[json.RawMessage]
	if err := json.Unmarshal([]byte(row.Reply), &stored); err != nil {
		return first, false, err
	}
	first = Reply[any]{Result: stored.Result, Outcome: stored.Outcome}
	first.Replayed = true
	if !k.implied {
		return first, true, nil
	}
	retry, err := k.isRetry(c, row, first.Outcome)
	if !retry || err != nil {
		return Reply[any]{}, false, err
	}
	first.Summary += "十分钟内已有相同的请求，这是那一次的结果，没有重复创建或改动；确实要再来一次，请带上新的 " + keyNames[c.Via] + "。"
	return first, true, nil
}

// isRetry reports whether a write with no key is the stored one again, and not a wish to do the same once more.
func (k requestKey) isRetry(c *Call, row db.FirstAnswer, first Outcome) (bool, error) {
	if c.Now.Sub(row.CreatedAt.Time) > repeatWindow {
		return false, nil
	}
	if !k.creates { // Keep, drop, keep: a later write may have undone the first.
		overtaken, err := c.DB.AuditedSince(c, row.AuditID, first.Subject)
		return !overtaken, err
	}
	// After a change of stage or a deletion, the same words ask for a new thing.
	_, movedOn, err := c.changeSince(first.Subject, first.Version, Life)
	return !movedOn, err
}

func (k requestKey) save(c *Call, reply Reply[any]) error {
	if k.hash == "" || k.implied && reply.Confirmation != nil {
		return nil
	}
	answer, err := MarshalResult(reply)
	if err != nil {
		return err
	}
	return c.DB.SaveFirstAnswer(c, db.SaveFirstAnswerParams{
		Caller: c.Actor.Caller(), Action: k.action, RequestKey: k.hash, InputHash: k.inputHash,
		Reply: string(answer), CreatedAt: c.Stamp(),
	})
}
