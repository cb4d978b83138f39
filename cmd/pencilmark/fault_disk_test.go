//go:build unix

package main

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// capped returns a command line that runs under one of the shell's ulimit options.
func capped(option string, cmd *exec.Cmd) *exec.Cmd {
	shell := exec.Command("sh", append([]string{"-c", "ulimit " + option + ` && exec "$@"`, "sh"}, cmd.Args...)...)
	shell.Env = cmd.Env
	return shell
}

// A cap on the size of files stands in for a full disk: writes past it fail.
func TestAFullDiskEndsTheRunAndHarmsNothing(t *testing.T) {
	db := newDatabase(t)
	roomy := serve(t, db)
	kept := roomy.finish(sudokuRun("candidates", singlesPuzzle))
	roomy.interrupt()

	full := startServer(t, capped("-f 2000", program(t, "--db", db, "--addr", "127.0.0.1:0")))
	cut := full.startRun(endlessRun)
	for {
		status, reply, _ := full.try(http.MethodPost, "/api/runs", sudokuRun("candidates", singlesPuzzle))
		if status == http.StatusServiceUnavailable && strings.Contains(reply, "is full") {
			break
		}
		if status != http.StatusCreated {
			t.Fatalf("with the disk full: %d %s", status, reply)
		}
	}
	full.replayToEnd(kept)
	full.kill()

	again := serve(t, db)
	if cut = again.runOf(cut.ID); cut.Status == "running" || cut.Outcome != "" || again.runOf(kept.ID) != kept {
		t.Errorf("the cut run is %+v, and the earlier one %+v", cut, again.runOf(kept.ID))
	}
	again.replayToEnd(cut)
	checkIntegrity(t, db)
}

func TestAReadOnlyFolderIsRefusedInOneSentence(t *testing.T) {
	folder, err := os.MkdirTemp("", "pencilmark-") // a test's own folders are closed to other users
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = os.Chmod(folder, 0o700), os.RemoveAll(folder) })
	old, self := filepath.Join(folder, "old.db"), filepath.Join(folder, "pencilmark")
	serve(t, old).interrupt()
	if out, err := exec.Command("sh", "-c", `cp "$1" "$2" && chmod -R a+rX,a-w "$3"`, "sh", program(t).Path, self, folder).CombinedOutput(); err != nil {
		t.Fatal(err, string(out))
	}
	for _, db := range []string{old, filepath.Join(folder, "new.db")} {
		cmd := program(t, "--db", db, "--addr", "127.0.0.1:0")
		cmd.Path, cmd.Dir = self, folder
		if os.Geteuid() == 0 { // root may write anywhere
			cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
		}
		said, err := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != exitFailed || !strings.Contains(string(said), "cannot be written") || strings.Count(string(said), "\n") != 1 {
			t.Errorf("%s: %v, %q", db, err, said)
		}
	}
	checkIntegrity(t, "file:"+old+"?immutable=1")
}
