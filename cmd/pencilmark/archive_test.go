package main

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/storetest"
	"github.com/pencilmark/pencilmark/store/storetest/sample"
)

func sampleLibrary(t *testing.T) sample.Maker {
	m := sample.Maker{TB: t, Store: storetest.New(t), Owner: store.Owner}
	m.Fill()
	return m
}

// exported returns a database's archive, which is the same for the same library.
func exported(t *testing.T, db string) string {
	t.Helper()
	got := pencilmark(t, "", "export", "-", "--db", db)
	if got.status != exitDone || got.stderr != "" {
		t.Fatalf("the export ended with %d: %s", got.status, got.stderr)
	}
	return got.stdout
}

func TestExportAndImportMoveALibrary(t *testing.T) {
	t.Parallel()
	from, to, file := sampleLibrary(t).Store.Path(), newDatabase(t), filepath.Join(t.TempDir(), "my library.pencilmark")
	wantOutput(t, pencilmark(t, "", "export", file, "--db", from), exitDone, "Exported", "Runs: 14\n", "Games: 2\n")
	wantOutput(t, pencilmark(t, "", "import", file, "--db", to), exitDone, "Imported", "Runs: 14 added", "Notebook versions: 1 added")
	archive := exported(t, from)
	wantOutput(t, pencilmark(t, archive, "import", "-", "--db", to), exitDone, "nothing changed", "Games: 2 already here")
	if exported(t, to) != archive {
		t.Error("the two libraries differ")
	}
}

func TestImportRefusesWhatItCannotTakeWhole(t *testing.T) {
	t.Parallel()
	from, to := sampleLibrary(t), newDatabase(t)
	from.SQL(`UPDATE puzzles SET notes = printf('%.*c', 300000, 'x')`)
	archive := exported(t, from.Store.Path())
	wantOutput(t, pencilmark(t, archive[:len(archive)-1], "import", "-", "--db", to), exitFailed, "cut short")
	empty := exported(t, to)
	wantOutput(t, pencilmark(t, archive, "import", "-", "--db", to, "--max-mb", "1"), exitFailed, "limit of 1 MB", "--max-mb")
	wantOutput(t, pencilmark(t, archive, "import", "-", "--db", to, "--tags", "a"), exitUsage, "this is an archive")
	wantOutput(t, pencilmark(t, "SQLite format 3\x00", "import", "-", "--db", to), exitFailed, "is a database")
	wantOutput(t, pencilmark(t, "", "import", "absent.pencilmark", "--db", to), exitFailed, "no such file")
	if exported(t, to) != empty || len(empty) > 200 {
		t.Error("something was imported")
	}
}

func TestImportTakesAFileOfPuzzles(t *testing.T) {
	t.Parallel()
	db, puzzles := newDatabase(t), sample.Easy+"\n55"+sample.Easy[2:]+"\n"+sample.Chains+"\n"+sample.Easy+"\n"
	wantOutput(t, pencilmark(t, puzzles, "import", "-", "--db", db, "--tags", "Book"), exitFailed, "line 2", "2 added, 1 already here, 1 bad")
	wantOutput(t, pencilmark(t, sample.Chains, "import", "-", "--db", db), exitDone, "0 added, 1 already here, 0 bad")
}

func TestCopiesOverwriteNothingUnasked(t *testing.T) {
	t.Parallel()
	db, dir := storetest.New(t).Path(), t.TempDir()
	essay := filepath.Join(dir, "essay.txt")
	for _, command := range []string{"export", "backup"} {
		if err := os.WriteFile(essay, []byte("my essay"), 0o600); err != nil {
			t.Fatal(err)
		}
		wantOutput(t, pencilmark(t, "", command, essay, "--db", db), exitFailed, "already exists", "--force")
		wantOutput(t, pencilmark(t, "", command, essay, "--force", "--db", filepath.Join(dir, "typo.db")), exitFailed, "there is no database")
		wantOutput(t, pencilmark(t, "", command, db, "--force", "--db", db), exitFailed, "the database itself")
		wantOutput(t, pencilmark(t, "", command, db+"-wal", "--force", "--db", db), exitFailed, "a part of the database")
		wantOutput(t, pencilmark(t, "", command, dir, "--force", "--db", db), exitFailed, "is a folder")
		wantOutput(t, pencilmark(t, "", command, filepath.Join(dir, "absent", "copy"), "--db", db), exitFailed, "check that its folder exists")
		if text, _ := os.ReadFile(essay); string(text) != "my essay" {
			t.Errorf("%s changed a file", command)
		}
		wantOutput(t, pencilmark(t, "", command, essay, "--force", "--db", db), exitDone)
	}
	wantOutput(t, pencilmark(t, "", "export", essay, "--force", "--db", db), exitFailed, "is a database")
	if left, _ := os.ReadDir(dir); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestCopiesAreSoundWhileTheServerRecords(t *testing.T) {
	t.Parallel()
	db, backup, moved := newDatabase(t), newDatabase(t), newDatabase(t)
	s := serve(t, db)
	done, live := s.finish(sudokuRun("candidates", sample.Easy)), s.startRun(endlessRun)
	wantOutput(t, pencilmark(t, "", "backup", backup, "--db", db), exitDone, "Backed up")
	archive := exported(t, db)
	if now := s.runOf(live.ID); strings.Contains(now.Reason, "interrupted") {
		t.Errorf("the live run became %+v", now)
	}
	s.ask(http.MethodPost, "/api/runs/"+live.ID+"/stop", "")
	wantOutput(t, pencilmark(t, archive, "import", "-", "--db", moved), exitDone)
	for _, path := range []string{backup, moved} {
		checkIntegrity(t, path)
		other := serve(t, path)
		cut := other.runOf(live.ID)
		if got := other.runOf(done.ID); got != done || cut.Status != "stopped" {
			t.Errorf("the copy has %+v and %+v", got, cut)
		}
		other.replayToEnd(cut)
	}
}
