package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/judge"
)

// Status says whether a run is still being recorded, and if not, why.
type Status string

// The statuses.
const (
	Running Status = "running"
	Done    Status = "done"
	Stopped Status = "stopped" // cancelled, interrupted, or at the step limit
	Failed  Status = "failed"
)

// Outcome is what a run that is done came to.
type Outcome string

// The outcomes.
const (
	Solved     Outcome = "solved"
	Stuck      Outcome = "stuck"
	Impossible Outcome = "impossible"
)

// The kinds of run.
const (
	KindRun  = "run"
	KindGame = "game" // a person's own moves
)

// Run is one method's work on one puzzle.
type Run struct {
	Spec
	Result
	ID      string
	Kind    string // [KindRun] or [KindGame]
	Owner   ProfileID
	Title   string
	Puzzle  Puzzle // zero for queens
	Parent  Branch
	InCell  bool   // it belongs to notebook cells, and stays out of the history
	Depths  []byte // a search's depth over time: a chunk.Profile
	Bytes   int64  // about how much room the trace takes
	Created time.Time

	seq int64
}

// Result is how far a run has come.
type Result struct {
	solver.Counts
	Status   Status
	Outcome  Outcome
	Reason   Reason // why it stopped or failed: see [Result.Why]
	Detail   string // the words of an error
	Solution string // its digits, once a Sudoku is solved

	Report *judge.Report // of a program's run, once its trace has ended
}

// Branch is the place in another run from which a run sets off.
type Branch struct {
	Run  string
	Step int64
}

const selectRuns = `SELECT runs.seq, runs.id, runs.kind, runs.owner_id, runs.title, runs.method, runs.start_grid, runs.start_candidates,
	runs.techniques, runs.path, runs.queens, runs.first_only, runs.parent_id, runs.parent_step, runs.cell_key IS NOT NULL,
	runs.status, runs.outcome, runs.reason, runs.detail, runs.solution,
	runs.steps, runs.guesses, ifnull(runs.choices, 0), runs.backtracks, runs.eliminations, runs.solutions,
	runs.depths, runs.bytes, runs.created_at,
	(SELECT report FROM programs WHERE run_seq = runs.seq),
	ifnull(puzzles.id, 0), ifnull(puzzles.givens, runs.start_grid), ifnull(puzzles.solutions, 0),
	ifnull(puzzles.level, ''), ifnull(puzzles.rating, 0), ifnull(puzzles.techniques, '{}')
	FROM runs LEFT JOIN puzzles ON puzzles.id = runs.puzzle_id `

func scanRun(row scanner) (Run, error) {
	var r Run
	var grid, candidates, allowed string
	var givens, needed, report []byte
	var created int64
	err := row.Scan(&r.seq, &r.ID, &r.Kind, &r.Owner, &r.Title, &r.Method, &grid, &candidates,
		&allowed, &r.Path, &r.N, &r.First, &r.Parent.Run, &r.Parent.Step, &r.InCell,
		&r.Status, &r.Outcome, &r.Reason, &r.Detail, &r.Solution,
		&r.Steps, &r.Guesses, &r.Choices, &r.Backtracks, &r.Eliminations, &r.Solutions,
		&r.Depths, &r.Bytes, &created, &report,
		&r.Puzzle.ID, &givens, &r.Puzzle.Solutions, &r.Puzzle.Level, &r.Puzzle.Rating, &needed)
	if errors.Is(err, sql.ErrNoRows) {
		return r, errNoRun
	}
	if err != nil {
		return r, err
	}
	r.Created = time.UnixMilli(created)
	if report != nil {
		if err := json.Unmarshal(report, &r.Report); err != nil {
			return r, err
		}
	}
	if allowed != "" {
		r.Techniques = strings.Split(allowed, ",")
	}
	if err := errors.Join(r.Puzzle.Givens.UnmarshalText(givens), json.Unmarshal(needed, &r.Puzzle.Techniques)); err != nil {
		return r, err
	}
	r.Start, err = decodePosition(r.Puzzle.Givens, grid, candidates)
	return r, err
}

var errNoRun = Errorf(NotFound, "There is no such run: it may have been deleted.")

// Run returns a run that who may read.
func (s *Store) Run(ctx context.Context, who ProfileID, id string) (Run, error) {
	run, err := findRun(ctx, s.readers, who, id)
	return run, s.explain(err)
}

func findRun(ctx context.Context, q querier, who ProfileID, id string) (Run, error) {
	return scanRun(q.QueryRowContext(ctx, selectRuns+`WHERE runs.id = :id AND `+runVisible, sql.Named("id", id), sql.Named("who", who), heldShares(ctx)))
}

// Runs returns a page of the owner's history, newest first, and the cursor of
// the next page. The cursor is empty for the first page, and after the last.
func (s *Store) Runs(ctx context.Context, owner ProfileID, cursor string, limit int) (runs []Run, next string, err error) {
	before := int64(math.MaxInt64)
	if cursor != "" {
		if before, err = strconv.ParseInt(cursor, 10, 64); err != nil || before < 0 {
			return nil, "", Errorf(Invalid, "The cursor %.40q is not one that this list gave out.", cursor)
		}
	}
	runs, err = list(ctx, s.readers, scanRun, selectRuns+`WHERE runs.owner_id = ? AND runs.kind = 'run' AND runs.cell_key IS NULL
		AND runs.deleted_at IS NULL AND runs.seq < ? ORDER BY runs.seq DESC LIMIT ?`, owner, before, limit+1)
	if len(runs) > limit {
		runs = runs[:limit]
		next = strconv.FormatInt(runs[limit-1].seq, 10)
	}
	return runs, next, s.explain(err)
}

// RenameRun changes the title of the owner's run.
func (s *Store) RenameRun(ctx context.Context, owner ProfileID, id, title string) error {
	title, err := CleanTitle(title)
	if err != nil {
		return err
	}
	return s.write(ctx, func(tx *sql.Tx) error {
		return change(ctx, tx, errNoRun, `UPDATE runs SET title = ? WHERE id = ? AND owner_id = ? AND deleted_at IS NULL`, title, id, owner)
	})
}

// StopRun cancels the owner's run if it is running. Whichever process records
// it finds that out at its next save.
func (s *Store) StopRun(ctx context.Context, owner ProfileID, id string) error {
	return s.mustWrite(ctx, func(tx *sql.Tx) error { return stopRun(ctx, tx, owner, id) })
}

func stopRun(ctx context.Context, tx *sql.Tx, owner ProfileID, id string) error {
	return change(ctx, tx, errNoRun, `UPDATE runs SET reason = iif(status = 'running', ?, reason), status = iif(status = 'running', 'stopped', status)
		WHERE id = ? AND owner_id = ? AND deleted_at IS NULL`, ReasonCancelled, id, owner)
}
