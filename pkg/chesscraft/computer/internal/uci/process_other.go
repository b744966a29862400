//go:build !unix

package uci

import (
	"os"
	"os/exec"
)

func isolate(*exec.Cmd) {}

// terminate ignores the error, which only says that the program has gone already.
func terminate(p *os.Process) { _ = p.Kill() }
