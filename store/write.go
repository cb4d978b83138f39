package store

import (
	"context"
	"database/sql"
)

// write runs do in a transaction, which must be short: there is one writer.
// While the disk is full it is refused if it would make the database larger.
func (s *Store) write(ctx context.Context, do func(tx *sql.Tx) error) error {
	return s.explain(s.withWriter(ctx, func(conn *sql.Conn) error {
		if s.checkRoom(ctx, conn) {
			return commit(ctx, conn, do)
		}
		return commit(ctx, conn, withoutGrowing(ctx, do))
	}))
}

// mustWrite is write for what has to work on a full disk: ending and deleting
// things. It may use the reserve, and may run do twice.
func (s *Store) mustWrite(ctx context.Context, do func(tx *sql.Tx) error) error {
	attempt := func(conn *sql.Conn) error {
		s.checkRoom(ctx, conn)
		return commit(ctx, conn, do)
	}
	err := s.withWriter(ctx, attempt)
	if isDiskFull(err) { // the reserve is free this time
		err = s.withWriter(ctx, func(conn *sql.Conn) error { return commit(ctx, conn, do) })
	}
	return s.explain(err)
}

// withWriter waits for the one writer, the teacher first.
func (s *Store) withWriter(ctx context.Context, use func(*sql.Conn) error) error {
	return s.writing.Do(ctx, func(context.Context) error { return s.useWriter(ctx, use) })
}

// useWriter lends the reserve's room, on a full disk, for just as long as
// it takes, or whatever filled the disk would take that too.
func (s *Store) useWriter(ctx context.Context, use func(*sql.Conn) error) error {
	conn, err := s.writer.Conn(ctx)
	if isDiskFull(err) { // connecting writes a page
		s.reserve.spend()
		conn, err = s.writer.Conn(ctx)
	}
	if err != nil {
		return err
	}
	defer conn.Close()
	if s.reserve.spent.Load() {
		s.reserve.spend()
	}
	err = use(conn)
	if isDiskFull(err) {
		s.reserve.spend()
	}
	if s.reserve.spent.Load() {
		_ = emptyLog(ctx, conn)
		_ = s.reserve.fill(reserveBytes) // whatever fits
	}
	return err
}

func commit(ctx context.Context, conn *sql.Conn, do func(tx *sql.Tx) error) error {
	return transact(ctx, conn, func(tx *sql.Tx) error {
		if err := do(tx); err != nil {
			return err
		}
		return foldWords(ctx, tx)
	})
}

// withoutGrowing makes do fail if it needs a new page.
func withoutGrowing(ctx context.Context, do func(tx *sql.Tx) error) func(tx *sql.Tx) error {
	return func(tx *sql.Tx) error {
		before, err := column[int64](tx.QueryRowContext(ctx, `PRAGMA page_count`))
		if err != nil {
			return err
		}
		if err := do(tx); err != nil {
			return err
		}
		after, err := column[int64](tx.QueryRowContext(ctx, `PRAGMA page_count`))
		if err == nil && after > before {
			return errDiskFull
		}
		return err
	}
}

// emptyLog moves the -wal file's pages into the database and cuts the file to
// nothing. It does not hold the writer for long if a slow reader is in the way.
func emptyLog(ctx context.Context, conn *sql.Conn) error {
	ctx = context.WithoutCancel(ctx)
	defer func() { _, _ = conn.ExecContext(ctx, `PRAGMA busy_timeout = 5000`) }()
	_, err := conn.ExecContext(ctx, `PRAGMA busy_timeout = 100; PRAGMA wal_checkpoint(TRUNCATE)`)
	return err
}
