package store

import (
	"context"
	"database/sql"
	"time"
)

// DeleteExperiment stops and hides the owner's experiment. [Store.Purge] erases it after the [UndoWindow].
func (s *Store) DeleteExperiment(ctx context.Context, owner ProfileID, id string) error {
	return s.mustWrite(ctx, func(tx *sql.Tx) error {
		if err := stopExperiment(ctx, tx, owner, id, ReasonCancelled); err != nil {
			return err
		}
		inCell := Errorf(Conflict, "A notebook shows this experiment, so it is kept: remove that cell, or the notebook, and it goes too.")
		return change(ctx, tx, inCell, `UPDATE experiments SET deleted_at = ? WHERE id = ? AND cell_key IS NULL`, now(), id)
	})
}

// RestoreExperiment undoes the deletion of the owner's experiment.
func (s *Store) RestoreExperiment(ctx context.Context, owner ProfileID, id string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		return change(ctx, tx, errTooLate, `UPDATE experiments SET deleted_at = NULL WHERE id = ? AND owner_id = ? AND (deleted_at IS NULL OR deleted_at > ?)`,
			id, owner, undoCutoff())
	})
}

// purgeExperiments erases each in a transaction of its own. It asks for the scrub itself, since
// this table has no trigger that does.
func (s *Store) purgeExperiments(ctx context.Context, deletedBy int64) error {
	doomed, err := list(ctx, s.readers, column[int64], `SELECT seq FROM experiments WHERE deleted_at <= ?`, deletedBy)
	if err != nil || len(doomed) == 0 {
		return s.explain(err)
	}
	for _, seq := range doomed {
		err := s.mustWrite(ctx, inOrder(ctx, []any{seq, deletedBy}, `DELETE FROM experiments WHERE seq = ? AND deleted_at <= ?;
			INSERT INTO scrub_due VALUES ('file') ON CONFLICT DO NOTHING`))
		if err != nil {
			return err
		}
	}
	return s.shrink(ctx)
}

// tidyExperiments erases the cells' experiments that have been spare for as long as a run may be. The lessons' stay.
func tidyExperiments(ctx context.Context, tx *sql.Tx, at time.Time) error {
	const shown = `EXISTS (SELECT 1 ` + notebooksShowing + `)`
	_, err := tx.ExecContext(ctx, `UPDATE experiments SET spare_since = NULL WHERE spare_since IS NOT NULL AND `+shown+`;
		UPDATE experiments SET spare_since = ? WHERE cell_key IS NOT NULL AND owner_id <> 2 AND spare_since IS NULL AND NOT `+shown+`;
		DELETE FROM experiments WHERE spare_since <= iif(status = 'running', ?, ?)`,
		at.UnixMilli(), at.Add(-SpareRecordingLife).UnixMilli(), at.Add(-SpareRunLife).UnixMilli())
	return err
}
