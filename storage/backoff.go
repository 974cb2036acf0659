package storage

import (
	"math/rand/v2"
	"time"
)

// MaxBackoff is the longest wait that [Backoff] gives.
const MaxBackoff = time.Minute

// Backoff is how long to wait after the given number of failures in a row. It doubles from a second, with jitter so
// that what failed together does not return together.
func Backoff(failures int64) time.Duration {
	wait := time.Second << min(max(failures-1, 0), 10)
	return min(wait/2+rand.N(wait/2), MaxBackoff)
}
