package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"io"
	"os"
	"sync/atomic"
	"syscall"
)

// SQLite needs room on the disk even to open a database or to delete from it.
// So a file beside the database holds some back, and lends it to each write once the disk is full.
const (
	reserveBytes = 2 << 20
	spareBytes   = 512 << 10 // what must be free besides, for the disk not to count as full
	logPages     = 128       // how far the -wal file may run ahead; the reserve must be able to take it
)

var errDiskFull = Errorf(Unavailable, "The disk that holds the database is full, so this was not saved: "+
	"free some space, or delete a long run (on a full disk that cannot be undone), and try again.")

func diskFailing(cause error) error {
	return Errorf(Unavailable, "The disk that holds the database is full or failing (%v): free some space and try again.", cause)
}

// reserve is the file that holds room back.
type reserve struct {
	path  string
	kept  atomic.Bool // this process puts it back if another has spent it
	spent atomic.Bool // the disk was full when last tried
}

// keep has the file made, or made whole, at the next write, and put back from then on.
func (r *reserve) keep() {
	r.kept.Store(true)
	if info, err := os.Stat(r.path); err == nil && info.Size() < reserveBytes {
		r.spent.Store(true)
	}
}

func (r *reserve) spend() {
	r.spent.Store(true)
	_ = os.Remove(r.path)
}

func (r *reserve) missing() bool {
	if !r.kept.Load() {
		return false
	}
	_, err := os.Stat(r.path)
	return err != nil
}

// fill writes the file, as far as there is room. Its bytes are random, since a
// file system may store zeros in no room at all.
func (r *reserve) fill(size int64) error {
	file, err := os.OpenFile(r.path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	written, err := io.CopyN(file, rand.Reader, size)
	if errors.Is(err, syscall.EFBIG) { // a cap on each file's size, against which no reserve helps
		err = nil
	}
	return errors.Join(err, file.Truncate(min(written, reserveBytes)), file.Close())
}

// checkRoom reports whether the database may grow. It makes the checkpoints,
// because SQLite's own keep quiet when the database cannot take the log's pages.
func (s *Store) checkRoom(ctx context.Context, conn *sql.Conn) bool {
	if s.reserve.spent.Load() || s.reserve.missing() {
		if isDiskFull(emptyLog(ctx, conn)) || s.reserve.fill(reserveBytes+spareBytes) != nil {
			s.reserve.spend()
			return false
		}
		s.reserve.spent.Store(false)
		return true
	}
	var busy, logged, moved int
	err := conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(NOOP)`).Scan(&busy, &logged, &moved)
	if err == nil && logged-moved > logPages {
		_, err = conn.ExecContext(ctx, `PRAGMA wal_checkpoint(PASSIVE)`)
	}
	if isDiskFull(err) {
		s.reserve.spend()
		_ = emptyLog(ctx, conn)
		return false
	}
	return true
}

// diskIsFull looks again whether a disk that was full still is.
func (s *Store) diskIsFull(ctx context.Context) bool {
	if s.reserve.spent.Load() || s.reserve.missing() {
		_ = s.withWriter(ctx, func(conn *sql.Conn) error {
			s.checkRoom(ctx, conn)
			return nil
		})
	}
	return s.reserve.spent.Load()
}
