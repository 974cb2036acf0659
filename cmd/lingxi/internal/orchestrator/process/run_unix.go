//go:build linux || darwin

package process

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"
)

// Run returns the program's exit status once it and all its descendants are gone. When ctx ends, it ends them.
//
// The program runs below a supervisor, a second copy of this executable that watches a pipe.
// The pipe closes when ctx ends, and equally when this process is killed.
func Run(ctx context.Context, c Command) (status int, err error) {
	defer os.Remove(c.Scratch)
	lock, err := awaitLock(ctx, c.Lock)
	if err != nil {
		return 0, err
	}
	defer lock.Close()
	self, err := ownExecutable()
	if err != nil {
		return 0, err
	}
	watched, lifeline, err := os.Pipe()
	if err != nil {
		return 0, err
	}
	defer watched.Close()
	defer lifeline.Close()

	cmd := exec.CommandContext(ctx, self) //nolint:gosec // It is this very program.
	c.connect(cmd)
	cmd.Args = append([]string{supervisorName, c.Scratch}, c.Args...)
	cmd.ExtraFiles = []*os.File{watched, lock}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel, cmd.WaitDelay = lifeline.Close, 2*killTimeout
	if err := cmd.Run(); cmd.ProcessState == nil {
		return 0, err
	}
	return cmd.ProcessState.ExitCode(), nil
}

func awaitLock(ctx context.Context, path string) (*os.File, error) {
	lock, err := os.OpenFile(path, os.O_CREATE|os.O_RDONLY, 0o600)
	if err != nil {
		return nil, err
	}
	for deadline := time.Now().Add(2 * killTimeout); ctx.Err() == nil; time.Sleep(glance) {
		if err = syscall.Flock(int(lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err == nil {
			return lock, nil
		}
		if !errors.Is(err, syscall.EWOULDBLOCK) || time.Now().After(deadline) {
			break
		}
	}
	if errors.Is(err, syscall.EWOULDBLOCK) {
		err = fmt.Errorf("a program from an earlier cycle still runs; find it with \"lsof %s\" and end it", path)
	}
	return nil, errors.Join(ctx.Err(), err, lock.Close())
}
