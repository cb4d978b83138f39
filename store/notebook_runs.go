package store

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/pencilmark/pencilmark/solver/experiment"
)

// How long a cell's run outlives the last notebook that showed it. One that is
// still recording goes sooner, since it costs more with every second.
const (
	SpareRunLife       = time.Hour
	SpareRecordingLife = 30 * time.Second
)

// cellRunSpare is the condition under which nothing needs a cell's run. The lessons' runs always stay.
const cellRunSpare = `runs.cell_key IS NOT NULL AND runs.deleted_at IS NULL AND runs.owner_id <> 2
	AND NOT EXISTS (SELECT 1 FROM notebook_runs WHERE notebook_runs.run_seq = runs.seq)`

func cellKeys(specs []Spec, plans ...experiment.Plan) []string {
	var keys []string
	for _, plan := range plans {
		keys = append(keys, planKey(plan))
	}
	for _, spec := range specs {
		keys = append(keys, spec.key())
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

func hasCellKeys(ctx context.Context, q querier, notebook int64, keys []string) (bool, error) {
	saved, err := list(ctx, q, column[string], `SELECT cell_key FROM notebook_cells WHERE notebook_seq = ? ORDER BY cell_key`, notebook)
	return slices.Equal(saved, keys), err
}

func setNotebookCells(ctx context.Context, tx *sql.Tx, notebook int64, keys []string) error {
	if same, err := hasCellKeys(ctx, tx, notebook, keys); same || err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `DELETE FROM notebook_cells WHERE notebook_seq = ?`, notebook); err != nil {
		return err
	}
	for _, key := range keys {
		if _, err := tx.ExecContext(ctx, `INSERT INTO notebook_cells (notebook_seq, cell_key) VALUES (?, ?)`, notebook, key); err != nil {
			return err
		}
	}
	return nil
}

// NoteNotebookRuns records which runs and experiments a notebook shows, if that is not known
// already: it may have been saved without being read, as from an archive.
func (s *Store) NoteNotebookRuns(ctx context.Context, n Notebook, specs []Spec, plans ...experiment.Plan) error {
	keys := cellKeys(specs, plans...)
	if same, err := hasCellKeys(ctx, s.readers, n.seq, keys); same || err != nil {
		return s.explain(err)
	}
	return s.write(ctx, func(tx *sql.Tx) error {
		unchanged, err := exists(ctx, tx, `SELECT 1 FROM notebooks WHERE seq = ? AND revision = ?`, n.seq, n.Revision)
		if err != nil || !unchanged {
			return err
		}
		return setNotebookCells(ctx, tx, n.seq, keys)
	})
}

// RenewCellRuns starts the spare time of some of the owner's runs afresh,
// because a preview or an earlier version is showing them.
func (s *Store) RenewCellRuns(ctx context.Context, owner ProfileID, specs []Spec) error {
	if len(specs) == 0 {
		return nil
	}
	return s.write(ctx, func(tx *sql.Tx) error {
		for _, key := range cellKeys(specs) {
			_, err := tx.ExecContext(ctx, `DELETE FROM spare_runs WHERE run_seq IN (SELECT seq FROM runs WHERE owner_id = ? AND cell_key = ? AND deleted_at IS NULL)`, owner, key)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// ResetCellRun makes the owner's cell's run, if it was cancelled, one that is
// recorded again when it is next shown.
func (s *Store) ResetCellRun(ctx context.Context, owner ProfileID, id string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		return change(ctx, tx, errNoRun, `UPDATE runs SET reason = iif(reason = ?, ?, reason) WHERE id = ? AND owner_id = ? AND cell_key IS NOT NULL AND deleted_at IS NULL`,
			ReasonCancelled, ReasonInterrupted, id, owner)
	})
}

// TidyNotebooks erases, as of a moment, the notebooks whose deletion can no
// longer be undone and the cells' runs that have been spare for long enough.
// It counts that time from the first call that finds a run spare.
func (s *Store) TidyNotebooks(ctx context.Context, at time.Time) error {
	var puzzles []sql.Null[int64]
	err := s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `DELETE FROM notebooks WHERE deleted_at <= ?;
			DELETE FROM spare_runs WHERE NOT EXISTS (SELECT 1 FROM runs WHERE runs.seq = spare_runs.run_seq AND `+cellRunSpare+`);
			INSERT OR IGNORE INTO spare_runs (run_seq, since) SELECT runs.seq, ? FROM runs INDEXED BY runs_by_cell WHERE `+cellRunSpare,
			at.Add(-NotebookUndoWindow).UnixMilli(), at.UnixMilli())
		if err != nil {
			return err
		}
		if err := tidyExperiments(ctx, tx, at); err != nil {
			return err
		}
		// A recorder finds at its next save that its run is no longer running.
		puzzles, err = list(ctx, tx, column[sql.Null[int64]], `UPDATE runs SET deleted_at = 0, status = iif(status = 'running', 'stopped', status)
			WHERE seq IN (SELECT run_seq FROM spare_runs JOIN runs ON runs.seq = run_seq WHERE since <= iif(status = 'running', ?, ?)) RETURNING puzzle_id`,
			at.Add(-SpareRecordingLife).UnixMilli(), at.Add(-SpareRunLife).UnixMilli())
		return err
	})
	if err != nil || len(puzzles) == 0 {
		return err
	}
	if err := s.Purge(ctx); err != nil {
		return err
	}
	return s.write(ctx, func(tx *sql.Tx) error {
		for _, id := range puzzles { // a deleted one waits for its own undo to run out
			_, err := tx.ExecContext(ctx, `DELETE FROM puzzles WHERE id = ?1 AND NOT listed AND deleted_at IS NULL
				AND NOT EXISTS (SELECT 1 FROM runs WHERE puzzle_id = ?1)`, id)
			if err != nil {
				return err
			}
		}
		return nil
	})
}
