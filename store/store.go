// Package store keeps everything that Pencilmark saves, in one SQLite file, and
// holds all of the SQL. It is part of the application, not of the library.
//
// An exported method opens the transaction, and small functions work inside
// it. A method that takes a [ProfileID] finds only what that profile may see.
package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"strings"
	"time"
)

// Store is an open database. It is safe for concurrent use, and other
// processes may use the same file.
type Store struct {
	path    string
	writer  *sql.DB // one connection, so that writes queue here and never in SQLite's busy loop
	readers *sql.DB
	alive   liveness
}

// Path returns the database's file.
func (s *Store) Path() string { return s.path }

// Close closes the database.
func (s *Store) Close() error {
	return errors.Join(s.readers.Close(), s.writer.Close(), s.alive.release())
}

// querier is a transaction or the pool of readers.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// scanner is one row of either kind of query.
type scanner interface{ Scan(dest ...any) error }

// write runs do in a transaction, which must be short: there is one writer.
func (s *Store) write(ctx context.Context, do func(tx *sql.Tx) error) error {
	return s.explain(transact(ctx, s.writer, do))
}

// read runs do on one consistent view of the database.
func (s *Store) read(ctx context.Context, do func(tx *sql.Tx) error) error {
	return s.explain(transact(ctx, s.readers, do))
}

func transact(ctx context.Context, db *sql.DB, do func(tx *sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if err := do(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// change runs one statement, and returns missing if it touched no row.
func change(ctx context.Context, tx *sql.Tx, missing error, query string, args ...any) error {
	result, err := tx.ExecContext(ctx, query, args...)
	if err != nil {
		return err
	}
	n, err := result.RowsAffected()
	if err == nil && n == 0 {
		return missing
	}
	return err
}

// list returns every row of a query.
func list[T any](ctx context.Context, q querier, scan func(scanner) (T, error), query string, args ...any) ([]T, error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		item, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

// column scans a row of one column, for [list].
func column[T any](row scanner) (T, error) {
	var value T
	err := row.Scan(&value)
	return value, err
}

// newID returns 80 random bits as text for a URL.
func newID() string { return strings.ToLower(rand.Text()[:16]) }

// now returns the time as it is stored.
func now() int64 { return time.Now().UnixMilli() }
