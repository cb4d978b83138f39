package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/pencilmark/pencilmark/solver/experiment"
)

// Notebook is a Markdown text that a profile has written.
type Notebook struct {
	ID               string
	Owner            ProfileID
	Title            string
	Source           string // empty in a list, and for anyone but its owner
	Unscreened       string // the source for another reader, who must not be sent its notes and answers
	LiveCells        int
	Revision         int64 // goes up with every change
	Created, Updated time.Time

	seq    int64
	editor string
	edit   int64
}

// NotebookText is a notebook's source, with what reading it has found.
type NotebookText struct {
	Source    string
	Title     string
	LiveCells int
	Specs     []Spec            // the runs that its cells show
	Plans     []experiment.Plan // and the experiments
}

// NotebookUndoWindow is how long a deleted notebook can be brought back.
const NotebookUndoWindow = 24 * time.Hour

// maxDeletedNotebooks is how many of a student's can be. They no longer count
// against the quota, so there must be an end to them.
const maxDeletedNotebooks = 20

const notebookColumns = `notebooks.seq, notebooks.id, notebooks.owner_id, notebooks.title, notebooks.live_cells,
	notebooks.revision, notebooks.editor, notebooks.edit, notebooks.created_at, notebooks.updated_at`

var errNoNotebook = Errorf(NotFound, "There is no such notebook: it may have been deleted.")

// scanNotebook reads notebookColumns, and then a source.
func scanNotebook(row scanner) (Notebook, error) {
	var n Notebook
	var created, updated int64
	err := row.Scan(&n.seq, &n.ID, &n.Owner, &n.Title, &n.LiveCells, &n.Revision, &n.editor, &n.edit, &created, &updated, &n.Source)
	if errors.Is(err, sql.ErrNoRows) {
		return n, errNoNotebook
	}
	n.Created, n.Updated = time.UnixMilli(created), time.UnixMilli(updated)
	return n, err
}

// Notebook returns a notebook that who may read.
func (s *Store) Notebook(ctx context.Context, who ProfileID, id string) (Notebook, error) {
	n, err := findNotebook(ctx, s.readers, who, id)
	if n.Owner != who {
		n.Source, n.Unscreened = "", n.Source
	}
	return n, s.explain(err)
}

func findNotebook(ctx context.Context, q querier, who ProfileID, id string) (Notebook, error) {
	return scanNotebook(q.QueryRowContext(ctx, `SELECT `+notebookColumns+`, notebooks.source FROM notebooks WHERE notebooks.id = :id AND `+notebookVisible,
		sql.Named("id", id), sql.Named("who", who), heldShares(ctx)))
}

// OwnNotebook returns a notebook that its owner asks for. Another reader is forbidden.
func (s *Store) OwnNotebook(ctx context.Context, owner ProfileID, id string) (Notebook, error) {
	n, err := findOwnNotebook(ctx, s.readers, owner, id)
	return n, s.explain(err)
}

func findOwnNotebook(ctx context.Context, q querier, owner ProfileID, id string) (Notebook, error) {
	n, err := findNotebook(ctx, q, owner, id)
	if err == nil && n.Owner != owner {
		return Notebook{}, Errorf(Forbidden, "This notebook is someone else's: copy it to your notebooks, and change the copy.")
	}
	return n, err
}

// Notebooks returns a stretch of the owner's notebooks, without their sources,
// the last changed first.
func (s *Store) Notebooks(ctx context.Context, owner ProfileID, offset, limit int) ([]Notebook, error) {
	all, err := list(ctx, s.readers, scanNotebook, `SELECT `+notebookColumns+`, '' FROM notebooks
		WHERE owner_id = ? AND deleted_at IS NULL ORDER BY updated_at DESC, seq DESC LIMIT ? OFFSET ?`, owner, limit, offset)
	return all, s.explain(err)
}

// DeletedNotebooks returns those of the owner's notebooks that can be brought
// back, without their sources, the last deleted first.
func (s *Store) DeletedNotebooks(ctx context.Context, owner ProfileID, limit int) ([]Notebook, error) {
	all, err := list(ctx, s.readers, scanNotebook, `SELECT `+notebookColumns+`, '' FROM notebooks
		WHERE owner_id = ? AND deleted_at > ? ORDER BY deleted_at DESC LIMIT ?`, owner, now()-NotebookUndoWindow.Milliseconds(), limit)
	return all, s.explain(err)
}

// CreateNotebook saves a new notebook.
func (s *Store) CreateNotebook(ctx context.Context, owner ProfileID, text NotebookText) (n Notebook, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		n, err = insertNotebook(ctx, tx, owner, text)
		return err
	})
	return n, err
}

func insertNotebook(ctx context.Context, tx *sql.Tx, owner ProfileID, text NotebookText) (Notebook, error) {
	id := newID()
	_, err := tx.ExecContext(ctx, `INSERT INTO notebooks (id, owner_id, title, live_cells, source, created_at, updated_at) VALUES (?, ?, ?, ?, ?, ?6, ?6)`,
		id, owner, text.Title, text.LiveCells, text.Source, now())
	if err != nil {
		return Notebook{}, err
	}
	n, err := findNotebook(ctx, tx, owner, id)
	if err != nil {
		return n, err
	}
	return n, setNotebookCells(ctx, tx, n.seq, cellKeys(text.Specs, text.Plans...))
}

// DeleteNotebook hides the owner's notebook. [Store.TidyNotebooks] erases it
// after the [NotebookUndoWindow].
func (s *Store) DeleteNotebook(ctx context.Context, owner ProfileID, id string) error {
	return s.mustWrite(ctx, func(tx *sql.Tx) error {
		n, err := findOwnNotebook(ctx, tx, owner, id)
		if err != nil {
			return err
		}
		if owner.IsStudent() {
			_, err := tx.ExecContext(ctx, `DELETE FROM notebooks WHERE seq IN (SELECT seq FROM notebooks
				WHERE owner_id = ? AND deleted_at IS NOT NULL ORDER BY deleted_at DESC, seq DESC LIMIT -1 OFFSET ?)`, owner, maxDeletedNotebooks-1)
			if err != nil {
				return err
			}
		}
		return change(ctx, tx, errNoNotebook, `UPDATE notebooks SET deleted_at = ? WHERE seq = ?`, now(), n.seq)
	})
}

// RestoreNotebook undoes the deletion of the owner's notebook.
func (s *Store) RestoreNotebook(ctx context.Context, owner ProfileID, id string) error {
	tooLate := Errorf(NotFound, "That notebook can no longer be brought back: a deletion can be undone for %.0f hours.", NotebookUndoWindow.Hours())
	return s.write(ctx, func(tx *sql.Tx) error {
		return change(ctx, tx, tooLate, `UPDATE notebooks SET deleted_at = NULL WHERE id = ? AND owner_id = ? AND (deleted_at IS NULL OR deleted_at > ?)`,
			id, owner, now()-NotebookUndoWindow.Milliseconds())
	})
}
