//go:build cgo

package store

import (
	"errors"

	"github.com/mattn/go-sqlite3"
)

// errNoSQLite is set only in a build without a C compiler.
var errNoSQLite error

// explain turns the faults of the disk and the file into sentences that say
// what to do, and returns any other error as it is.
func (s *Store) explain(err error) error {
	fault, ok := errors.AsType[sqlite3.Error](err)
	if !ok {
		return err
	}
	switch fault.Code {
	case sqlite3.ErrFull:
		return errDiskFull
	case sqlite3.ErrIoErr:
		return diskFailing(fault)
	case sqlite3.ErrReadonly, sqlite3.ErrCantOpen, sqlite3.ErrPerm:
		return unwritable(s.path)
	case sqlite3.ErrBusy, sqlite3.ErrLocked:
		return Errorf(Unavailable, "Another program is holding the database: let it finish, or close it, and try again.")
	case sqlite3.ErrNotADB:
		return foreign(s.path)
	case sqlite3.ErrCorrupt:
		return Errorf(Damaged, "The database %s is damaged: restore a backup, or choose another file with --db.", s.path)
	}
	return err
}

// isDiskFull also takes any fault of input or output for a full disk, since
// that is how SQLite reports a quota, or no room for the -shm file.
func isDiskFull(err error) bool {
	fault, ok := errors.AsType[sqlite3.Error](err)
	return ok && (fault.Code == sqlite3.ErrFull || fault.Code == sqlite3.ErrIoErr)
}

func isBusy(err error) bool {
	fault, ok := errors.AsType[sqlite3.Error](err)
	return ok && fault.Code == sqlite3.ErrBusy
}
