package recorder

import (
	"database/sql"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/storetest"
)

const (
	easyPuzzle  = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	chainPuzzle = "6.4..........39.87.9.48........75..375.....282..96........14.7.12.79..........8.9"
)

func sudoku(t *testing.T, method solver.Method, puzzle string, techniques ...string) Request {
	t.Helper()
	start, err := solver.Parse(puzzle)
	if err != nil {
		t.Fatal(err)
	}
	return Request{NewRun: store.NewRun{Owner: store.Owner, Spec: store.Spec{Method: method, Start: start, Techniques: techniques}}}
}

// queens of 20 never ends while a test waits.
func queens(n int) Request {
	return Request{NewRun: store.NewRun{Owner: store.Owner, Spec: store.Spec{Method: solver.Queens, N: n}}}
}

type rig struct {
	*Recorder
	t *testing.T
}

func newRig(t *testing.T, st *store.Store, maxSteps int64) rig {
	r := New(st, maxSteps)
	t.Cleanup(r.Close)
	return rig{r, t}
}

func (r rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r rig) start(req Request) store.Run {
	r.t.Helper()
	run, err := r.Start(r.t.Context(), req)
	r.must(err)
	return run
}

func (r rig) now(run store.Run) store.Run {
	r.t.Helper()
	run, err := r.store.Run(r.t.Context(), run.Owner, run.ID)
	r.must(err)
	return run
}

func (r rig) finish(req Request) store.Run {
	r.t.Helper()
	run := r.start(req)
	r.Wait(r.t.Context(), run.ID)
	return r.now(run)
}

// underWay starts an endless run, and returns it once it has saved some steps.
func (r rig) underWay(req Request) store.Run {
	r.t.Helper()
	run := r.start(req)
	for ; run.Steps == 0 && run.Status == store.Running; run = r.now(run) {
		time.Sleep(5 * time.Millisecond)
	}
	return run
}

func (r rig) wantLastFrame(run store.Run) {
	r.t.Helper()
	if frame, err := r.store.Frame(r.t.Context(), run, run.Steps); err != nil || run.Steps == 0 || frame.Step.N != run.Steps {
		r.t.Errorf("step %d of %d reads as %d, %v", run.Steps, run.Steps, frame.Step.N, err)
	}
}

func TestWhatIsReadBackIsWhatWasSolved(t *testing.T) {
	t.Parallel()
	r := newRig(t, storetest.New(t), DefaultMaxSteps)
	for _, req := range []Request{
		sudoku(t, solver.Intuitive, easyPuzzle), sudoku(t, solver.Intuitive, chainPuzzle), sudoku(t, solver.Candidates, chainPuzzle),
		sudoku(t, solver.Candidates, chainPuzzle, "full-house"), // which leaves it to guess
		sudoku(t, solver.Backtrack, easyPuzzle), sudoku(t, solver.BacktrackLists, easyPuzzle), sudoku(t, solver.BacktrackFewest, chainPuzzle), queens(6),
	} {
		var want []solver.Step
		unsaved, err := Unsaved(t.Context(), req, DefaultMaxSteps, func(step solver.Step) error { want = append(want, step); return nil })
		r.must(err)
		run := r.finish(req)
		if run.Result != unsaved.Result || run.Status != store.Done || run.Steps != int64(len(want)) {
			t.Fatalf("%s: saved %+v, unsaved %+v with %d steps", req.Method, run.Result, unsaved.Result, len(want))
		}
		grid, read := req.Start.Grid, 0
		for step, err := range r.store.Steps(t.Context(), run, 1, run.Steps) {
			r.must(err)
			got, _ := json.Marshal(step)
			if want, _ := json.Marshal(want[read]); string(got) != string(want) {
				t.Fatalf("%s:\n got %s\nwant %s", req.Method, got, want)
			}
			read++
			if req.Method == solver.Queens {
				continue
			}
			for _, m := range step.Remove {
				grid[m.Cell()] = 0
			}
			for _, m := range step.Place {
				grid[m.Cell()] = m.Digit
			}
			if step.N%37 == 1 || step.N == run.Steps {
				if frame, err := r.store.Frame(t.Context(), run, step.N); err != nil || frame.After.Grid != grid {
					t.Fatalf("%s: frame %d is %s, want %s (%v)", req.Method, step.N, frame.After.Grid, grid, err)
				}
			}
		}
		if read != len(want) {
			t.Errorf("%s: read %d steps of %d", req.Method, read, len(want))
		}
	}
}

func TestARunStopsAtTheLimitWithNoOutcome(t *testing.T) {
	t.Parallel()
	r := newRig(t, storetest.New(t), 20)
	for _, req := range []Request{sudoku(t, solver.Candidates, easyPuzzle), sudoku(t, solver.Backtrack, easyPuzzle), queens(20)} {
		run := r.finish(req)
		if run.Status != store.Stopped || run.Outcome != "" || run.Steps != 20 || !strings.Contains(run.Why(), "limit of 20 steps") {
			t.Errorf("%s: %+v", req.Method, run.Result)
		}
		r.wantLastFrame(run)
	}
}

func TestAShortRunEndsWhileLongOnesGoOn(t *testing.T) {
	t.Parallel()
	r := newRig(t, storetest.New(t), 1<<60)
	var long []store.Run
	for range 5 {
		long = append(long, r.underWay(queens(20)))
	}
	if short := r.finish(sudoku(t, solver.Candidates, easyPuzzle)); short.Outcome != store.Solved || short.Puzzle.Level != "easy" {
		t.Errorf("the short run came to %+v, %+v", short.Result, short.Puzzle)
	}
	for _, run := range long {
		if r.now(run).Status != store.Running {
			t.Error("a long run had ended")
		}
		r.must(r.Stop(t.Context(), store.Owner, run.ID))
		run = r.now(run)
		if run.Status != store.Stopped || run.Reason != store.ReasonCancelled {
			t.Errorf("once stopped: %+v", run.Result)
		}
		r.wantLastFrame(run)
	}
}

func TestOnlyAnEndedProcessHasItsRunsInterrupted(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "x.db")
	first := newRig(t, storetest.Open(t, path), 1<<60)
	run := first.underWay(queens(20))
	second := newRig(t, storetest.Open(t, path), 1<<60)
	if got := second.now(run); got.Status != store.Running {
		t.Fatalf("opening the database again made it %+v", got.Result)
	}
	first.Close()
	run = second.now(run)
	if run.Status != store.Stopped || run.Reason != store.ReasonInterrupted {
		t.Errorf("after closing: %+v", run.Result)
	}
	second.wantLastFrame(run)
}

func TestDeletingCanBeUndoneOrGivesTheRoomBack(t *testing.T) {
	t.Parallel()
	r := newRig(t, storetest.New(t), 3_000_000)
	ctx := t.Context()
	room := func() (total int64) {
		for _, suffix := range []string{"", "-wal"} {
			if info, err := os.Stat(r.store.Path() + suffix); err == nil {
				total += info.Size()
			}
		}
		return total
	}
	r.must(r.store.DeleteRun(ctx, store.Owner, r.finish(queens(4)).ID, false))
	r.must(r.store.Purge(ctx))
	empty, run := room(), r.finish(queens(20))

	r.must(r.store.DeleteRun(ctx, store.Owner, run.ID, true))
	r.must(r.store.Purge(ctx))
	if _, err := r.store.Run(ctx, store.Owner, run.ID); store.CodeOf(err) != store.NotFound {
		t.Errorf("a deleted run gave %v", err)
	}
	r.must(r.store.RestoreRun(ctx, store.Owner, run.ID))
	r.wantLastFrame(r.now(run))

	r.must(r.store.DeleteRun(ctx, store.Owner, run.ID, false))
	r.must(r.store.Purge(ctx))
	if run.Bytes < 100_000 || room() > empty+run.Bytes/10 {
		t.Errorf("a run of %d bytes left %d, from %d", run.Bytes, room(), empty)
	}
	if err := r.store.RestoreRun(ctx, store.Owner, run.ID); store.CodeOf(err) != store.NotFound {
		t.Errorf("restoring an erased run gave %v", err)
	}
}

func TestADamagedChunkHarmsOnlyItsOwnSteps(t *testing.T) {
	t.Parallel()
	r := newRig(t, storetest.New(t), DefaultMaxSteps)
	run := r.finish(queens(10))
	db, err := sql.Open("sqlite3", r.store.Path())
	r.must(err)
	defer db.Close()
	var start int64
	var data []byte
	r.must(db.QueryRow(`SELECT start, data FROM chunk_data ORDER BY start LIMIT 1 OFFSET 1`).Scan(&start, &data))
	data[len(data)/2] ^= 4
	_, err = db.Exec(`UPDATE chunk_data SET data = ? WHERE start = ?`, data, start)
	r.must(err)

	if _, err := r.store.Frame(t.Context(), run, start+1); store.CodeOf(err) != store.Damaged {
		t.Errorf("a step of the damaged chunk gave %v", err)
	}
	_, err = r.store.Frame(t.Context(), run, start)
	r.must(err)
	r.wantLastFrame(run)
	r.must(r.store.DeleteRun(t.Context(), store.Owner, run.ID, false))
	r.must(r.store.Purge(t.Context()))
}

func TestACellsRunThatCannotBeClearedIsNotLeftRunning(t *testing.T) {
	t.Parallel()
	st := storetest.New(t)
	req := queens(20)
	req.InCell = true
	first := newRig(t, st, DefaultMaxSteps)
	run := first.underWay(req)
	first.Close()

	db, err := sql.Open("sqlite3", st.Path())
	first.must(err)
	defer db.Close()
	_, err = db.Exec(`CREATE TRIGGER stuck BEFORE DELETE ON chunks BEGIN SELECT raise(ABORT, 'the old trace cannot be erased'); END`)
	first.must(err)
	second := newRig(t, st, DefaultMaxSteps)
	if _, err := second.Start(t.Context(), req); err == nil {
		t.Fatal("the run was started over its old trace")
	}
	second.Close()
	if got := second.now(run); got.Status != store.Failed {
		t.Fatalf("nothing records the run, and its status is %q", got.Status)
	}

	_, err = db.Exec(`DROP TRIGGER stuck`)
	first.must(err)
	third := newRig(t, st, DefaultMaxSteps)
	third.wantLastFrame(third.underWay(req))
}
