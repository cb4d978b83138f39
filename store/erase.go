package store

import (
	"context"
	"database/sql"
	"os"
	"slices"
	"strconv"
)

// SQLite overwrites what is deleted (secure_delete), but erased words also linger
// in the search index, in the gaps of pages that their row once lay on, and in
// the -wal file's earlier copies of a page. Triggers note the first two in scrub_due.

const mergeSearch = `INSERT INTO puzzle_search (puzzle_search) VALUES ('optimize')`

// A vacuum writes the whole database again while every other write waits, so
// these are the most bytes that get one.
const (
	vacuumWhileOpen = 8 << 20
	vacuumAtClose   = 128 << 20
)

// Scrub removes from the database's files what is left of erased words.
func (s *Store) Scrub(ctx context.Context) error { return s.scrub(ctx, vacuumWhileOpen) }

func (s *Store) scrub(ctx context.Context, vacuumUpTo int64) error {
	due, err := list(ctx, s.readers, column[string], `SELECT place FROM scrub_due`)
	if err != nil {
		return s.explain(err)
	}
	if len(due) > 0 && s.diskIsFull(ctx) {
		due = nil // both take room
	}
	if slices.Contains(due, "index") {
		if err = s.changeAll(ctx, nil, mergeSearch, `DELETE FROM scrub_due WHERE place = 'index'`); err == nil {
			err = s.shrink(ctx)
		}
	}
	if err == nil && slices.Contains(due, "file") {
		err = s.withWriter(ctx, func(conn *sql.Conn) error { return vacuum(ctx, conn, vacuumUpTo) })
	}
	if log, _ := os.Stat(s.path + "-wal"); err == nil && log != nil && log.Size() > 0 {
		err = s.withWriter(ctx, func(conn *sql.Conn) error { return emptyLog(ctx, conn) })
	}
	return s.unlessFull(s.explain(err))
}

func vacuum(ctx context.Context, conn *sql.Conn, most int64) error {
	size, err := column[int64](conn.QueryRowContext(ctx, `SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`))
	if err != nil || size > most {
		return err
	}
	_, err = conn.ExecContext(ctx, `VACUUM; DELETE FROM scrub_due WHERE place = 'file'`)
	return err
}

// pagesAtOnce keeps the log of one round of freeing well within the reserve.
const pagesAtOnce = 128

// freePages returns some free pages to the disk, and reports whether more may be left.
func freePages(ctx context.Context, tx *sql.Tx) (more bool, err error) {
	// The pragma frees one page for each row that is read from it.
	freed := 0
	err = each(ctx, tx, func(scanner) error {
		freed++
		return nil
	}, `PRAGMA incremental_vacuum(`+strconv.Itoa(pagesAtOnce)+`)`)
	return freed == pagesAtOnce, err
}

// shrink returns every free page to the disk.
func (s *Store) shrink(ctx context.Context) error {
	for more := true; more; {
		err := s.mustWrite(ctx, func(tx *sql.Tx) (err error) {
			more, err = freePages(ctx, tx)
			return err
		})
		if err != nil {
			return err
		}
	}
	// The file shrinks only at a checkpoint.
	return s.explain(s.withWriter(ctx, func(conn *sql.Conn) error { return emptyLog(ctx, conn) }))
}
