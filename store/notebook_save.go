package store

import (
	"context"
	"database/sql"
	"fmt"
)

// NotebookEdit is a new text for a notebook, and what it was made from.
type NotebookEdit struct {
	NotebookText
	Revision int64 // the one that was edited
	// Editor names the tab that typed it, and Edit counts that tab's changes. With
	// them, a tab that never heard the answer to a save does not conflict with itself.
	Editor   string
	Edit     int64
	Replaces bool // it takes the place of the text instead of growing from it, so that text is always kept
}

// SaveNotebook changes the owner's notebook, and returns the revision that it
// then has. If someone else has changed it since the edit's revision, the error
// is a [Conflict]: the notebook stays as it is, and the edit is kept as a version.
func (s *Store) SaveNotebook(ctx context.Context, owner ProfileID, id string, e NotebookEdit) (revision int64, err error) {
	var conflict error
	err = s.write(ctx, func(tx *sql.Tx) error {
		n, err := findOwnNotebook(ctx, tx, owner, id)
		revision = n.Revision
		sameTab := e.Editor != "" && e.Editor == n.editor
		switch {
		case err != nil || e.Source == n.Source:
			return err
		case sameTab && e.Edit <= n.edit:
			return nil // overtaken by that tab's later text
		case !sameTab && e.Revision != n.Revision:
			conflict = Errorf(Conflict, "This notebook was changed somewhere else meanwhile. Nothing was overwritten: your text is kept among its versions.")
			return keepConflict(ctx, tx, n, fmt.Sprint(e.Editor, "@", e.Revision), e.NotebookText)
		}
		revision++
		return updateNotebook(ctx, tx, n, e)
	})
	if err != nil {
		return 0, err
	}
	return revision, conflict
}

func updateNotebook(ctx context.Context, tx *sql.Tx, n Notebook, e NotebookEdit) error {
	if err := keepIfDue(ctx, tx, n, e); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, `UPDATE notebooks SET source = ?, title = ?, live_cells = ?, revision = revision + 1, editor = ?, edit = ?, updated_at = ? WHERE seq = ?`,
		e.Source, e.Title, e.LiveCells, e.Editor, e.Edit, now(), n.seq)
	if err != nil {
		return err
	}
	return setNotebookCells(ctx, tx, n.seq, cellKeys(e.Specs, e.Plans...))
}
