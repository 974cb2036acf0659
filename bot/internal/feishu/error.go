package feishu

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"
)

// Fault is the kind of a failed call, named for what the caller should do about it.
type Fault string

// The faults. Only the first two are worth a retry, which must carry the same uuid.
const (
	// Transient is a network or server failure. The call may have taken effect.
	Transient Fault = "transient"
	// RateLimited passes after Error.RetryAfter.
	RateLimited Fault = "rate limited"
	// QuotaSpent lasts until the first of next month: tell the operator.
	QuotaSpent Fault = "monthly quota spent"
	// Recalled means that the message to answer, read or update is gone or too old: send a new one.
	Recalled Fault = "message gone"
	// CardRefused means that Feishu will not show this content: send the card's fallback text.
	CardRefused Fault = "card refused"
	// ContentRefused means that the tenant's audit objects to the words: send fewer of them.
	ContentRefused Fault = "content refused"
	// Unanswerable means that this message takes no reply, or none in a thread: send to its chat.
	Unanswerable Fault = "reply refused"
	// ChatIDNeeded means that the tenant takes no message by open_id: send to the person's direct chat.
	ChatIDNeeded Fault = "chat id needed"
	// Unreachable means that the person has left or blocked the bot, or that the bot is not in the group.
	Unreachable Fault = "recipient unreachable"
	// Permanent is every other refusal, such as bad credentials or a missing scope.
	Permanent Fault = "refused"
)

// Codes of Permanent faults whose cause is worth telling a person.
const (
	CodeScopeMissing      = 99991672
	CodePermissionMissing = 230027
	CodeExternalGroup     = 234009
	CodeTooLarge          = 234037
	CodeRestricted        = 234038
)

// Error is a failed call to Feishu.
type Error struct {
	Fault Fault
	// Code and Message are Feishu's own. Code is 0 when it gave none.
	Code    int
	Message string
	// RetryAfter is set when Fault is RateLimited.
	RetryAfter time.Duration
	// LogID is the trace id that Feishu's support asks for.
	LogID string
	cause error
}

// Error names the fault and repeats what Feishu said.
func (e *Error) Error() string {
	if e.Code == 0 {
		return fmt.Sprintf("feishu: %s: %s", e.Fault, e.Message)
	}
	return fmt.Sprintf("feishu: %s: %s (code %d, log id %s)", e.Fault, e.Message, e.Code, e.LogID)
}

// Unwrap returns the network or context error behind a Transient fault.
func (e *Error) Unwrap() error { return e.cause }

// FaultOf returns the fault of the [*Error] in err's chain, or "" if there is none.
func FaultOf(err error) Fault {
	if failure, ok := errors.AsType[*Error](err); ok {
		return failure.Fault
	}
	return ""
}

// CodeOf returns Feishu's code for the [*Error] in err's chain, or 0.
func CodeOf(err error) int {
	if failure, ok := errors.AsType[*Error](err); ok {
		return failure.Code
	}
	return 0
}

var errIncomplete = errors.New("the answer lacks the field that was asked for")

// classified makes a non-nil err an *Error. What is not a refusal is a failure to get a usable answer.
func classified(err error) error {
	if FaultOf(err) != "" {
		return err
	}
	return &Error{Fault: Transient, Message: err.Error(), cause: err}
}

func refusal(resp *http.Response, code int, message string) *Error {
	e := &Error{Fault: fault(code, resp.StatusCode), Code: code, Message: message, LogID: resp.Header.Get("X-Tt-Logid")}
	if e.Fault == CardRefused && strings.Contains(message, "card action is lock") { // Someone is pressing it.
		e.Fault = Transient
	}
	if e.Fault == RateLimited {
		seconds, _ := strconv.Atoi(resp.Header.Get("X-Ogw-Ratelimit-Reset"))
		e.RetryAfter = time.Duration(max(seconds, 1)) * time.Second
	}
	return e
}

// fault trusts the code over the status: a spent quota is a 429 too, and some refusals come with a 200.
func fault(code, status int) Fault {
	switch code {
	case 99991403:
		return QuotaSpent
	case 99991400, 230020:
		return RateLimited
	case 230011, 230110, 230019, 230050, 230031, 231003:
		return Recalled
	case 230099, 230025:
		return CardRefused
	case 230028, 230022:
		return ContentRefused
	case 230111, 230071, 230072, 230054:
		return Unanswerable
	case 230101:
		return ChatIDNeeded
	case 230013, 230029, 230053, 230002, 230018, 230035, 232009, 230034:
		return Unreachable
	case 230049, 20050, 20072, 2200, 55001, 232096:
		return Transient
	}
	switch {
	case tokenRejected(code), status >= http.StatusInternalServerError, status == http.StatusRequestTimeout:
		return Transient
	case status == http.StatusTooManyRequests:
		return RateLimited
	default:
		return Permanent
	}
}

func tokenRejected(code int) bool {
	return code == 99991663 || code == 99991664 || code == 99991665 || code == 99991671
}
