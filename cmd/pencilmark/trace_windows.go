package main

import (
	"os"
	"os/exec"
	"strconv"
)

// Where Python is not from the Store, "python3" is only a link to the Store.
var pythonNames = []string{"py", "python", "python3"}

// keepChildrenTogether has nothing to do, since taskkill follows a process's children.
func keepChildrenTogether(*exec.Cmd) {}

func killWithChildren(p *os.Process) {
	if p.WithHandle(func(uintptr) {}) == nil { // once it has been waited for, its id may be another's
		_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(p.Pid)).Run()
	}
}
