// Package storetest opens real databases for tests.
package storetest

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/pencilmark/pencilmark/store"
)

// New returns an empty database in a temporary file, closed when the test ends.
func New(tb testing.TB) *store.Store {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "pencilmark.db")
	empty, err := migrated()
	if err == nil {
		err = os.WriteFile(path, empty, 0o600)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return Open(tb, path)
}

// migrated returns the bytes of a new database. Copying them is far quicker than migrating another.
var migrated = sync.OnceValues(func() ([]byte, error) {
	folder, err := os.MkdirTemp("", "pencilmark-storetest-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	st, err := store.Open(context.Background(), filepath.Join(folder, "empty.db"))
	if err != nil {
		return nil, err
	}
	if err := st.Close(); err != nil {
		return nil, err
	}
	return os.ReadFile(st.Path())
})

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
