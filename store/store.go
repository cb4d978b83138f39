// Package store keeps everything that Pencilmark saves, in one SQLite file, and
// holds all of the SQL. It is part of the application, not of the library.
//
// An exported method opens the transaction, and small functions work inside
// it. A method that takes a [ProfileID] finds only what that profile may see.
package store

import (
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

// newID returns 80 random bits as text for a URL.
func newID() string { return strings.ToLower(rand.Text()[:16]) }

// now returns the time as it is stored.
func now() int64 { return time.Now().UnixMilli() }
