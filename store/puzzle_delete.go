package store

import (
	"context"
	"slices"
)

// DeletePuzzles hides the owner's puzzles with their runs and games, and returns
// the stamp by which [Store.RestorePuzzles] undoes that within the [UndoWindow].
func (s *Store) DeletePuzzles(ctx context.Context, owner ProfileID, ids []int64) (stamp int64, err error) {
	stamp = now()
	for batch := range slices.Chunk(ids, importBatch) {
		err := s.mustWrite(ctx, inOrder(ctx, []any{owner, asJSON(batch), stamp},
			`UPDATE runs SET deleted_at = ?3, reason = iif(status = 'running', '`+string(ReasonCancelled)+`', reason), status = iif(status = 'running', 'stopped', status)
				WHERE puzzle_id IN (SELECT value FROM json_each(?2)) AND +owner_id = ?1 AND +cell_key IS NULL AND +deleted_at IS NULL`,
			`UPDATE puzzles SET listed = 0, deleted_at = ?3 WHERE id IN (SELECT value FROM json_each(?2)) AND +owner_id = ?1 AND listed = 1`))
		if err != nil {
			return stamp, err
		}
	}
	if s.diskIsFull(ctx) {
		return stamp, s.Purge(ctx)
	}
	return stamp, nil
}

// RestorePuzzles undoes one deletion of the owner's puzzles.
func (s *Store) RestorePuzzles(ctx context.Context, owner ProfileID, stamp int64) error {
	if stamp <= undoCutoff() {
		return errTooLate
	}
	// A puzzle that was entered again is back already, but its runs are not.
	ids, err := list(ctx, s.readers, column[int64], `SELECT id FROM puzzles WHERE deleted_at = ?2 AND +owner_id = ?1
		UNION SELECT puzzle_id FROM runs WHERE deleted_at = ?2 AND +owner_id = ?1 AND puzzle_id IS NOT NULL`, owner, stamp)
	if err != nil {
		return s.explain(err)
	}
	if len(ids) == 0 && s.erasedBy.Load() >= stamp {
		return errTooLate
	}
	for batch := range slices.Chunk(ids, importBatch) {
		err := s.changeAll(ctx, []any{asJSON(batch), stamp},
			`UPDATE puzzles SET listed = 1, deleted_at = NULL WHERE id IN (SELECT value FROM json_each(?1)) AND +deleted_at = ?2`,
			`UPDATE runs SET deleted_at = NULL WHERE puzzle_id IN (SELECT value FROM json_each(?1)) AND +deleted_at = ?2`)
		if err != nil {
			return err
		}
	}
	return nil
}

// purgePuzzles erases the puzzles deleted by a time, and reports whether there
// were any. One that a notebook's cell still uses loses only what was added to it.
func (s *Store) purgePuzzles(ctx context.Context, deletedBy int64) (bool, error) {
	ids, err := list(ctx, s.readers, column[int64], `SELECT id FROM puzzles WHERE deleted_at <= ?`, deletedBy)
	if err != nil {
		return false, s.explain(err)
	}
	if len(ids) > 0 {
		s.erasedBy.Store(deletedBy)
	}
	const doomed = `id IN (SELECT value FROM json_each(?1)) AND +deleted_at <= ?2`
	for batch := range slices.Chunk(ids, importBatch) {
		err := s.mustWrite(ctx, inOrder(ctx, []any{asJSON(batch), deletedBy},
			`DELETE FROM puzzles WHERE `+doomed+` AND NOT EXISTS (SELECT 1 FROM runs WHERE puzzle_id = puzzles.id)`,
			`UPDATE puzzles SET title = '', notes = '', tags = '[]', starred = 0, deleted_at = NULL WHERE `+doomed))
		if err != nil {
			return false, err
		}
	}
	return len(ids) > 0, nil
}
