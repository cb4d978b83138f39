package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// UndoWindow is how long a deleted run can be brought back.
const UndoWindow = 5 * time.Minute

// DeleteRun stops and hides the owner's run. [Store.Purge] erases it: after the
// [UndoWindow] if it is to be undoable, and otherwise at its next call.
func (s *Store) DeleteRun(ctx context.Context, owner ProfileID, id string, undoable bool) error {
	var deletedAt int64
	if undoable {
		deletedAt = now()
	}
	return s.write(ctx, func(tx *sql.Tx) error {
		if err := stopRun(ctx, tx, owner, id); err != nil {
			return err
		}
		inCell := Errorf(Conflict, "A notebook shows this run, so it is kept: remove that cell, or the notebook, and the run goes with it.")
		return change(ctx, tx, inCell, `UPDATE runs SET deleted_at = ? WHERE id = ? AND cell_key IS NULL`, deletedAt, id)
	})
}

// RestoreRun undoes the deletion of the owner's run.
func (s *Store) RestoreRun(ctx context.Context, owner ProfileID, id string) error {
	tooLate := Errorf(NotFound, "That run can no longer be brought back: a deletion can be undone for %.0f minutes.", UndoWindow.Minutes())
	return s.write(ctx, func(tx *sql.Tx) error {
		return change(ctx, tx, tooLate, `UPDATE runs SET deleted_at = NULL WHERE id = ? AND owner_id = ? AND (deleted_at IS NULL OR deleted_at > ?)`,
			id, owner, now()-UndoWindow.Milliseconds())
	})
}

// Purge erases the runs and puzzles whose deletion can no longer be undone, and gives their
// room back to the disk. It works in short transactions, so other writes go on.
func (s *Store) Purge(ctx context.Context) error {
	deletedBy := now() - UndoWindow.Milliseconds()
	doomed, err := list(ctx, s.readers, column[int64], `SELECT seq FROM runs WHERE deleted_at <= ?`, deletedBy)
	if err != nil {
		return s.explain(err)
	}
	for _, seq := range doomed {
		if err := s.eraseTrace(ctx, seq); err != nil {
			return err
		}
		if err := s.write(ctx, func(tx *sql.Tx) error { return change(ctx, tx, nil, `DELETE FROM runs WHERE seq = ?`, seq) }); err != nil {
			return err
		}
	}
	if erased, err := s.purgePuzzles(ctx, deletedBy); err != nil || !erased && len(doomed) == 0 {
		return err
	}
	return s.explain(s.shrink(ctx))
}

// eraseTrace deletes a run's steps or chunks, a few hundred at a time.
func (s *Store) eraseTrace(ctx context.Context, seq int64) error {
	errNoneLeft := errors.New("none left")
	for _, query := range []string{
		`DELETE FROM steps WHERE run_seq = ?1 AND n IN (SELECT n FROM steps WHERE run_seq = ?1 LIMIT 500)`,
		`DELETE FROM chunks WHERE run_seq = ?1 AND start IN (SELECT start FROM chunks WHERE run_seq = ?1 LIMIT 500)`,
	} {
		var err error
		for err == nil {
			err = s.write(ctx, func(tx *sql.Tx) error { return change(ctx, tx, errNoneLeft, query, seq) })
		}
		if !errors.Is(err, errNoneLeft) {
			return err
		}
	}
	return nil
}

// shrink returns free pages to the disk.
func (s *Store) shrink(ctx context.Context) error {
	const pagesAtOnce = 1000
	for {
		// The pragma frees one page for each row that is read from it.
		freed, err := list(ctx, s.writer, func(scanner) (struct{}, error) { return struct{}{}, nil }, `PRAGMA incremental_vacuum(1000)`)
		if err != nil {
			return err
		}
		if len(freed) < pagesAtOnce {
			break
		}
	}
	// The file shrinks only at a checkpoint, which must not hold the writer for
	// long if a slow reader is in the way.
	_, err := s.writer.ExecContext(context.WithoutCancel(ctx), `PRAGMA busy_timeout = 100; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 5000`)
	return err
}
