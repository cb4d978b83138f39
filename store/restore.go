package store

import (
	"context"
	"errors"
	"io/fs"
	"math"
	"os"
	"strconv"
	"time"
)

// Restore puts a copy of a backup in the place of the database at path, which
// nothing may have open. It returns where the replaced database is kept, if there was one.
func Restore(ctx context.Context, path, backup string) (kept string, err error) {
	if errNoSQLite != nil {
		return "", errNoSQLite
	}
	source, err := openBackup(ctx, backup)
	if err != nil {
		return "", err
	}
	defer source.readers.Close()
	if path, err = resolve(path); err != nil {
		return "", err
	}
	if sameFile(path, source.path) {
		return "", Errorf(Invalid, "%s is the database itself: name the backup to put in its place.", backup)
	}
	lock, err := lockFiles(ctx, path)
	if err != nil {
		return "", err
	}
	defer lock.Close()

	incoming := path + "-restoring"
	removeParts(incoming)
	defer os.Remove(incoming)
	if err := source.backupTo(ctx, incoming, nil); err != nil {
		return "", err
	}
	if inUse(ctx, path) {
		return "", Errorf(Conflict, "The database %s is in use, so it was left as it is: stop the server, or whatever else has it open, and try again.", path)
	}
	if kept, err = setAside(path); err != nil {
		return "", err
	}
	return kept, os.Rename(incoming, path)
}

// openBackup opens a file for reading alone, if it is a whole database of ours.
func openBackup(ctx context.Context, backup string) (*Store, error) {
	if info, err := os.Stat(backup); err != nil || !info.Mode().IsRegular() {
		return nil, Errorf(NotFound, "There is no file %s: name a backup that “pencilmark backup” wrote.", backup)
	}
	path, err := resolve(backup)
	if err != nil {
		return nil, err
	}
	s := &Store{path: path, readers: connect(path, readerOptions)}
	if err := s.checkBackup(ctx, backup); err != nil {
		return nil, errors.Join(err, s.readers.Close())
	}
	return s, nil
}

func (s *Store) checkBackup(ctx context.Context, name string) error {
	version, err := s.schemaVersion(ctx, math.MaxInt64)
	verdict := "ok"
	if err == nil {
		verdict, err = column[string](s.readers.QueryRowContext(ctx, `PRAGMA quick_check(1)`))
	}
	err = s.explain(err)
	switch {
	case CodeOf(err) == Damaged || err == nil && verdict != "ok":
		return Errorf(Damaged, "The backup %s is damaged or cut short, so nothing was changed: try another.", name)
	case CodeOf(err) == Invalid || err == nil && version == 0:
		return Errorf(Invalid, "%s is not a Pencilmark backup, so nothing was changed. An archive, or a file of puzzles, goes in with “pencilmark import”.", name)
	case err != nil:
		return err
	case version > latestSchema():
		return Errorf(Invalid, "The backup %s was written by a newer Pencilmark, so nothing was changed: upgrade first.", name)
	}
	return nil
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// inUse reports whether any program has the database open. If none has, asking
// moves into it the work that a crash left in its -wal file.
func inUse(ctx context.Context, path string) bool {
	return isBusy(probe(context.WithoutCancel(ctx), path, "_locking_mode=EXCLUSIVE&_busy_timeout=1000"))
}

// setAside renames a database together with its log, which SQLite would
// otherwise apply to the next file of that name. An empty file is not kept.
func setAside(path string) (kept string, err error) {
	stem := path + ".before-restore-" + time.Now().Format("2006-01-02-150405")
	kept = stem
	for n := 2; ; n++ {
		if _, err := os.Lstat(kept); err != nil {
			break
		}
		kept = stem + "-" + strconv.Itoa(n)
	}
	suffixes := []string{"", "-wal", "-journal"}
	info, err := os.Stat(path)
	empty := err == nil && info.Size() == 0
	if empty {
		suffixes = suffixes[1:]
	}
	for _, suffix := range suffixes {
		if err := os.Rename(path+suffix, kept+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	_ = os.Remove(path + "-shm")
	if empty {
		return "", nil
	}
	return kept, nil
}
