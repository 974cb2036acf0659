package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// node is a running server.
type node struct {
	cmd     *exec.Cmd
	logFile string
	url     string
	// startup is the time from its launch to its first answer at /readyz.
	startup time.Duration
}

// command runs the binary with none of this machine's settings.
func (b *bench) command(ctx context.Context, env []string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, b.binary, args...) //nolint:gosec // Whoever runs the bench names the program.
	cmd.Dir, cmd.Env = b.scratch, env
	return cmd
}

func (b *bench) startNode(ctx context.Context, env []string, command string) (*node, error) {
	output, err := os.CreateTemp(b.scratch, "log")
	if err != nil {
		return nil, err
	}
	defer output.Close()
	n := &node{cmd: b.command(context.WithoutCancel(ctx), env, command), logFile: output.Name()}
	n.cmd.Stdout, n.cmd.Stderr = output, output
	start := time.Now()
	if err := n.cmd.Start(); err != nil {
		return nil, err
	}
	if n.url, err = n.await(ctx, `(?:url=|\n {4})(http\S+)\s`); err == nil {
		err = send(ctx, http.MethodGet, n.url+"/readyz", nil, nil, nil)
	}
	if err != nil {
		return nil, errors.Join(err, n.stop())
	}
	n.startup = time.Since(start)
	return n, nil
}

// await returns the first group of a pattern, once the server has logged it.
func (n *node) await(ctx context.Context, pattern string) (string, error) {
	wanted := regexp.MustCompile(pattern)
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(5 * time.Millisecond) {
		logged, err := os.ReadFile(n.logFile)
		if match := wanted.FindSubmatch(logged); match != nil {
			return string(match[1]), nil
		}
		if err != nil || ctx.Err() != nil || time.Now().After(deadline) {
			return "", errors.Join(fmt.Errorf("the server never logged %s:\n%s", pattern, logged), err)
		}
	}
}

// memory reads a line of the process's status: VmRSS is what is resident now, and VmHWM the most that ever was.
func (n *node) memory(line string) (bytes int64, err error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", n.cmd.Process.Pid))
	match := regexp.MustCompile(line + `:\s*(\d+) kB`).FindSubmatch(status)
	if match == nil {
		return 0, errors.Join(fmt.Errorf("cannot read the server's %s, which needs Linux", line), err)
	}
	size, err := strconv.ParseInt(string(match[1]), 10, 64)
	return size << 10, err
}

// processorTime is how long the process has run so far, in its own code and in the kernel.
func (n *node) processorTime() (time.Duration, error) {
	const tick = 10 * time.Millisecond
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", n.cmd.Process.Pid))
	if err != nil {
		return 0, err
	}
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')'):]))
	var own, kernel time.Duration
	_, err = fmt.Sscan(fields[12]+" "+fields[13], &own, &kernel)
	return (own + kernel) * tick, err
}

func (n *node) stop() error {
	_ = n.cmd.Process.Signal(syscall.SIGTERM) // If it has ended already, Wait says how.
	if err := n.cmd.Wait(); err != nil {
		logged, _ := os.ReadFile(n.logFile)
		return fmt.Errorf("the server ended with %w:\n%s", err, logged[max(0, len(logged)-2000):])
	}
	return nil
}
