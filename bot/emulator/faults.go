package emulator

import (
	"maps"
	"net/http"
	"time"
)

// faults are the failures that a test has asked for.
type faults struct {
	down          bool
	quotaSpent    bool
	throttled     int
	loseResponse  bool
	refuseCard    bool
	lockedUpdates int
	refuseCall    int
	refuseSocket  int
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

// LockCards refuses the next n updates, as Feishu does while a card is being pressed.
func (e *Emulator) LockCards(n int) {
	e.change(func() { e.faults.lockedUpdates = n })
}

// RefuseNextCall refuses the next call that carries a tenant token with the given code.
func (e *Emulator) RefuseNextCall(code int) {
	e.change(func() { e.faults.refuseCall = code })
}

// RefuseNextConnection cuts long connections, and refuses the next with the given code: 1000040350 for too many.
func (e *Emulator) RefuseNextConnection(code int) {
	e.change(func() { e.faults.refuseSocket = code })
	e.dropConnections()
}

// BadGateway stands for a code in [Emulator.RefuseReplies] and [Emulator.RefuseDownloads]: it is a bare HTTP 502.
const BadGateway = http.StatusBadGateway

// RefuseReplies refuses each reply to m with the given code, such as 230111 for a message that destroys itself.
// The code 0 ends that.
func (e *Emulator) RefuseReplies(m Message, code int) {
	e.change(func() { e.messages[m.ID].refuseReplies = code })
}

// RefuseDownloads refuses each download from m with the given code, such as 234038 for a restricted chat.
// The code 0 ends that.
func (e *Emulator) RefuseDownloads(m Message, code int) {
	e.change(func() { e.messages[m.ID].refuseDownloads = code })
}

// askedRefusal is the failure that a test has asked for by its code.
func askedRefusal(code int) error {
	if code == BadGateway {
		return errBadGateway
	}
	return refuse(code, "refused")
}

// Age makes a message older. From 14 days a card is no longer updated, not even by the answer to a press.
func (e *Emulator) Age(m Message, by time.Duration) {
	e.change(func() { e.messages[m.ID].created = e.messages[m.ID].created.Add(-by) })
}

// Recall withdraws a message, so that it can no longer be answered, read or downloaded from.
func (e *Emulator) Recall(m Message) {
	e.change(func() {
		e.messages[m.ID].recalled = true
		e.queue(recallEvent, object{"message_id": m.ID, "chat_id": m.ChatID, "recall_type": "message_owner"})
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
		if code := e.faults.refuseCall; code != 0 {
			e.faults.refuseCall = 0
			return nil, askedRefusal(code)
		}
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
