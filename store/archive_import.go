package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"io"
	"time"

	"github.com/pencilmark/pencilmark/store/archive"
)

// defaultMaxUnpacked is the most bytes that an archive may unpack to, unless an import is told otherwise.
const defaultMaxUnpacked = 1 << 30

// A transaction saves at most this much, so that other writers wait only briefly.
const (
	archiveBatchRecords = 250
	archiveBatchBytes   = 1 << 20
)

// ArchiveImport says how to import an archive.
type ArchiveImport struct {
	Owner       ProfileID
	MaxUnpacked int64                  // 0 for a gigabyte
	Room        func(more int64) error // refuses an owner who cannot save so many more bytes; nil for no quota
	Progress    Progress
}

// ImportArchive adds what an archive holds to the owner's library, and takes
// nothing away. It checks all of the file before it writes. It then saves in
// short transactions, each of which leaves everything usable, so after a crash
// or an error the same import carries on from where it was.
func (s *Store) ImportArchive(ctx context.Context, file *io.SectionReader, how ArchiveImport) (ArchiveReport, error) {
	m := &importer{ArchiveImport: how, store: s, ctx: ctx, pairing: newPairing()}
	if m.MaxUnpacked == 0 {
		m.MaxUnpacked = defaultMaxUnpacked
	}
	from := func(stage string) io.Reader {
		return &progressReader{io.NewSectionReader(file, 0, file.Size()), stage, how.Progress}
	}
	err := archive.Measure(ctx, from("Unpacking"), m.MaxUnpacked)
	if err == nil {
		err = m.survey(from("Checking"))
	}
	if err == nil {
		err = archive.Read(ctx, from("Importing"), m.add)
	}
	if err == nil {
		err = m.save()
	}
	switch refusal, refused := errors.AsType[*archive.Error](err); {
	case err != nil && ctx.Err() != nil:
		err = ctx.Err()
	case refused && refusal.TooLarge:
		err = &Error{TooLarge, refusal.Message}
	case refused && m.saved.Changed():
		err = Errorf(Conflict, "The archive changed while it was being imported: import it again.")
	case refused:
		err = &Error{Invalid, refusal.Message}
	}
	return m.saved, s.explain(err)
}

// IsArchive reports whether a file that starts with these bytes is to be read
// as an archive, and not as puzzles. It refuses a database.
func IsArchive(start []byte) (bool, error) {
	if IsDatabase(start) {
		return false, Errorf(Invalid, "This file is a database, such as a backup, and not an archive. To use it, start Pencilmark with --db and its name; to add it to this library, export an archive from it and import that.")
	}
	return archive.Is(start), nil
}

// IsDatabase reports whether a file that starts with these bytes is an SQLite database.
func IsDatabase(start []byte) bool { return bytes.HasPrefix(start, []byte("SQLite format 3\x00")) }

type progressReader struct {
	file     *io.SectionReader
	stage    string
	progress Progress
}

func (r *progressReader) Read(p []byte) (int, error) {
	at, _ := r.file.Seek(0, io.SeekCurrent) // cannot fail
	r.progress.tell(r.stage, at, r.file.Size())
	return r.file.Read(p)
}

type importer struct {
	ArchiveImport
	pairing
	store         *Store
	ctx           context.Context
	report, saved ArchiveReport // the second as of the last commit

	batch      []archive.Checked
	batchBytes int
	nextTurn   time.Time

	run      runTarget
	notebook notebookTarget
}

// survey reads the whole archive, and notes its ids.
func (m *importer) survey(file io.Reader) error {
	need := roomNeeded{ArchiveImport: m.ArchiveImport, pairing: newPairing(), ctx: m.ctx, db: m.store.readers}
	err := archive.Read(m.ctx, file, func(r archive.Checked) error {
		var id string
		switch {
		case r.Run != nil:
			id = r.Run.ID
		case r.Notebook != nil:
			id = r.Notebook.ID
		}
		if m.awaited[id] {
			return Errorf(Invalid, "This archive is damaged: it holds %s twice. Nothing was imported: export a new one.", id)
		}
		m.awaited[id] = id != ""
		return need.add(r)
	})
	if err != nil {
		return err
	}
	return need.check()
}

func (m *importer) add(r archive.Checked) error {
	m.batch = append(m.batch, r)
	m.batchBytes += r.Size
	if len(m.batch) < archiveBatchRecords && m.batchBytes < archiveBatchBytes {
		return nil
	}
	return m.save()
}

// save writes the batch. Another process can only poll for the database, so
// it is then left free for as long as it was held.
func (m *importer) save() error {
	time.Sleep(time.Until(m.nextTurn))
	var began time.Time
	err := m.store.write(m.ctx, func(tx *sql.Tx) error {
		began = time.Now()
		for rest := m.batch; len(rest) > 0; {
			n := 1
			for n < len(rest) && together(rest[0], rest[n]) {
				n++
			}
			if err := m.saveRecords(context.WithoutCancel(m.ctx), tx, rest[:n]); err != nil { // as in insertSteps
				return err
			}
			rest = rest[n:]
		}
		return nil
	})
	if err != nil {
		return err
	}
	m.saved, m.nextTurn = m.report, time.Now().Add(min(time.Since(began), time.Second))
	clear(m.batch)
	m.batch, m.batchBytes = m.batch[:0], 0
	return nil
}

// together reports whether two records are saved in one go.
func together(a, b archive.Checked) bool {
	return a.Puzzle != nil && b.Puzzle != nil || a.Counts.Steps > 0 && b.Counts.Steps > 0
}

func (m *importer) saveRecords(ctx context.Context, tx *sql.Tx, records []archive.Checked) error {
	switch r := records[0]; {
	case r.Puzzle != nil:
		return m.savePuzzles(ctx, tx, records)
	case r.Run != nil:
		return m.saveRun(ctx, tx, r.Run)
	case r.Notebook != nil:
		return m.saveNotebook(ctx, tx, r.Notebook)
	case r.NotebookVersion != nil:
		return m.saveVersion(ctx, tx, r.NotebookVersion)
	case r.Experiment != nil:
		return m.saveExperiment(ctx, tx, r.Experiment)
	case r.LessonRead != nil:
		return m.saveLesson(ctx, tx, r.LessonRead)
	case r.Attempt != nil:
		return m.saveAttempt(ctx, tx, r.Attempt)
	case r.OpenHints != nil:
		return m.saveOpenHints(ctx, tx, r.OpenHints)
	}
	return m.saveTrace(ctx, tx, records)
}

// freeID returns id if no row of a table has it, and otherwise a new one.
func freeID(ctx context.Context, tx *sql.Tx, table, id string) (string, error) {
	taken, err := exists(ctx, tx, `SELECT 1 FROM `+table+` WHERE id = ?`, id)
	if taken {
		return newID(), nil
	}
	return id, err
}

// errImportOvertaken ends an import that has lost its place.
var errImportOvertaken = Errorf(Conflict, "Something that was being imported has been changed meanwhile. Nothing is lost: import the archive again for the rest.")
