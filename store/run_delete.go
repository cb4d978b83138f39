package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// UndoWindow is how long a deleted run can be brought back.
const UndoWindow = 5 * time.Minute

// undoCutoff returns the time up to which deletions can no longer be undone.
func undoCutoff() int64 { return now() - UndoWindow.Milliseconds() }

// DeleteRun stops and hides the owner's run. If it is to be undoable, [Store.Purge]
// erases it after the [UndoWindow]. Otherwise, or if the disk is full, it is erased at once.
func (s *Store) DeleteRun(ctx context.Context, owner ProfileID, id string, undoable bool) error {
	var deletedAt int64
	if undoable {
		deletedAt = now()
	}
	err := s.mustWrite(ctx, func(tx *sql.Tx) error {
		if err := stopRun(ctx, tx, owner, id); err != nil {
			return err
		}
		inCell := Errorf(Conflict, "A notebook shows this run, so it is kept: remove that cell, or the notebook, and the run goes with it.")
		return change(ctx, tx, inCell, `UPDATE runs SET deleted_at = ? WHERE id = ? AND cell_key IS NULL`, deletedAt, id)
	})
	if err != nil || undoable && !s.diskIsFull(ctx) {
		return err
	}
	return s.Purge(ctx)
}

var errTooLate = Errorf(NotFound, "That can no longer be brought back: a deletion can be undone for %.0f minutes, unless the disk is full.", UndoWindow.Minutes())

// RestoreRun undoes the deletion of the owner's run.
func (s *Store) RestoreRun(ctx context.Context, owner ProfileID, id string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		return change(ctx, tx, errTooLate, `UPDATE runs SET deleted_at = NULL WHERE id = ? AND owner_id = ? AND (deleted_at IS NULL OR deleted_at > ?)`,
			id, owner, undoCutoff())
	})
}

// Purge erases the runs, experiments and puzzles whose deletion can no longer be undone, and gives their
// room back to the disk. A full disk needs that room now, so there it erases all that are deleted.
func (s *Store) Purge(ctx context.Context) error {
	if s.diskIsFull(ctx) {
		return s.purge(ctx, now())
	}
	return s.purge(ctx, undoCutoff())
}

// purge works in short transactions, so other writes go on.
func (s *Store) purge(ctx context.Context, deletedBy int64) error {
	if err := s.purgeExperiments(ctx, deletedBy); err != nil {
		return err
	}
	doomed, err := list(ctx, s.readers, column[int64], `SELECT seq FROM runs WHERE deleted_at <= ?`, deletedBy)
	if err != nil {
		return s.explain(err)
	}
	for _, seq := range doomed {
		// From here on no undo can bring back half a run.
		err := s.mustWrite(ctx, func(tx *sql.Tx) error {
			return change(ctx, tx, errNoRun, `UPDATE runs SET deleted_at = 0 WHERE seq = ? AND deleted_at <= ?`, seq, deletedBy)
		})
		if errors.Is(err, errNoRun) {
			continue
		}
		if err == nil {
			err = s.eraseTrace(ctx, seq)
		}
		if err == nil {
			err = s.mustWrite(ctx, inOrder(ctx, []any{seq}, `DELETE FROM runs WHERE seq = ?`))
		}
		if err != nil {
			return err
		}
	}
	if erased, err := s.purgePuzzles(ctx, deletedBy); err != nil || !erased && len(doomed) == 0 {
		return err
	}
	return s.shrink(ctx)
}

// eraseTrace deletes a run's steps or chunks, a few at a time. Each round takes
// the last ones and frees their pages, so it needs little room and leaves more.
func (s *Store) eraseTrace(ctx context.Context, seq int64) error {
	errNoneLeft := errors.New("none left")
	for _, query := range []string{
		`DELETE FROM steps WHERE run_seq = ?1 AND n IN (SELECT n FROM steps WHERE run_seq = ?1 ORDER BY n DESC LIMIT 200)`,
		`DELETE FROM chunks WHERE run_seq = ?1 AND start IN (SELECT start FROM chunks WHERE run_seq = ?1 ORDER BY start DESC LIMIT 32)`,
	} {
		var err error
		for err == nil {
			err = s.mustWrite(ctx, func(tx *sql.Tx) error {
				if err := change(ctx, tx, errNoneLeft, query, seq); err != nil {
					return err
				}
				_, err := freePages(ctx, tx)
				return err
			})
		}
		if !errors.Is(err, errNoneLeft) {
			return err
		}
	}
	return nil
}
