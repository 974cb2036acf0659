package storage

import (
	"math"
	"math/rand/v2"
	"time"

	"github.com/riverqueue/river/rivertype"
)

// retryPolicy waits n⁴ seconds after the nth failure, as River does. Its jitter only shortens a wait, where River's
// may lengthen it, so a job that has failed for an hour is sure to run again within 20 minutes.
type retryPolicy struct{}

func (retryPolicy) NextRetry(job *rivertype.JobRow) time.Time {
	failures := float64(len(job.Errors) + 1) // The latest is not yet recorded.
	return time.Now().Add(time.Duration(math.Pow(failures, 4) * (1 - rand.Float64()/10) * float64(time.Second)))
}
