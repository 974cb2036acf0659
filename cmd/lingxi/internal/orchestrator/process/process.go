// Package process runs a program so that nothing which it starts outlives it, its time limit, or Lingxi.
package process

import (
	"io"
	"os/exec"
	"path/filepath"
)

// Command is a program to run.
type Command struct {
	// Args starts with the program, as Find returns it.
	Args []string
	// Env is the program's whole environment.
	Env            []string
	Dir            string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Lock is a file that stays locked while the program lives, so that one left from a killed process is waited for.
	Lock string
	// Scratch is a file to remove afterwards, even if Lingxi has been killed by then. It may be empty.
	Scratch string
}

// Statuses with which a shell, and Run, say that a program could not be started.
const (
	CannotExecute = 126
	NotFound      = 127
)

// Find returns a program's absolute path, which still holds in another working folder.
func Find(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

func (c Command) connect(cmd *exec.Cmd) {
	// A nil Env would hand over the whole of ours.
	cmd.Env = append([]string{}, c.Env...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = c.Dir, c.Stdin, c.Stdout, c.Stderr
}
