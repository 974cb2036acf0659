// Package memory keeps the server under 500 MB while it does work that fills hundreds of them.
package memory

import (
	"runtime/debug"
	"sync"
)

// heapLimit is where the collector holds the process during such work.
const heapLimit = 400_000_000

var working sync.Mutex

// MakeRoom admits one piece of heavy work at a time, until its done is called.
// Meanwhile it keeps garbage from doubling what the work takes, as the collector would let it.
func MakeRoom() (done func()) {
	working.Lock()
	usual := debug.SetMemoryLimit(-1)
	debug.SetMemoryLimit(min(usual, heapLimit))
	debug.FreeOSMemory()
	return func() {
		debug.FreeOSMemory()
		debug.SetMemoryLimit(usual)
		working.Unlock()
	}
}
