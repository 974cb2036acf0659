//go:build !linux && !darwin

package process

import (
	"context"
	"os"
	"os/exec"
	"time"
)

// Run returns the program's exit status. When ctx ends it ends the program, but on this system not the program's children.
func Run(ctx context.Context, c Command) (status int, err error) {
	defer os.Remove(c.Scratch)
	cmd := exec.CommandContext(ctx, c.Args[0], c.Args[1:]...)
	c.connect(cmd)
	cmd.WaitDelay = 10 * time.Second
	if err := cmd.Run(); cmd.ProcessState == nil {
		return 0, err
	}
	return cmd.ProcessState.ExitCode(), nil
}
