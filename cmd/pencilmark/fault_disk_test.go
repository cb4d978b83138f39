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
func TestOnAFullDiskWorkOpensAndDeletingMakesRoom(t *testing.T) {
	t.Parallel()
	db := newDatabase(t)
	start := func() *server {
		return startServer(t, capped("-f 4000", program(t, "--db", db, "--addr", "127.0.0.1:0")))
	}
	full := start()
	kept := full.finish(sudokuRun("candidates", singlesPuzzle))
	cut := full.finish(endlessRun)
	if cut.Status != "failed" || !strings.Contains(cut.Reason, "is full") || cut.Steps == 0 {
		t.Fatalf("the cut run is %+v", cut)
	}
	full.kill()

	full = start()
	full.replayToEnd(kept)
	full.replayToEnd(cut)
	if full.runOf(cut.ID) != cut || full.runOf(kept.ID) != kept {
		t.Errorf("after a restart the runs are %+v and %+v", full.runOf(cut.ID), full.runOf(kept.ID))
	}
	status, reply, _ := full.try(http.MethodPost, "/api/notebooks", `{"source": "`+strings.Repeat("More words. ", 5000)+`"}`)
	if status != http.StatusServiceUnavailable || !strings.Contains(reply, "delete a long run") {
		t.Errorf("with the disk full: %d %.200s", status, reply)
	}
	full.ask(http.MethodDelete, "/api/runs/"+cut.ID, "")
	if run := full.finish(sudokuRun("backtrack", singlesPuzzle)); run.Outcome != "solved" {
		t.Errorf("after the deletion a run is %+v", run)
	}
	full.interrupt()
	checkIntegrity(t, db)
}

func TestAReadOnlyFolderIsRefusedInOneSentence(t *testing.T) {
	t.Parallel()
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
