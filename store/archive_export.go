package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"io"

	"github.com/pencilmark/pencilmark/store/archive"
)

// Export writes everything of an owner's as an archive, as it all stood at one
// moment, in flat memory. Whatever it writes without an error can be imported:
// a run whose saved trace is damaged goes as far as it is sound, with a note.
func (s *Store) Export(ctx context.Context, owner ProfileID, to io.Writer, progress Progress) (ArchiveReport, error) {
	out, err := archive.NewWriter(to)
	if err != nil {
		return ArchiveReport{}, err
	}
	e := &exporter{owner: owner, out: out, progress: progress}
	err = s.read(ctx, func(tx *sql.Tx) error {
		e.ctx, e.tx = context.WithoutCancel(ctx), tx // as in insertSteps
		for _, part := range []func() error{e.measure, e.puzzles, e.runs, e.notebooks, e.experiments, e.lessons, e.attempts, e.openHints, out.Close} {
			if err := part(); err != nil {
				return err
			}
		}
		return nil
	})
	if ctx.Err() != nil {
		err = ctx.Err()
	}
	return e.report, err
}

type exporter struct {
	ctx         context.Context
	tx          *sql.Tx
	owner       ProfileID
	out         *archive.Writer
	report      ArchiveReport
	progress    Progress
	done, total int64 // in about the bytes that things take
}

// puzzleBytes is about the room that a puzzle takes, without its notes.
const puzzleBytes = 400

// runExported leaves out the cells' runs that no notebook shows any longer.
const runExported = `runs.deleted_at IS NULL AND (runs.cell_key IS NULL OR EXISTS (SELECT 1 FROM notebook_runs WHERE run_seq = runs.seq))`

func (e *exporter) measure() error {
	return e.tx.QueryRowContext(e.ctx, `SELECT (SELECT count(*) FROM puzzles WHERE owner_id = ?1) * ?2 +
		(SELECT ifnull(sum(bytes), 0) FROM runs WHERE owner_id = ?1 AND deleted_at IS NULL)`, e.owner, puzzleBytes).Scan(&e.total)
}

func (e *exporter) advance(bytes int64) {
	e.done += bytes
	e.progress.tell("Exporting", e.done, e.total)
}

func (e *exporter) each(query string, args []any, do func(scanner) error) error {
	return each(e.ctx, e.tx, do, query, args...)
}

// write checks and writes a record that stands alone.
func (e *exporter) write(tally *Tally, what string, r archive.Record) error {
	if _, err := new(archive.Checker).Check(r); err != nil {
		return unexportable(what, err)
	}
	tally.Added++
	return e.out.Write(r)
}

func unexportable(what string, cause error) error {
	return Errorf(Damaged, "Nothing was exported, because %s is damaged: %v. Delete it and export again, or make a backup instead.", what, cause)
}

// puzzles leaves out what was written about a deleted puzzle, even if a cell still uses it.
func (e *exporter) puzzles() error {
	return e.each(`SELECT givens, created_at, NOT listed, deleted_at IS NOT NULL, title, notes, tags, starred, level, rating, techniques FROM puzzles
		WHERE owner_id = ? AND (listed OR EXISTS (SELECT 1 FROM runs WHERE puzzle_id = puzzles.id AND `+runExported+`)) ORDER BY id`,
		[]any{e.owner}, func(row scanner) error {
			var p archive.Puzzle
			var givens, tags, techniques []byte
			var created int64
			var deleted bool
			err := row.Scan(&givens, &created, &p.Unlisted, &deleted, &p.Title, &p.Notes, &tags, &p.Starred, &p.Level, &p.Rating, &techniques)
			if err != nil {
				return err
			}
			what := "the puzzle " + string(givens)
			if err := errors.Join(p.Givens.UnmarshalText(givens), json.Unmarshal(tags, &p.Tags), json.Unmarshal(techniques, &p.Techniques)); err != nil {
				return unexportable(what, err)
			}
			p.Created = moment(created)
			if deleted {
				p.Title, p.Notes, p.Tags, p.Starred = "", "", nil, false
			}
			e.advance(puzzleBytes)
			return e.write(&e.report.Puzzles, what, archive.Record{Puzzle: &p})
		})
}

func (e *exporter) notebooks() error {
	return e.each(`SELECT `+notebookColumns+`, source FROM notebooks WHERE owner_id = ? AND deleted_at IS NULL ORDER BY seq`,
		[]any{e.owner}, func(row scanner) error {
			n, err := scanNotebook(row)
			if err != nil {
				return err
			}
			runs, err := list(e.ctx, e.tx, column[string], `SELECT id FROM notebook_runs JOIN runs ON runs.seq = run_seq WHERE notebook_seq = ? ORDER BY runs.seq`, n.seq)
			if err != nil {
				return err
			}
			err = e.write(&e.report.Notebooks, "the notebook "+n.ID, archive.Record{Notebook: &archive.Notebook{
				ID: n.ID, Created: n.Created.UTC(), Updated: n.Updated.UTC(), Revision: n.Revision,
				Title: n.Title, LiveCells: n.LiveCells, Runs: runs, Source: n.Source,
			}})
			if err != nil {
				return err
			}
			return e.versions(n.seq)
		})
}

func (e *exporter) versions(notebook int64) error {
	return e.each(`SELECT reason, written_at, kept_at, title, source FROM notebook_versions WHERE notebook_seq = ? ORDER BY seq`,
		[]any{notebook}, func(row scanner) error {
			var v archive.NotebookVersion
			var written, kept int64
			if err := row.Scan(&v.Reason, &written, &kept, &v.Title, &v.Source); err != nil {
				return err
			}
			v.Written, v.Kept = moment(written), moment(kept)
			e.report.Versions.Added++
			return e.out.Write(archive.Record{NotebookVersion: &v})
		})
}

func (e *exporter) lessons() error {
	return e.each(`SELECT lesson, read_at FROM lessons_read WHERE owner_id = ? ORDER BY read_at, lesson`, []any{e.owner}, func(row scanner) error {
		var read archive.LessonRead
		var at int64
		if err := row.Scan(&read.Lesson, &at); err != nil {
			return err
		}
		read.At = moment(at)
		return e.write(&e.report.Lessons, "the record of a lesson read", archive.Record{LessonRead: &read})
	})
}

func (e *exporter) attempts() error {
	return e.each(`SELECT id, created_at, ref, cell, technique, correct, hints FROM attempts WHERE owner_id = ? ORDER BY created_at, rowid`,
		[]any{e.owner}, func(row scanner) error {
			var a archive.Attempt
			var created int64
			if err := row.Scan(&a.ID, &created, &a.Ref, &a.Cell, &a.Technique, &a.Correct, &a.Hints); err != nil {
				return err
			}
			a.Created = moment(created)
			return e.write(&e.report.Attempts, "the answer "+a.ID, archive.Record{Attempt: &a})
		})
}

func (e *exporter) openHints() error {
	return e.each(`SELECT opened_at, ref, cell, technique, hints FROM open_hints WHERE owner_id = ? ORDER BY ref, cell`,
		[]any{e.owner}, func(row scanner) error {
			var h archive.OpenHints
			var opened int64
			if err := row.Scan(&opened, &h.Ref, &h.Cell, &h.Technique, &h.Hints); err != nil {
				return err
			}
			h.Opened = moment(opened)
			return e.write(&e.report.Hints, "the record of hints read", archive.Record{OpenHints: &h})
		})
}
