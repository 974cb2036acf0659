//go:build unix

package claudetest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"
)

// startChildren returns once both hold the lock.
func startChildren() {
	for _, kind := range []string{"child", "daemon"} {
		cmd := exec.CommandContext(context.Background(), os.Args[0], kind) //nolint:gosec // It is the test binary.
		cmd.Stderr = os.Stderr
		ready := must(cmd.StdoutPipe())
		must(0, cmd.Start())
		must(ready.Read(make([]byte, 1)))
	}
}

// runChild lives as long as the test's folder.
func runChild(dir, kind string) {
	signal.Ignore(syscall.SIGTERM)
	if kind == "daemon" {
		must(syscall.Setsid())
	}
	markAlive(dir)
	fmt.Println("ready")
	for ; ; time.Sleep(50 * time.Millisecond) {
		if _, err := os.Stat(dir); err != nil {
			syscall.Exit(0)
		}
	}
}
