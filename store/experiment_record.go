package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/pencilmark/pencilmark/solver/experiment"
)

func (n NewExperiment) cellKey() sql.Null[string] {
	return sql.Null[string]{V: planKey(n.Plan), Valid: n.InCell}
}

const experimentOfCell = selectExperiments + `WHERE owner_id = ? AND cell_key = ?`

// CellExperiment returns the owner's experiment for a cell that is being shown, and starts its spare time afresh.
func (s *Store) CellExperiment(ctx context.Context, owner ProfileID, plan experiment.Plan) (Experiment, error) {
	e, err := scanExperiment(s.readers.QueryRowContext(ctx, experimentOfCell, owner, planKey(plan)))
	if err != nil {
		return e, s.explain(err)
	}
	spare, err := exists(ctx, s.readers, `SELECT 1 FROM experiments WHERE seq = ? AND spare_since IS NOT NULL`, e.seq)
	if spare {
		err = s.mustWrite(ctx, inOrder(ctx, []any{e.seq}, `UPDATE experiments SET spare_since = NULL WHERE seq = ?`))
	}
	return e, s.explain(err)
}

// CreateExperiment saves one as running in this process, with a step limit of at
// most maxSteps. If a cell has it already, that is returned and fresh is false.
func (s *Store) CreateExperiment(ctx context.Context, asked NewExperiment, maxSteps int64) (e Experiment, fresh bool, err error) {
	title, err := CleanTitle(asked.Title)
	if err != nil {
		return e, false, err
	}
	recorder, err := s.alive.hold()
	if err != nil {
		return e, false, err
	}
	plan := asked.Plan
	plan.MaxSteps = min(plan.MaxSteps, maxSteps)
	err = s.write(ctx, func(tx *sql.Tx) error {
		e, err = scanExperiment(tx.QueryRowContext(ctx, experimentOfCell, asked.Owner, asked.cellKey()))
		if !errors.Is(err, errNoExperiment) {
			return err
		}
		id := newID()
		err := change(ctx, tx, nil, `INSERT INTO experiments (id, owner_id, title, cell_key, status, recorder, created_at, plan)
			VALUES (?, ?, ?, ?, 'running', ?, ?, ?)`, id, asked.Owner, title, asked.cellKey(), recorder, now(), asJSON(plan))
		if err != nil {
			return err
		}
		fresh = true
		e, err = scanExperiment(tx.QueryRowContext(ctx, selectExperiments+`WHERE id = ?`, id))
		return err
	})
	return e, fresh && err == nil, err
}

// ResumeExperiment marks one that ended early as running in this process, and returns
// it as it stands. Fresh is false if it is done, or running already.
func (s *Store) ResumeExperiment(ctx context.Context, e Experiment) (current Experiment, fresh bool, err error) {
	recorder, err := s.alive.hold()
	if err != nil {
		return e, false, err
	}
	err = s.write(ctx, func(tx *sql.Tx) error {
		current, err = scanExperiment(tx.QueryRowContext(ctx, selectExperiments+`WHERE seq = ? AND deleted_at IS NULL`, e.seq))
		if err != nil || current.Status == Running || current.Status == Done {
			return err
		}
		fresh, current.Status, current.Reason = true, Running, ""
		return change(ctx, tx, nil, `UPDATE experiments SET status = 'running', reason = '', recorder = ? WHERE seq = ?`, recorder, e.seq)
	})
	return current, fresh && err == nil, err
}

// AppendTrials saves the trials of an experiment's next puzzles, and returns it as
// it then stands. It fails with [ErrNotRunning] once that was stopped or deleted.
func (s *Store) AppendTrials(ctx context.Context, e Experiment, trials []experiment.Trial) (Experiment, error) {
	after := e
	after.Done += len(trials) / len(e.Methods)
	if after.Done == e.Len() {
		after.Status = Done
	}
	err := s.write(ctx, func(tx *sql.Tx) error {
		err := change(ctx, tx, ErrNotRunning, `UPDATE experiments SET done = ?, status = ? WHERE seq = ? AND status = 'running' AND done = ?`,
			after.Done, after.Status, e.seq, e.Done)
		if err != nil {
			return err
		}
		return insertTrials(ctx, tx, e.seq, e.Done*len(e.Methods), trials)
	})
	return after, err
}

func insertTrials(ctx context.Context, tx *sql.Tx, seq int64, first int, trials []experiment.Trial) error {
	insert, err := tx.PrepareContext(ctx, `INSERT INTO trials (experiment_seq, i, puzzle, queens, method, outcome,
		steps, guesses, choices, backtracks, solutions, nanoseconds) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`)
	if err != nil {
		return err
	}
	defer insert.Close()
	for i, t := range trials {
		_, err := insert.ExecContext(ctx, seq, first+i, t.Puzzle.String(), t.N, t.Method, t.Outcome,
			t.Steps, t.Guesses, t.Choices, t.Backtracks, t.Solutions, t.Time)
		if err != nil {
			return err
		}
	}
	return nil
}

// StopExperiment ends the owner's experiment, if it is running. It keeps the puzzles that are done.
func (s *Store) StopExperiment(ctx context.Context, owner ProfileID, id string, reason Reason) error {
	return s.mustWrite(ctx, func(tx *sql.Tx) error { return stopExperiment(ctx, tx, owner, id, reason) })
}

func stopExperiment(ctx context.Context, tx *sql.Tx, owner ProfileID, id string, reason Reason) error {
	return change(ctx, tx, errNoExperiment, `UPDATE experiments SET reason = iif(status = 'running', ?, reason),
		status = iif(status = 'running', 'stopped', status) WHERE id = ? AND owner_id = ? AND deleted_at IS NULL`, reason, id, owner)
}
