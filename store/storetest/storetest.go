// Package storetest opens real databases for tests.
package storetest

import (
	"path/filepath"
	"testing"

	"github.com/pencilmark/pencilmark/store"
)

// New returns an empty database in a temporary file, closed when the test ends.
func New(tb testing.TB) *store.Store {
	tb.Helper()
	return Open(tb, filepath.Join(tb.TempDir(), "pencilmark.db"))
}

// Open opens the database at path, and closes it when the test ends.
func Open(tb testing.TB, path string) *store.Store {
	tb.Helper()
	st, err := store.Open(tb.Context(), path)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = st.Close() })
	return st
}
