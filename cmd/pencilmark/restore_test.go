//go:build unix

package main

import (
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestClosingTheTerminalLeavesAllWorkInOneFile(t *testing.T) {
	t.Parallel()
	if signal.Ignored(syscall.SIGHUP) { // under nohup; a process that listens passes on the default
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
	db := newDatabase(t)
	s := serve(t, db)
	run := s.finish(sudokuRun("candidates", singlesPuzzle))
	for range 2 { // from the system, and from the shell
		_ = s.Process.Signal(syscall.SIGHUP)
	}
	if err := s.Wait(); err != nil {
		t.Errorf("after the hang-up: %v", err)
	}
	for _, pattern := range []string{"-wal", "-shm", "-live-*"} {
		if left, _ := filepath.Glob(db + pattern); len(left) > 0 {
			t.Errorf("%s is left", left)
		}
	}
	if got := serve(t, db).runOf(run.ID); got != run {
		t.Errorf("the run is %+v, want %+v", got, run)
	}
}

func TestRestoreAfterACrashKeepsBothDatabasesWhole(t *testing.T) {
	t.Parallel()
	db, backup := newDatabase(t), filepath.Join(t.TempDir(), "backup.db")
	s := serve(t, db)
	early := s.finish(sudokuRun("candidates", singlesPuzzle))
	pencilmark(t, "", "backup", backup, "--db", db)
	late := s.finish(sudokuRun("backtrack", singlesPuzzle))
	if got := pencilmark(t, "", "restore", backup, "--db", db); got.status != exitFailed || !strings.Contains(got.stderr, "stop the server") {
		t.Errorf("under a running server: %+v", got)
	}
	s.kill()

	got := pencilmark(t, "", "restore", backup, "--db", db)
	kept, _ := filepath.Glob(db + ".before-restore-*")
	if got.status != exitDone || len(kept) != 1 || !strings.Contains(got.stdout, kept[0]) {
		t.Fatalf("%+v, and kept %v", got, kept)
	}
	checkIntegrity(t, db)
	restored := serve(t, db)
	if status, _, _ := restored.try(http.MethodGet, "/api/runs/"+late.ID, ""); status != http.StatusNotFound || restored.runOf(early.ID) != early {
		t.Errorf("the restored database answers %d for the later run", status)
	}
	serve(t, kept[0]).replayToEnd(late)
}

func TestRestoreTakesOnlyAWholeBackup(t *testing.T) {
	t.Parallel()
	db, folder := newDatabase(t), t.TempDir()
	good := filepath.Join(folder, "good.db")
	pencilmark(t, singlesPuzzle, "import", "-", "--db", db)
	pencilmark(t, "", "backup", good, "--db", db)
	before, _ := os.ReadFile(db)
	whole, _ := os.ReadFile(good)
	for name, content := range map[string][]byte{"empty": nil, "text": []byte(strings.Repeat("my diary\n", 99)), "cut": whole[:len(whole)/2]} {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for file, want := range map[string]string{
		folder + "/empty": "not a Pencilmark backup", folder + "/text": "not a Pencilmark backup", folder + "/cut": "damaged or cut short",
		folder + "/absent": "no file", db: "the database itself",
	} {
		got := pencilmark(t, "", "restore", file, "--db", db)
		if after, _ := os.ReadFile(db); got.status != exitFailed || !strings.Contains(got.stderr, want) || string(after) != string(before) {
			t.Errorf("%s gave %+v, want %q and no change", file, got, want)
		}
	}

	damaged := filepath.Join(folder, "cut")
	for target, keeps := range map[string]bool{damaged: true, filepath.Join(folder, "new", "new.db"): false} {
		if got := pencilmark(t, "", "restore", good, "--db", target); got.status != exitDone || strings.Contains(got.stdout, "is kept") != keeps {
			t.Errorf("onto %s: %+v", target, got)
		}
		checkIntegrity(t, target)
	}
}
