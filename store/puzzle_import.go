package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"io"

	"github.com/pencilmark/pencilmark/solver"
)

// importBatch is how many puzzles one transaction saves, which bounds both the
// memory of an import and how long it keeps other writers waiting.
const importBatch = 500

// importBatchNotes is how many bytes of notes end a batch early.
const importBatchNotes = 256 << 10

// MaxFaultsKept is how many bad entries an [ImportReport] names.
const MaxFaultsKept = 100

// PuzzleImport says how to import a collection. Only Owner is needed.
type PuzzleImport struct {
	Owner    ProfileID
	Tags     string                   // for each puzzle, new or not, with commas between them
	Progress func(ImportReport) error // called after each batch; an error ends the import
	Fault    func(*solver.InputError) // called for every bad entry
	Warning  func(*solver.InputError) // called for every good entry of which something is left out
}

// ImportReport is what an import has done so far.
type ImportReport struct {
	Added      int
	Duplicates int // already in the library, or earlier in the file
	Bad        int
	Positions  int                  // entries with entered digits or candidates, of which only the givens are saved
	Faults     []*solver.InputError // the first [MaxFaultsKept] bad entries
	Warned     int                  // good entries of which something was left out, such as a title that is not UTF-8
	Warnings   []*solver.InputError // the first [MaxFaultsKept] of those
	Bytes      int64                // read so far
}

// ImportPuzzles adds every puzzle of r, in any format, to the owner's library,
// in flat memory. A bad entry is reported and the rest come in. A puzzle that is
// there already gains the tags, the notes, and the title if it has none. After an error
// the puzzles counted in the report stay saved, so importing again finishes the
// job. New puzzles are unrated: a server's recorder rates them in the background.
func (s *Store) ImportPuzzles(ctx context.Context, r io.Reader, how PuzzleImport) (ImportReport, error) {
	tags, err := CleanTags(how.Tags)
	if err != nil {
		return ImportReport{}, err
	}
	job := &puzzleImport{PuzzleImport: how, store: s, source: r, tags: tags, started: now()}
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
		job.entries++
		if job.entries%importBatch == 0 || job.batchNotes > importBatchNotes {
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
	store      *Store
	source     io.Reader
	tags       []string
	started    int64
	entries    int
	batch      []importedPuzzle
	batchNotes int // bytes
	report     ImportReport
}

func (job *puzzleImport) Read(p []byte) (int, error) {
	n, err := job.source.Read(p)
	job.report.Bytes += int64(n)
	return n, err
}

func (job *puzzleImport) refuse(fault *solver.InputError) {
	job.report.Bad++
	if len(job.report.Faults) < MaxFaultsKept {
		job.report.Faults = append(job.report.Faults, fault)
	}
	if job.Fault != nil {
		job.Fault(fault)
	}
}

func (job *puzzleImport) warn(warning *solver.InputError) {
	job.report.Warned++
	if len(job.report.Warnings) < MaxFaultsKept {
		job.report.Warnings = append(job.report.Warnings, warning)
	}
	if job.Warning != nil {
		job.Warning(warning)
	}
}

func (job *puzzleImport) accept(entry solver.Entry) {
	givens := entry.Position.Givens
	if entry.Position != solver.NewPosition(givens) {
		job.report.Positions++
	}
	p, warning := readImported(entry)
	if warning != nil {
		job.warn(warning)
	}
	p.Solutions = solver.Solve(givens).Count
	job.batch = append(job.batch, p)
	job.batchNotes += len(p.Notes)
}

// A batch is one statement, since the search index is written out after each.
const upsertPuzzles = `INSERT INTO puzzles (owner_id, givens, solutions, title, tags, notes, listed, created_at)
	SELECT ?, value ->> 'Givens', value ->> 'Solutions', value ->> 'Title', value ->> 'Tags', value ->> 'Notes', 1, ? FROM json_each(?) WHERE true
	ON CONFLICT (owner_id, givens) DO UPDATE SET created_at = iif(listed, created_at, excluded.created_at), listed = 1, deleted_at = NULL,
		title = excluded.title, tags = excluded.tags, notes = excluded.notes`

// saveBatch returns how many puzzles are new, and what did not fit on one. A
// puzzle that only notebook cells used, or that was just deleted, counts as new.
func (job *puzzleImport) saveBatch(ctx context.Context, tx *sql.Tx) (added int, warnings []*solver.InputError, err error) {
	known, err := knownPuzzles(ctx, tx, job.Owner, job.batch)
	if err != nil {
		return 0, nil, err
	}
	var changed []*importedPuzzle
	for _, entry := range job.batch {
		p := known[entry.Givens]
		if p == nil {
			p = &importedPuzzle{Givens: entry.Givens, Solutions: entry.Solutions, Tags: []string{}}
			known[entry.Givens] = p
		}
		isNew := !p.listed
		if isNew {
			added++
			p.listed, p.Title = true, cmp.Or(entry.Title, p.Title)
		}
		grew, leftOut := p.join(entry, job.tags)
		if leftOut != "" {
			warnings = append(warnings, &solver.InputError{Line: entry.line, Message: leftOut})
		}
		if (isNew || grew) && !p.changed {
			p.changed = true
			changed = append(changed, p)
		}
	}
	if len(changed) > 0 {
		_, err = tx.ExecContext(ctx, upsertPuzzles, job.Owner, job.started, asJSON(changed))
	}
	return added, warnings, err
}

func (job *puzzleImport) save(ctx context.Context) error {
	if len(job.batch) > 0 {
		var added int
		var warnings []*solver.InputError
		err := job.store.write(ctx, func(tx *sql.Tx) (err error) {
			added, warnings, err = job.saveBatch(ctx, tx)
			return err
		})
		if err != nil {
			return err
		}
		for _, warning := range warnings {
			job.warn(warning)
		}
		job.report.Added += added
		job.report.Duplicates += len(job.batch) - added
		job.batch, job.batchNotes = job.batch[:0], 0
	}
	if job.Progress != nil {
		if err := job.Progress(job.report); err != nil {
			return err
		}
	}
	return ctx.Err()
}
