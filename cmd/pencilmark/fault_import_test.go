package main

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/storetest/sample"
	"github.com/pencilmark/pencilmark/views"
)

// killImport ends an import as "kill -9" does, at a random moment soon after a count has risen, and returns that count.
func killImport(t *testing.T, random *rand.Rand, cmd *exec.Cmd, path, query string) (count int64) {
	t.Helper()
	db, err := sql.Open("sqlite3", path)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	read := func() (n int64) {
		if err := db.QueryRow(query).Scan(&n); err != nil {
			t.Fatal(err)
		}
		return n
	}
	before, ended := read(), make(chan struct{}, 1)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = cmd.Wait() // it may be killed, or finish first
		ended <- struct{}{}
	}()
	for len(ended) == 0 && read() == before {
		time.Sleep(time.Millisecond)
	}
	time.Sleep(time.Duration(random.IntN(15_000)) * time.Microsecond)
	seen := read()
	_ = cmd.Process.Kill()
	<-ended
	if count = read(); count < seen {
		t.Errorf("%d were saved, and %d are left", seen, count)
	}
	checkIntegrity(t, path)
	return count
}

func importFile(t *testing.T, text string) (file, db string) {
	t.Helper()
	file, db = filepath.Join(t.TempDir(), "file"), newDatabase(t)
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	wantOutput(t, pencilmark(t, string(sample.Archive("")), "import", "-", "--db", db), exitDone)
	return file, db
}

func TestKillWhileImportingAnArchiveLeavesRunsThatReplay(t *testing.T) {
	t.Parallel()
	from := sampleLibrary(t)
	for range 20 { // a dozen transactions
		from.Run(store.NewRun{Spec: from.Spec(solver.Candidates, sample.Hardest, "full-house")}, 150)
	}
	archive := exported(t, from.Store.Path())
	file, db := importFile(t, archive)
	random, cut := rand.New(rand.NewPCG(1, 2)), 0
	for range 4 {
		killImport(t, random, program(t, "import", file, "--db", db), db, `SELECT count(*) FROM steps`)
		s := serve(t, db)
		for _, run := range fromJSON[struct{ Runs []apiRun }](t, s.ask("GET", "/api/runs?limit=100", "")).Runs {
			if strings.Contains(run.Reason, "import the archive again") {
				cut++
				s.replayToEnd(run)
			}
		}
		s.kill()
	}
	if cut == 0 {
		t.Error("no kill fell inside a run")
	}
	wantOutput(t, pencilmark(t, "", "import", file, "--db", db), exitDone)
	if exported(t, db) != archive {
		t.Error("importing again did not finish the job")
	}
}

func TestKillWhileImportingPuzzlesKeepsThoseSaved(t *testing.T) {
	t.Parallel()
	const total = 10_250
	random, puzzles := rand.New(rand.NewPCG(3, 4)), new(strings.Builder)
	for range total { // the same puzzle, with its digits renamed and some more of them given
		grid, names := []byte(sample.Easy), random.Perm(9)
		for i := range grid {
			if grid[i] != '.' || random.IntN(2) == 0 {
				grid[i] = '1' + byte(names[sample.EasySolution[i]-'1'])
			}
		}
		fmt.Fprintf(puzzles, "%s\n", grid)
	}
	file, db := importFile(t, puzzles.String())
	cmd := program(t, "import", "-", "--db", db)
	input, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	go fmt.Fprint(input, puzzles) // and it is left open, so that the import cannot end first
	saved := killImport(t, random, cmd, db, `SELECT count(*) FROM puzzles`)
	if saved == 0 || saved == total {
		t.Fatalf("the import ended with %d puzzles saved", saved)
	}
	wantOutput(t, pencilmark(t, "", "import", file, "--db", db), exitDone,
		fmt.Sprintf("%s added, %s already here", views.Number(total-saved), views.Number(saved)))
}
