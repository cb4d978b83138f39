package store

import (
	"context"
	"database/sql"

	"github.com/pencilmark/pencilmark/store/archive"
)

// notebookTarget is what the library has of an archive's notebook.
type notebookTarget struct {
	seq     int64 // 0 if no notebook here has that text
	id      string
	current bool // that is its text now, and not only one of its versions
	deleted bool
	changed bool // the same notebook is here, without that text
}

// matchNotebook is like [matchRun]. A notebook here holds the archive's text
// either as its own or among its versions.
func matchNotebook(ctx context.Context, q querier, owner ProfileID, n *archive.Notebook, free func(id string) bool) (match notebookTarget, err error) {
	twins, err := list(ctx, q, func(row scanner) (t notebookTarget, err error) {
		err = row.Scan(&t.seq, &t.id, &t.deleted, &t.current, &t.changed)
		return t, err
	}, `SELECT seq, id, deleted_at IS NOT NULL, source = ?1 AS current,
		source <> ?1 AND NOT EXISTS (SELECT 1 FROM notebook_versions WHERE notebook_seq = notebooks.seq AND source = ?1)
		FROM notebooks WHERE created_at = ?2 AND +owner_id = ?3 ORDER BY current DESC, id = ?4 DESC, seq LIMIT ?5`,
		n.Source, n.Created.UnixMilli(), owner, n.ID, maxTwins)
	for _, twin := range twins {
		if free(twin.id) && !twin.changed {
			return twin, nil
		}
		match.changed = match.changed || free(twin.id) && !twin.deleted
	}
	return match, err
}

// saveNotebook never changes the text of a notebook that is here.
func (m *importer) saveNotebook(ctx context.Context, tx *sql.Tx, n *archive.Notebook) (err error) {
	here := &m.notebook
	if *here, err = matchNotebook(ctx, tx, m.Owner, n, m.freeFor(n.ID)); err != nil {
		return err
	}
	switch tally := &m.report.Notebooks; {
	case here.seq == 0:
		err = m.insertNotebook(ctx, tx, n)
		if here.changed {
			tally.Copied++
			m.report.note("/notebooks/"+here.id, "%s has another text in the archive, which was added as a notebook of its own.", named("notebook", n.Title))
		} else {
			tally.Added++
		}
	case here.deleted:
		tally.Added++
		err = change(ctx, tx, nil, `UPDATE notebooks SET deleted_at = NULL WHERE seq = ?`, here.seq)
	default:
		tally.Present++
		if !here.current {
			m.report.note("/notebooks/"+here.id+"/versions", "%s has changed since: the archive's text is among its versions.", named("notebook", n.Title))
		}
	}
	m.settle(n.ID, here.id)
	return err
}

func (m *importer) insertNotebook(ctx context.Context, tx *sql.Tx, n *archive.Notebook) (err error) {
	here := &m.notebook
	if here.id, err = freeID(ctx, tx, "notebooks", n.ID); err != nil {
		return err
	}
	err = tx.QueryRowContext(ctx, `INSERT INTO notebooks (id, owner_id, title, live_cells, revision, created_at, updated_at, source) VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING seq`,
		here.id, m.Owner, n.Title, n.LiveCells, n.Revision, n.Created.UnixMilli(), n.Updated.UnixMilli(), n.Source).Scan(&here.seq)
	if err != nil {
		return err
	}
	runs := make([]string, len(n.Runs))
	for i, id := range n.Runs {
		runs[i] = m.idHere(id)
	}
	return change(ctx, tx, nil, `INSERT OR IGNORE INTO notebook_cells (notebook_seq, cell_key)
		SELECT ?, cell_key FROM runs WHERE id IN (SELECT value FROM json_each(?)) AND +owner_id = ? AND cell_key IS NOT NULL`, here.seq, asJSON(runs), m.Owner)
}

func (m *importer) saveVersion(ctx context.Context, tx *sql.Tx, v *archive.NotebookVersion) error {
	if here, err := hasVersion(ctx, tx, m.notebook.seq, v); here || err != nil {
		m.report.Versions.Present++
		return err
	}
	m.report.Versions.Added++
	return change(ctx, tx, errImportOvertaken, `INSERT INTO notebook_versions (notebook_seq, reason, title, written_at, kept_at, source)
		SELECT seq, ?, ?, ?, ?, ? FROM notebooks WHERE seq = ?`, v.Reason, v.Title, v.Written.UnixMilli(), v.Kept.UnixMilli(), v.Source, m.notebook.seq)
}

func hasVersion(ctx context.Context, q querier, notebook int64, v *archive.NotebookVersion) (bool, error) {
	return exists(ctx, q, `SELECT 1 FROM notebook_versions WHERE notebook_seq = ? AND written_at = ? AND reason = ? AND source = ?`,
		notebook, v.Written.UnixMilli(), v.Reason, v.Source)
}
