//go:build !cgo

package store

var errNoSQLite = Errorf(Unavailable, "This copy was built without a C compiler, which SQLite needs: install gcc or clang, and build again with CGO_ENABLED=1.")

func (s *Store) explain(err error) error { return err }

func isDiskFull(error) bool { return false }

func isBusy(error) bool { return false }
