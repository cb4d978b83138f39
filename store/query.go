package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
)

// querier is a transaction or the pool of readers.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// scanner is one row of either kind of query.
type scanner interface{ Scan(dest ...any) error }

// read runs do on one consistent view of the database.
func (s *Store) read(ctx context.Context, do func(tx *sql.Tx) error) error {
	return s.explain(transact(ctx, s.readers, do))
}

// beginner is a pool or one connection.
type beginner interface {
	BeginTx(ctx context.Context, options *sql.TxOptions) (*sql.Tx, error)
}

func transact(ctx context.Context, db beginner, do func(tx *sql.Tx) error) error {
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

// changeAll runs statements that take the same arguments, in one transaction.
func (s *Store) changeAll(ctx context.Context, args []any, statements ...string) error {
	return s.write(ctx, inOrder(ctx, args, statements...))
}

// inOrder returns the work of running statements that take the same arguments.
func inOrder(ctx context.Context, args []any, statements ...string) func(*sql.Tx) error {
	return func(tx *sql.Tx) error {
		for _, statement := range statements {
			if _, err := tx.ExecContext(ctx, statement, args...); err != nil {
				return err
			}
		}
		return nil
	}
}

// each calls do with every row of a query, holding only one at a time.
func each(ctx context.Context, q querier, do func(scanner) error, query string, args ...any) error {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := do(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// list returns every row of a query.
func list[T any](ctx context.Context, q querier, scan func(scanner) (T, error), query string, args ...any) ([]T, error) {
	var all []T
	err := each(ctx, q, func(row scanner) error {
		item, err := scan(row)
		all = append(all, item)
		return err
	}, query, args...)
	if err != nil {
		return nil, err
	}
	return all, nil
}

// column scans a row of one column, for [list].
func column[T any](row scanner) (T, error) {
	var value T
	err := row.Scan(&value)
	return value, err
}

// columnOrZero is [column] for a query that may have no row.
func columnOrZero[T any](row scanner) (T, error) {
	value, err := column[T](row)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return value, err
}

// exists reports whether a query has a row.
func exists(ctx context.Context, q querier, query string, args ...any) (bool, error) {
	return column[bool](q.QueryRowContext(ctx, `SELECT EXISTS (`+query+`)`, args...))
}

// asJSON writes a value of plain strings and numbers, which cannot fail, for a query.
func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
