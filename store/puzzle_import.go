package store

import (
	"context"
	"database/sql"
	"errors"
	"io"

	"github.com/pencilmark/pencilmark/solver"
)

// importBatch is how many puzzles one transaction saves, which bounds both the
// memory of an import and how long it keeps other writers waiting.
const importBatch = 500

// MaxFaultsKept is how many bad entries an [ImportReport] names.
const MaxFaultsKept = 100

// PuzzleImport says how to import a collection. Only Owner is needed.
type PuzzleImport struct {
	Owner    ProfileID
	Tags     string                   // for each new puzzle, with commas between them
	Progress func(ImportReport) error // called after each batch; an error ends the import
	Fault    func(*solver.InputError) // called for every bad entry
}

// ImportReport is what an import has done so far.
type ImportReport struct {
	Added      int
	Duplicates int // already in the library, or earlier in the file
	Bad        int
	Positions  int                  // entries with entered digits or candidates, of which only the givens are saved
	Faults     []*solver.InputError // the first [MaxFaultsKept] bad entries
	Bytes      int64                // read so far
}

// ImportPuzzles adds every puzzle of r, in any format, to the owner's library,
// in flat memory. A bad entry is reported and the rest come in. After an error
// the puzzles counted in the report stay saved, so importing again finishes the
// job. New puzzles are unrated: a server's recorder rates them in the background.
func (s *Store) ImportPuzzles(ctx context.Context, r io.Reader, how PuzzleImport) (ImportReport, error) {
	tags, err := CleanTags(how.Tags)
	if err != nil {
		return ImportReport{}, err
	}
	job := &puzzleImport{PuzzleImport: how, store: s, source: r, tags: asJSON(tags), started: now()}
	for entry, err := range solver.Read(job) {
		if fault, bad := errors.AsType[*solver.InputError](err); bad {
			job.refuse(fault)
		} else if err != nil {
			if saving := job.save(ctx); saving != nil {
				err = saving
			}
			return job.report, err
		} else {
			job.accept(entry)
		}
		if job.entries++; job.entries%importBatch == 0 {
			if err := job.save(ctx); err != nil {
				return job.report, err
			}
		}
	}
	err = job.save(ctx)
	return job.report, err
}

type puzzleImport struct {
	PuzzleImport
	store   *Store
	source  io.Reader
	tags    string
	started int64
	entries int
	batch   [][3]any // givens, solutions, title
	report  ImportReport
}

func (job *puzzleImport) Read(p []byte) (int, error) {
	n, err := job.source.Read(p)
	job.report.Bytes += int64(n)
	return n, err
}

func (job *puzzleImport) refuse(fault *solver.InputError) {
	if job.report.Bad++; len(job.report.Faults) < MaxFaultsKept {
		job.report.Faults = append(job.report.Faults, fault)
	}
	if job.Fault != nil {
		job.Fault(fault)
	}
}

func (job *puzzleImport) accept(entry solver.Entry) {
	givens := entry.Position.Givens
	if entry.Position != solver.NewPosition(givens) {
		job.report.Positions++
	}
	job.batch = append(job.batch, [3]any{givens.String(), solver.Solve(givens).Count, oneLine(entry.Title)})
}

// A batch is one statement, since the search index is written out after each.
// A puzzle that only notebook cells used, or that was just deleted, counts as new.
const insertPuzzles = `INSERT INTO puzzles (owner_id, givens, solutions, title, tags, listed, created_at)
	SELECT ?, value ->> 0, value ->> 1, value ->> 2, ?, 1, ? FROM json_each(?) WHERE true
	ON CONFLICT (owner_id, givens) DO UPDATE SET listed = 1, deleted_at = NULL, created_at = excluded.created_at,
		title = iif(excluded.title = '', title, excluded.title), tags = iif(excluded.tags = '[]', tags, excluded.tags) WHERE listed = 0`

func (job *puzzleImport) save(ctx context.Context) error {
	if len(job.batch) > 0 {
		var added int64
		batch := asJSON(job.batch)
		err := job.store.write(ctx, func(tx *sql.Tx) error {
			result, err := tx.ExecContext(ctx, insertPuzzles, job.Owner, job.tags, job.started, batch)
			if err == nil {
				added, err = result.RowsAffected()
			}
			return err
		})
		if err != nil {
			return err
		}
		job.report.Added += int(added)
		job.report.Duplicates += len(job.batch) - int(added)
		job.batch = job.batch[:0]
	}
	if job.Progress != nil {
		if err := job.Progress(job.report); err != nil {
			return err
		}
	}
	return ctx.Err()
}
