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
	"sync"
	"sync/atomic"
	"time"

	"github.com/pencilmark/pencilmark/store/queue"
)

// Store is an open database. It is safe for concurrent use, and other
// processes may use the same file.
type Store struct {
	// Now is the clock that dates answers, and so says when practice is due.
	Now func() time.Time

	path    string
	writer  *sql.DB // one connection, so that writes never queue in SQLite's busy loop
	readers *sql.DB
	writing queue.Line // for the writer
	alive   liveness
	reserve reserve

	ahead    sync.Map     // by a class's code, the *Spot that it has moved to, until that is saved
	erasedBy atomic.Int64 // puzzles deleted up to this time are beyond undoing
}

// Path returns the database's file.
func (s *Store) Path() string { return s.path }

// Close leaves all the work in the database's one file, and closes it.
func (s *Store) Close() error {
	// Only a writer removes the -wal file, so one must be open, and close last.
	// What cannot be done now, as on a read-only disk, the next process does.
	ctx := context.Background()
	if s.withWriter(ctx, func(conn *sql.Conn) error { return conn.PingContext(ctx) }) == nil {
		_ = s.scrub(ctx, vacuumAtClose)
	}
	err := s.disconnect()
	if s.reserve.spent.Swap(false) {
		_ = s.reserve.fill(reserveBytes) // whatever fits lets the next process start
	}
	return err
}

func (s *Store) disconnect() error {
	return errors.Join(s.readers.Close(), s.writer.Close(), s.alive.release())
}

// newID returns 80 random bits as text for a URL.
func newID() string { return strings.ToLower(rand.Text()[:16]) }

// now returns the time as it is stored.
func now() int64 { return time.Now().UnixMilli() }
