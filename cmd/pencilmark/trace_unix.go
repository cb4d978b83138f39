//go:build unix

package main

import (
	"os"
	"os/exec"
	"syscall"
)

var pythonNames = []string{"python3"}

// keepChildrenTogether starts a command in a process group of its own.
func keepChildrenTogether(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func killWithChildren(p *os.Process) { _ = syscall.Kill(-p.Pid, syscall.SIGKILL) }
