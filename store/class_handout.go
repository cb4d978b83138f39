package store

import (
	"context"
	"database/sql"
	"time"
)

// Handout is a notebook that a class has been given to read.
type Handout struct {
	Terms
	Class           string
	Notebook, Title string
	Withdrawn       bool
	Deleted         bool // the notebook is gone, and its results remain
}

// Terms are those on which a hand-out is set.
type Terms struct {
	Due     time.Time // zero for none; later work is kept, and marked late
	NoHints bool
}

// notebookHandedOut is the condition under which a class lets the profile :who read a notebook.
const notebookHandedOut = `EXISTS (SELECT 1 FROM handouts JOIN members USING (class)
	WHERE handouts.notebook_id = notebooks.id AND NOT handouts.withdrawn AND members.profile_id = +:who AND NOT members.removed)`

// selectHandouts gives what the profile ?1 may see: all of a teacher's hand-outs, and those that a member can open.
const selectHandouts = `SELECT class, notebook_id, ifnull(title, last_title), due_at, no_hints, withdrawn, seq IS NULL OR deleted_at IS NOT NULL AS deleted
	FROM handouts JOIN classes ON code = class LEFT JOIN notebooks ON notebooks.id = notebook_id AND notebooks.owner_id = classes.owner_id
	WHERE (classes.owner_id = ?1 OR NOT withdrawn AND NOT deleted AND code IN (SELECT class FROM members WHERE profile_id = ?1 AND NOT removed)) `

func scanHandout(row scanner) (h Handout, err error) {
	var due sql.Null[int64]
	err = row.Scan(&h.Class, &h.Notebook, &h.Title, &due, &h.NoHints, &h.Withdrawn, &h.Deleted)
	if due.Valid {
		h.Due = time.UnixMilli(due.V)
	}
	return h, err
}

// Handouts returns what a profile may see of a class's hand-outs, oldest first.
func (s *Store) Handouts(ctx context.Context, who ProfileID, code string) ([]Handout, error) {
	all, err := list(ctx, s.readers, scanHandout, selectHandouts+`AND class = ?2 ORDER BY handouts.created_at, seq`, who, code)
	return all, s.explain(err)
}

// HandedTo returns what a student has been handed in all their classes, newest first.
func (s *Store) HandedTo(ctx context.Context, who ProfileID) ([]Handout, error) {
	all, err := list(ctx, s.readers, scanHandout, selectHandouts+`AND classes.owner_id <> ?1 ORDER BY handouts.created_at DESC, seq`, who)
	return all, s.explain(err)
}

// HandOut gives the owner's class one of the owner's notebooks. One that it has had keeps any terms that are not given.
func (s *Store) HandOut(ctx context.Context, owner ProfileID, code, notebook string, terms Terms) error {
	return s.handOut(ctx, owner, code, notebook, terms,
		`withdrawn = 0, due_at = ifnull(excluded.due_at, due_at), no_hints = max(no_hints, excluded.no_hints)`)
}

// SetTerms changes those of a hand-out to the owner's class.
func (s *Store) SetTerms(ctx context.Context, owner ProfileID, code, notebook string, terms Terms) error {
	return s.handOut(ctx, owner, code, notebook, terms, `due_at = excluded.due_at, no_hints = excluded.no_hints`)
}

func (s *Store) handOut(ctx context.Context, owner ProfileID, code, notebook string, terms Terms, again string) error {
	return s.teach(ctx, owner, code, func(tx *sql.Tx, _ Class) error {
		if _, err := findOwnNotebook(ctx, tx, owner, notebook); err != nil {
			return err
		}
		due := sql.Null[int64]{V: terms.Due.UnixMilli(), Valid: !terms.Due.IsZero()}
		return change(ctx, tx, nil, `INSERT INTO handouts (class, notebook_id, due_at, no_hints, created_at) VALUES (?, ?, ?, ?, ?)
			ON CONFLICT DO UPDATE SET `+again, code, notebook, due, terms.NoHints, now())
	})
}

// WithdrawHandout takes a notebook back from the owner's class, and keeps its results.
func (s *Store) WithdrawHandout(ctx context.Context, owner ProfileID, code, notebook string) error {
	return s.teach(ctx, owner, code, func(tx *sql.Tx, _ Class) error {
		return change(ctx, tx, errNoNotebook, `UPDATE handouts SET withdrawn = 1 WHERE class = ? AND notebook_id = ?`, code, notebook)
	})
}
