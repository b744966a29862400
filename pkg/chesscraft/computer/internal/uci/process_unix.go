//go:build unix

package uci

import (
	"os"
	"os/exec"
	"syscall"
)

// isolate gives the program a process group, so that terminate also reaches an
// engine that a script has started.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

// terminate ignores errors, which only say that the program has gone already.
func terminate(p *os.Process) {
	_ = syscall.Kill(-p.Pid, syscall.SIGKILL)
	_ = p.Kill()
}
