package storagetest

import (
	"testing"
	"time"
)

// Patience is how long a test waits for what must come. It only ends a test that would hang, so it is far longer
// than the slowest step takes on a busy machine.
const Patience = slowdown * 3 * time.Minute

// Await waits for what a job or another process brings about, and ends the test if it does not come.
func Await(t testing.TB, what string, holds func() bool) {
	t.Helper()
	started := time.Now()
	for !holds() {
		waited := time.Since(started)
		if waited > Patience {
			t.Fatal("waited in vain until " + what)
		}
		time.Sleep(5*time.Millisecond + min(waited/10, time.Second)) // Looking too often starves the work.
	}
}
