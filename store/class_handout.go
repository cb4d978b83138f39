package store

import (
	"context"
	"database/sql"
)

// Handout is a notebook that a class has been given to read.
type Handout struct {
	Notebook, Title string
	Withdrawn       bool
	Deleted         bool // the notebook is gone, and its results remain
}

// notebookHandedOut is the condition under which a class lets the profile :who read a notebook.
const notebookHandedOut = `EXISTS (SELECT 1 FROM handouts JOIN members USING (class)
	WHERE handouts.notebook_id = notebooks.id AND NOT handouts.withdrawn AND members.profile_id = :who AND NOT members.removed)`

// Handouts returns what a profile may see of a class's hand-outs, oldest first:
// all of them for its teacher, and for a member those that they can open.
func (s *Store) Handouts(ctx context.Context, who ProfileID, code string) ([]Handout, error) {
	all, err := list(ctx, s.readers, func(row scanner) (h Handout, err error) {
		err = row.Scan(&h.Notebook, &h.Title, &h.Withdrawn, &h.Deleted)
		return h, err
	}, `SELECT notebook_id, ifnull(title, last_title), withdrawn, seq IS NULL OR deleted_at IS NOT NULL AS deleted
		FROM handouts JOIN classes ON code = class LEFT JOIN notebooks ON notebooks.id = notebook_id AND notebooks.owner_id = classes.owner_id
		WHERE class = ?1 AND (classes.owner_id = ?2
			OR NOT withdrawn AND NOT deleted AND EXISTS (SELECT 1 FROM members WHERE class = ?1 AND profile_id = ?2 AND NOT removed))
		ORDER BY handouts.created_at, seq`, code, who)
	return all, s.explain(err)
}

// HandOut gives the owner's class one of the owner's notebooks.
func (s *Store) HandOut(ctx context.Context, owner ProfileID, code, notebook string) error {
	return s.teach(ctx, owner, code, func(tx *sql.Tx, _ Class) error {
		if _, err := findOwnNotebook(ctx, tx, owner, notebook); err != nil {
			return err
		}
		return change(ctx, tx, nil, `INSERT INTO handouts (class, notebook_id, created_at) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET withdrawn = 0`, code, notebook, now())
	})
}

// WithdrawHandout takes a notebook back from the owner's class, and keeps its results.
func (s *Store) WithdrawHandout(ctx context.Context, owner ProfileID, code, notebook string) error {
	return s.teach(ctx, owner, code, func(tx *sql.Tx, _ Class) error {
		return change(ctx, tx, errNoNotebook, `UPDATE handouts SET withdrawn = 1 WHERE class = ? AND notebook_id = ?`, code, notebook)
	})
}
