//go:build linux || darwin

package process

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"syscall"
	"time"
)

const (
	supervisorName     = "lingxi-supervisor"
	lifelineFD, lockFD = 3, 4

	// grace is how long a program has to obey SIGTERM, and killTimeout how long its descendants have to obey SIGKILL.
	grace, killTimeout = 2 * time.Second, 10 * time.Second
	glance             = 10 * time.Millisecond
)

// Any executable that can call Run must be able to supervise, so this cannot wait for a main function's help.
func init() {
	if len(os.Args) > 2 && os.Args[0] == supervisorName {
		syscall.Exit(supervise(os.Args[1], os.Args[2:]))
	}
}

func supervise(scratch string, args []string) int {
	defer os.Remove(scratch)
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP)
	go func() {
		_, _ = os.NewFile(lifelineFD, "lifeline").Read(make([]byte, 1))
		stop <- syscall.SIGHUP
	}()

	runtime.LockOSThread() // Linux ties the program's life to the thread that starts it.
	syscall.CloseOnExec(lifelineFD)
	syscall.CloseOnExec(lockFD)
	// The program shares the lock, so that it is waited for even if its supervisor is killed too.
	attributes := &syscall.ProcAttr{Env: os.Environ(), Files: []uintptr{0, 1, 2, lockFD}, Sys: adoptDescendants()}
	program, err := syscall.ForkExec(args[0], args, attributes) //nolint:gosec // The operator's settings and files name it.
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", args[0], err)
		return CannotExecute
	}
	exited := make(chan int, 1)
	go reap(program, exited)

	status := 128 + int(syscall.SIGKILL)
	var known []int
	select {
	case status = <-exited:
	case <-stop:
		known = living(nil)
		send(syscall.SIGTERM, known)
		select {
		case status = <-exited:
		case <-time.After(grace):
		}
	}
	send(syscall.SIGKILL, []int{-program})
	for deadline := time.Now().Add(killTimeout); time.Now().Before(deadline); time.Sleep(glance) {
		if known = living(known); len(known) == 0 {
			_ = syscall.Flock(lockFD, syscall.LOCK_UN)
			break
		}
		send(syscall.SIGKILL, known)
	}
	return status
}

// reap collects every child, adopted ones too, and reports the program's status as a shell would.
func reap(program int, exited chan<- int) {
	for {
		var status syscall.WaitStatus
		switch pid, err := syscall.Wait4(-1, &status, 0, nil); {
		case errors.Is(err, syscall.ECHILD):
			return
		case pid == program && status.Signaled():
			exited <- 128 + int(status.Signal())
		case pid == program:
			exited <- status.ExitStatus()
		}
	}
}

// living lists this process's descendants. Those already known count even if they have since lost their parent.
func living(known []int) []int {
	parents := parentsOfProcesses()
	family := slices.DeleteFunc(known, func(pid int) bool { _, alive := parents[pid]; return !alive })
	family = append([]int{os.Getpid()}, family...)
	for i := 0; i < len(family); i++ {
		for pid, parent := range parents {
			if parent == family[i] && !slices.Contains(family, pid) {
				family = append(family, pid)
			}
		}
	}
	return family[1:]
}

func send(signal syscall.Signal, pids []int) {
	for _, pid := range pids {
		_ = syscall.Kill(pid, signal) // It may have just exited.
	}
}
