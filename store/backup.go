package store

import (
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Backup writes a consistent copy of the database to a file that does not
// exist yet. It is safe while anything else reads or writes. The copy holds
// nothing that was deleted, even where that can still be undone.
func (s *Store) Backup(ctx context.Context, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return Errorf(Conflict, "%s already exists, so it was left as it is: choose another name for the backup.", path)
	}
	return s.backupTo(ctx, path, eraseDeleted)
}

// eraseDeleted rids a copy of all that has been deleted or edited away.
func eraseDeleted(ctx context.Context, copied *Store) error {
	due, err := exists(ctx, copied.readers, `SELECT 1 FROM scrub_due WHERE place = 'index'
		UNION ALL SELECT 1 FROM runs WHERE deleted_at IS NOT NULL
		UNION ALL SELECT 1 FROM puzzles WHERE deleted_at IS NOT NULL
		UNION ALL SELECT 1 FROM experiments WHERE deleted_at IS NOT NULL
		UNION ALL SELECT 1 FROM notebooks WHERE deleted_at IS NOT NULL`)
	if err != nil || !due {
		return err
	}
	if err := copied.TidyNotebooks(ctx, time.Now().Add(NotebookUndoWindow)); err != nil {
		return err
	}
	if err := copied.purge(ctx, math.MaxInt64); err != nil {
		return err
	}
	_, err = copied.writer.ExecContext(ctx, mergeSearch+`; DELETE FROM scrub_due; VACUUM`)
	return err
}

// An unfinished copy is thrown away, so it needs no journal.
const copyOptions = "_journal_mode=OFF&_synchronous=OFF&_foreign_keys=on&_secure_delete=ON"

var errNoRoomForCopy = Errorf(Unavailable, "The copy was not written, because its disk is full or failing: free some space, or choose another disk.")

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
// If there is a finish, it changes the copy first.
func (s *Store) backupTo(ctx context.Context, path string, finish func(context.Context, *Store) error) error {
	part, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+partSuffix)
	if err != nil {
		return Errorf(Unavailable, "The backup %s cannot be written: check that its folder exists and allows writing.", path)
	}
	defer os.Remove(part.Name())
	name, err := filepath.Abs(part.Name())
	if err == nil {
		_, err = s.readers.ExecContext(ctx, `VACUUM INTO ?`, name)
	}
	if err == nil && finish != nil {
		db := connect(name, copyOptions)
		db.SetMaxOpenConns(1)
		err = errors.Join(finish(ctx, &Store{path: name, writer: db, readers: db}), db.Close())
	}
	if err == nil {
		err = part.Sync()
	}
	_ = part.Close()
	if isDiskFull(err) {
		return errNoRoomForCopy
	}
	if err != nil {
		return s.explain(err)
	}
	return os.Rename(name, path)
}
