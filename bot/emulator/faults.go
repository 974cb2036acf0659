package emulator

import (
	"maps"
	"net/http"
)

// faults are the failures that a test has asked for.
type faults struct {
	down         bool
	quotaSpent   bool
	throttled    int
	loseResponse bool
	refuseCard   bool
}

// SetDown makes every Feishu endpoint answer 503, cuts long connections and pauses events, or ends all that.
func (e *Emulator) SetDown(down bool) {
	e.change(func() { e.faults.down = down })
	if down {
		e.dropConnections()
	}
}

// SetQuotaSpent makes every counted call fail with 99991403, or starts a new month.
func (e *Emulator) SetQuotaSpent(spent bool) {
	e.change(func() { e.faults.quotaSpent = spent })
}

// Throttle refuses the next n calls that carry a tenant token with 99991400 and a wait of one second.
func (e *Emulator) Throttle(n int) {
	e.change(func() { e.faults.throttled = n })
}

// ExpireTokens ends every tenant token early.
func (e *Emulator) ExpireTokens() {
	e.change(func() {
		e.token = tenantToken{}
		clear(e.tokens)
	})
}

// LoseNextResponse accepts the bot's next message, then cuts the connection instead of answering.
func (e *Emulator) LoseNextResponse() {
	e.change(func() { e.faults.loseResponse = true })
}

// RefuseNextCard refuses the next card that the bot sends or updates, as being over a limit.
func (e *Emulator) RefuseNextCard() {
	e.change(func() { e.faults.refuseCard = true })
}

// Recall withdraws a message, so that it can no longer be answered, read or downloaded from.
func (e *Emulator) Recall(m Message) {
	e.change(func() {
		e.messages[m.ID].recalled = true
		e.queue("im.message.recalled_v1", object{"message_id": m.ID, "chat_id": m.ChatID, "recall_type": "message_owner"})
	})
}

// CountedCalls is how many calls have counted against the monthly quota.
func (e *Emulator) CountedCalls() int {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.counted
}

// Requests is how often each endpoint was called, refusals included, by a name like "POST /open-apis/im/v1/messages".
func (e *Emulator) Requests() map[string]int {
	e.mu.Lock()
	defer e.mu.Unlock()
	return maps.Clone(e.requests)
}

// limited wraps an endpoint in the rate limit.
func (e *Emulator) limited(next endpoint) endpoint {
	return func(r *http.Request) (any, error) {
		if e.faults.throttled > 0 {
			e.faults.throttled--
			return nil, refusal{http.StatusTooManyRequests, codeRateLimit, "request trigger frequency limit"}
		}
		return next(r)
	}
}

// metered wraps an endpoint in the monthly quota, which refused calls do not use up.
func (e *Emulator) metered(next endpoint) endpoint {
	return func(r *http.Request) (any, error) {
		if e.faults.quotaSpent {
			return nil, refusal{http.StatusTooManyRequests, 99991403, "this month's API call quota has been exceeded"}
		}
		answer, err := next(r)
		if err == nil {
			e.counted++
		}
		return answer, err
	}
}
