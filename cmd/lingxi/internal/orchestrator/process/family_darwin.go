package process

import (
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

func ownExecutable() (string, error) { return os.Executable() }

// adoptDescendants can only group them on macOS, which gives every orphan to launchd.
func adoptDescendants() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

func parentsOfProcesses() map[int]int {
	parents := map[int]int{}
	all, _ := unix.SysctlKinfoProcSlice("kern.proc.all")
	for _, info := range all {
		parents[int(info.Proc.P_pid)] = int(info.Eproc.Ppid)
	}
	return parents
}
