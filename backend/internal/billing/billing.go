// Package billing tells a model vendor's "pay first" from its "slow down".
package billing

import (
	"net/http"
	"regexp"
)

var (
	spentFreeTier = regexp.MustCompile(`(?i)free allocated quota|FreeTierOnly`)
	// Alibaba words its limit per minute as OpenAI words an empty account. Its own code or its help link gives it away.
	perMinuteLimit = regexp.MustCompile(`(?i)Throttling\.AllocationQuota|allocated quota exceeded|#token-limit`)
	unpaid         = regexp.MustCompile(`(?i)insufficient\w*(quota|balance|credit)|billing_|overdue|arrearage|SetLimitExceeded`)
)

// OutOfCredit reports whether a refusal, by its HTTP status and its words, lasts until someone pays.
func OutOfCredit(status int, reply string) bool {
	switch {
	case status == http.StatusPaymentRequired, spentFreeTier.MatchString(reply):
		return true
	case perMinuteLimit.MatchString(reply):
		return false
	}
	return unpaid.MatchString(reply)
}
