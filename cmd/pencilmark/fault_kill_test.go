package main

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pressly/goose/v3"

	"github.com/pencilmark/pencilmark/migrations"
)

// A chore is something that a person keeps doing until the server dies.
type chore struct {
	// do does it once more, and reports whether the server acknowledged it.
	do func() bool
	// check holds a restarted server to all that was acknowledged.
	check func(again *server)
}

// acknowledged sends a request, and decodes the reply if one comes. Only a dead server may fail.
func (s *server) acknowledged(method, path, body string, into any) bool {
	status, reply, err := s.try(method, path, body)
	if err == nil && status >= http.StatusBadRequest {
		s.tb.Errorf("%s %s: %d %s", method, path, status, reply)
		return false
	}
	return err == nil && json.Unmarshal([]byte(reply), into) == nil
}

func recordingOn(s *server) chore {
	long := s.startRun(endlessRun)
	return chore{
		func() bool { return s.acknowledged(http.MethodGet, "/api/runs/"+long.ID, "", &long) },
		func(again *server) {
			cut := again.runOf(long.ID)
			if cut.Status != "stopped" || !strings.Contains(cut.Reason, "interrupted") || cut.Outcome != "" || cut.Steps < long.Steps {
				s.tb.Errorf("the run was %+v, and is now %+v", long, cut)
			}
			again.replayToEnd(cut)
		},
	}
}

func solvingOn(s *server) chore {
	var runs []apiRun
	return chore{
		func() bool {
			var run apiRun
			ok := s.acknowledged(http.MethodPost, "/api/runs", sudokuRun("candidates", singlesPuzzle), &run)
			if ok {
				runs = append(runs, run)
			}
			return ok
		},
		func(again *server) {
			for _, run := range runs {
				if now := again.runOf(run.ID); now.Status == "running" || now.Steps < run.Steps || run.Status == "done" && now != run {
					s.tb.Errorf("the run was %+v, and is now %+v", run, now)
				}
			}
			again.replayToEnd(again.runOf(runs[len(runs)-1].ID))
		},
	}
}

func editingOn(s *server) chore {
	type notebook struct {
		ID, Source string
		Revision   int
	}
	textAt := func(edit int) string { return "# Notes" + strings.Repeat(" and more", edit) }
	n := fromJSON[notebook](s.tb, s.ask(http.MethodPost, "/api/notebooks", fmt.Sprintf(`{"source": %q}`, textAt(0))))
	s.acknowledged(http.MethodGet, "/notebooks/"+n.ID+"/revision", "", &n)
	edits := 0
	return chore{
		func() bool {
			ok := s.acknowledged(http.MethodPost, "/notebooks/"+n.ID+"/save", fmt.Sprintf(`{"source": %q, "revision": %d}`, textAt(edits+1), n.Revision), &n)
			if ok {
				edits++
			}
			return ok
		},
		func(again *server) {
			// The edit that was under way is there whole, or not at all.
			if got := fromJSON[notebook](s.tb, again.ask(http.MethodGet, "/api/notebooks/"+n.ID, "")).Source; got != textAt(edits) && got != textAt(edits+1) {
				s.tb.Errorf("after %d edits the notebook is %q", edits, got)
			}
		},
	}
}

func playingOn(s *server) chore {
	game := "/games/" + regexp.MustCompile(`/games/([a-z0-9]{10,})`).FindStringSubmatch(s.ask(http.MethodPost, "/games", "position="+singlesPuzzle))[1]
	marksAt := func(move int) (marks [81]int) {
		marks[strings.Index(singlesPuzzle, ".")] = 1 + move%511
		return marks
	}
	var reply struct{ Saved int }
	return chore{
		func() bool {
			n := reply.Saved + 1
			marks, _ := json.Marshal(marksAt(n))
			return s.acknowledged(http.MethodPost, game+"/moves", fmt.Sprintf(`{"moves": [{"n": %d, "action": "mark", "grid": %q, "marks": %s}]}`, n, singlesPuzzle, marks), &reply)
		},
		func(again *server) {
			moves := fromJSON[struct{ Moves []struct{ Marks [81]int } }](s.tb, again.ask(http.MethodGet, game+"/moves", "")).Moves
			if len(moves) < reply.Saved {
				s.tb.Errorf("%d moves were acknowledged, and %d are left", reply.Saved, len(moves))
			}
			for i, move := range moves {
				if move.Marks != marksAt(i+1) {
					s.tb.Fatalf("move %d has the marks %v", i+1, move.Marks)
				}
			}
		},
	}
}

func TestAKillLosesNothingThatWasAcknowledged(t *testing.T) {
	r, db := rand.New(rand.NewPCG(9, 9)), newDatabase(t)
	s := serve(t, db)
	for range 5 {
		chores := []chore{recordingOn(s), solvingOn(s), editingOn(s), playingOn(s)}
		var busy sync.WaitGroup
		for _, c := range chores {
			if !c.do() {
				t.Fatal("a live server did not answer")
			}
			busy.Go(func() {
				for c.do() {
					time.Sleep(time.Millisecond)
				}
			})
		}
		time.Sleep(time.Duration(r.IntN(400)) * time.Millisecond)
		s.kill()
		busy.Wait()

		s = serve(t, db)
		for _, c := range chores {
			c.check(s)
		}
		checkIntegrity(t, db)
	}
}

// firstSchema writes a database as the first migration left it, with enough
// puzzles that its backup and the later migrations take a while.
func firstSchema(t *testing.T, puzzles int) []byte {
	path := newDatabase(t)
	db, err := sql.Open("sqlite3", path)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, migrations.Files)
	if err == nil {
		_, err = provider.UpTo(t.Context(), 1)
	}
	if err == nil {
		_, err = db.Exec(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
			INSERT INTO puzzles (owner_id, givens, solutions, listed, created_at)
			SELECT 1, replace(format('%081d', i), '0', '.'), 2, 1, i FROM n`, puzzles)
	}
	file, readErr := os.ReadFile(path)
	if err != nil || readErr != nil {
		t.Fatal(err, readErr)
	}
	return file
}

func countPuzzles(t *testing.T, path string) (n int) {
	db, err := sql.Open("sqlite3", path)
	if err == nil {
		defer db.Close()
		err = db.QueryRow(`SELECT count(*) FROM puzzles`).Scan(&n)
	}
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func TestAKillWhileMigratingLeavesADatabaseThatOpens(t *testing.T) {
	const tries = 6
	r := rand.New(rand.NewPCG(7, 7))
	for puzzles, file := range map[int][]byte{0: nil, 5000: firstSchema(t, 5000)} {
		var whole time.Duration // what an undisturbed start takes; the first try finds out
		for try := range tries + 1 {
			db := newDatabase(t)
			if err := os.WriteFile(db, file, 0o600); err != nil {
				t.Fatal(err)
			}
			if try > 0 {
				cut := &server{Cmd: program(t, "--db", db, "--addr", "127.0.0.1:0")}
				if err := cut.Start(); err != nil {
					t.Fatal(err)
				}
				time.Sleep(time.Duration(float64(whole) * (float64(try) - r.Float64()) / tries))
				cut.kill()
			}
			start := time.Now()
			s := serve(t, db)
			if try == 0 {
				whole = time.Since(start)
			}
			s.ask(http.MethodGet, "/history", "")
			s.kill()
			checkIntegrity(t, db)
			if got := countPuzzles(t, db); got != puzzles || puzzles > 0 && countPuzzles(t, db+".before-v2") != puzzles {
				t.Errorf("of %d puzzles the database has %d, or its backup lacks some", puzzles, got)
			}
		}
	}
}
