package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/pencilmark/pencilmark/store"
)

// copyFlags are embedded by the commands that copy the library to a file.
type copyFlags struct {
	databaseFlag
	Force bool `help:"Replace FILE if it exists."`
}

// openExisting never makes a database, since a copy of a mistyped --db would be empty.
func (f copyFlags) openExisting(e *env) (*store.Store, error) {
	path, err := f.path()
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no database at %s, so there is nothing to copy: name yours with --db", path)
	}
	return store.Open(e.ctx, path)
}

// target returns the file to write, or says why it must be left alone. Call it
// before the database is open: closing a file drops this process's locks on it.
func (f copyFlags) target(name string, mayBeDatabase bool) (string, error) {
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		name = resolved
	}
	for _, suffix := range []string{"-wal", "-shm", "-journal"} {
		if main, ok := strings.CutSuffix(name, suffix); ok && isDatabase(main) {
			return "", fmt.Errorf("%s is a part of the database %s: choose another name", name, main)
		}
	}
	info, err := os.Stat(name)
	db, _ := f.path() // openExisting reports a failure
	source, _ := os.Stat(db)
	log, _ := os.Stat(name + "-wal")
	switch {
	case err == nil && !info.Mode().IsRegular():
		return "", fmt.Errorf("%s is a folder or a device: name a file", name)
	case err == nil && os.SameFile(info, source):
		return "", fmt.Errorf("%s is the database itself, so it was left as it is: choose another name for the copy", name)
	case isDatabase(name) && !mayBeDatabase:
		return "", fmt.Errorf("%s is a database, so it was left as it is: choose another name", name)
	case log != nil:
		return "", fmt.Errorf("%s is a database that is in use, or was not closed (there is a %[1]s-wal), so it was left as it is: choose another name", name)
	case err == nil && info.Size() > 0 && !f.Force:
		return "", fmt.Errorf("%s already exists, so it was left as it is: choose another name, or add --force", name)
	}
	return name, nil
}

func isDatabase(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 64))
	return store.IsDatabase(start)
}

// writeWhole has a file written in a folder beside path and then moves it
// there, so that path is whole or as it was. It returns the file's size.
func writeWhole(path string, write func(part string) error) (int64, error) {
	dir, err := os.MkdirTemp(filepath.Dir(path), "pencilmark-part-")
	if err != nil {
		return 0, fmt.Errorf("%s cannot be written (%w): check that its folder exists and allows writing", path, errors.Unwrap(err))
	}
	defer os.RemoveAll(dir)
	part := filepath.Join(dir, "part")
	err = write(part)
	if disk, ok := errors.AsType[*fs.PathError](err); ok {
		return 0, fmt.Errorf("%s was not written: %w", path, disk.Err)
	}
	if err != nil {
		return 0, err
	}
	info, err := os.Stat(part)
	if err != nil {
		return 0, err
	}
	return info.Size(), os.Rename(part, path)
}
