package store

import (
	"context"
	"os"
	"path/filepath"
	"strings"
)

// Backup writes a consistent copy of the database to a file that does not
// exist yet. It is safe while anything else reads or writes.
func (s *Store) Backup(ctx context.Context, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return Errorf(Conflict, "%s already exists, so it was left as it is: choose another name for the backup.", path)
	}
	return s.backupTo(ctx, path)
}

// partSuffix, and then a number, ends the name of a backup being written.
const partSuffix = ".part-"

// removeParts clears away unfinished copies of a backup.
func removeParts(path string) {
	folder, name := filepath.Dir(path), filepath.Base(path)
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), name+partSuffix) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}

// backupTo copies under a temporary name, so that path is whole or absent.
func (s *Store) backupTo(ctx context.Context, path string) error {
	part, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+partSuffix)
	if err != nil {
		return Errorf(Unavailable, "The backup %s cannot be written: check that its folder exists and allows writing.", path)
	}
	defer os.Remove(part.Name())
	name, err := filepath.Abs(part.Name())
	if err == nil {
		_, err = s.readers.ExecContext(ctx, `VACUUM INTO ?`, name)
	}
	if err == nil {
		err = part.Sync()
	}
	_ = part.Close()
	if err != nil {
		return s.explain(err)
	}
	return os.Rename(name, path)
}
