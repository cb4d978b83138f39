package store

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"time"

	"github.com/pencilmark/pencilmark/solver/judge"
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/store/chunk"
)

// NewRun is what a run starts from.
type NewRun struct {
	Spec
	Owner  ProfileID
	Title  string
	Parent Branch
	InCell bool // for a notebook cell: the owner's cells with the same Spec share one run

	Source judge.Source // of a program
}

// CreateRun saves a run with no steps yet, as running in this process. For a
// cell whose run already exists it returns that run, and fresh is false.
func (s *Store) CreateRun(ctx context.Context, n NewRun) (run Run, fresh bool, err error) {
	if n.Title, err = CleanTitle(n.Title); err != nil {
		return run, false, err
	}
	process, err := s.alive.hold()
	if err != nil {
		return run, false, err
	}
	err = s.write(ctx, func(tx *sql.Tx) error {
		if n.InCell {
			if run, err = findCellRun(ctx, tx, n.Owner, n.Spec); !errors.Is(err, errNoRun) {
				return err
			}
		}
		if s.reserve.spent.Load() { // its row might fit, but its steps would not
			return errDiskFull
		}
		fresh = true
		run, err = startRun(ctx, tx, n, process)
		return err
	})
	return run, fresh, err
}

func startRun(ctx context.Context, tx *sql.Tx, n NewRun, process string) (Run, error) {
	run := Run{
		ID: newID(), Kind: KindRun, Owner: n.Owner, Title: n.Title, Parent: n.Parent, InCell: n.InCell, Created: time.Now(),
		Spec: n.Spec, Result: Result{Status: Running},
	}
	seq, err := insertRun(ctx, tx, run, process)
	if err == nil && n.Method == search.Program {
		err = insertProgram(ctx, tx, seq, n.Source)
	}
	if err != nil {
		return Run{}, err
	}
	return findRun(ctx, tx, n.Owner, run.ID)
}

// insertRun saves a run with no steps yet, and its puzzle. Process names its recorder, if it has one.
func insertRun(ctx context.Context, tx *sql.Tx, r Run, process string) (seq int64, err error) {
	puzzle := sql.Null[int64]{Valid: r.Problem().IsSudoku()}
	if puzzle.Valid {
		if puzzle.V, err = savePuzzle(ctx, tx, r.Owner, r.Start.Givens, !r.InCell); err != nil {
			return 0, err
		}
	}
	return column[int64](tx.QueryRowContext(ctx, `INSERT INTO runs (id, owner_id, kind, title, method, puzzle_id, start_grid, start_candidates,
		techniques, path, queens, first_only, parent_id, parent_step, cell_key, recorder, status, reason, detail, created_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING seq`,
		r.ID, r.Owner, r.Kind, r.Title, r.Method, puzzle, r.Start.Grid.String(), encodeCandidates(r.Start.Candidates),
		strings.Join(r.Techniques, ","), r.Path, r.N, r.First, r.Parent.Run, r.Parent.Step, sql.Null[string]{V: r.key(), Valid: r.InCell},
		process, r.Status, r.Reason, r.Detail, r.Created.UnixMilli()))
}

// addBytes counts more room against a run.
func addBytes(ctx context.Context, tx *sql.Tx, seq int64, bytes int) error {
	return change(ctx, tx, nil, `UPDATE runs SET bytes = bytes + ? WHERE seq = ?`, bytes, seq)
}

// CellRun returns the run that the owner's cells with this spec share.
func (s *Store) CellRun(ctx context.Context, owner ProfileID, spec Spec) (Run, error) {
	run, err := findCellRun(ctx, s.readers, owner, spec)
	return run, s.explain(err)
}

func findCellRun(ctx context.Context, q querier, owner ProfileID, spec Spec) (Run, error) {
	return scanRun(q.QueryRowContext(ctx, selectRuns+`WHERE runs.owner_id = ? AND runs.cell_key = ? AND runs.deleted_at IS NULL`, owner, spec.key()))
}

// RestartRun takes over a cell's run that was interrupted or failed, to record
// it again from the start under the same id. It reports whether it did.
func (s *Store) RestartRun(ctx context.Context, run Run) (bool, error) {
	if s.diskIsFull(ctx) {
		return false, nil // the steps that it has are better than none
	}
	process, err := s.alive.hold()
	if err != nil {
		return false, err
	}
	err = s.write(ctx, func(tx *sql.Tx) error {
		return change(ctx, tx, errNoRun, `UPDATE runs SET status = 'running', reason = '', detail = '', recorder = ?, steps = 0, guesses = 0, forced = 0, backtracks = 0,
			eliminations = 0, solutions = 0, depths = NULL, bytes = 0 WHERE seq = ? AND (status = 'failed' OR reason = ?)`, process, run.seq, ReasonInterrupted)
	})
	if errors.Is(err, errNoRun) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	return true, s.eraseTrace(ctx, run.seq)
}

// Batch is the next part of a trace: steps or chunks, and the result so far.
type Batch struct {
	Result
	Steps  []SavedStep
	Chunks []chunk.Chunk
}

// ErrNotRunning is what [Store.Append] returns for a run that has been stopped.
var ErrNotRunning = errors.New("the run is no longer running")

// Append saves a batch and the run's new totals together, so that a run cut off
// at any moment replays exactly as far as it says.
func (s *Store) Append(ctx context.Context, run Run, b Batch) error {
	return s.write(ctx, func(tx *sql.Tx) error { return appendBatch(ctx, tx, run.seq, b, ErrNotRunning, `status = ?`, Running) })
}

// appendBatch returns unmet unless the run meets a condition, which has one parameter.
func appendBatch(ctx context.Context, tx *sql.Tx, seq int64, b Batch, unmet error, condition string, arg any) error {
	err := change(ctx, tx, unmet, `UPDATE runs SET status = ?, outcome = ?, reason = ?, detail = ?, solution = ?, steps = ?, guesses = ?, forced = ?,
		backtracks = ?, eliminations = ?, solutions = ? WHERE seq = ? AND `+condition,
		b.Status, b.Outcome, b.Reason, b.Detail, b.Solution, b.Counts.Steps, b.Guesses, b.Guesses-b.Choices, b.Backtracks, b.Eliminations, b.Solutions, seq, arg)
	if err != nil {
		return err
	}
	if err := saveReport(ctx, tx, seq, b.Report); err != nil {
		return err
	}
	if err := insertSteps(ctx, tx, seq, b.Steps); err != nil {
		return err
	}
	return insertChunks(ctx, tx, seq, b.Chunks)
}

// FailRun ends a running run with the steps that it has, and the words of its error.
func (s *Store) FailRun(ctx context.Context, run Run, detail string) error {
	return s.mustWrite(ctx, func(tx *sql.Tx) error {
		return change(ctx, tx, nil, `UPDATE runs SET status = 'failed', reason = ?, detail = ? WHERE seq = ? AND status = 'running'`, ReasonError, detail, run.seq)
	})
}
