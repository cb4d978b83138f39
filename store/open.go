package store

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/pencilmark/pencilmark/store/queue"
)

const (
	readerOptions = "mode=ro&_busy_timeout=5000&_stmt_cache_size=32"
	writerOptions = "_journal_mode=WAL&_foreign_keys=on&_synchronous=FULL&_txlock=immediate&_auto_vacuum=incremental&_secure_delete=ON&_busy_timeout=5000&_stmt_cache_size=32"
	readerCount   = 6
)

// Open opens the database at path, creating and migrating it as needed. A file
// that is not ours, or is from a newer version, is refused and left untouched.
func Open(ctx context.Context, path string) (*Store, error) {
	if errNoSQLite != nil {
		return nil, errNoSQLite
	}
	path, err := resolve(path)
	if err != nil {
		return nil, err
	}
	s := &Store{Now: time.Now, path: path, alive: liveness{database: path}, writing: queue.Line{Places: 1, Shared: true}}
	s.reserve.path = path + "-reserve"
	s.writer, s.readers = connect(path, writerOptions), connect(path, readerOptions)
	s.writer.SetMaxOpenConns(1)
	s.readers.SetMaxOpenConns(readerCount)
	s.readers.SetMaxIdleConns(readerCount)
	s.clearLeftovers()
	err = s.migrate(ctx)
	if isDiskFull(err) { // even reading needs room, for the -shm file
		s.reserve.spend()
		err = s.migrate(ctx)
	}
	if err == nil {
		err = s.upgradeTraces(ctx)
	}
	if err == nil {
		err = s.unlessFull(errors.Join(s.MarkInterrupted(ctx), s.catchUpIndex(ctx)))
	}
	if err != nil {
		_ = s.disconnect()
		return nil, s.explain(err)
	}
	return s, nil
}

// unlessFull drops the error of a write that a full disk refused, and which can wait.
func (s *Store) unlessFull(err error) error {
	if CodeOf(err) == Unavailable && s.reserve.spent.Load() {
		return nil
	}
	return err
}

// resolve makes sure that the file exists, and returns its one true name, so
// that two processes agree on where its lock files are.
func resolve(path string) (string, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", unwritable(path)
	}
	// Closing any descriptor of a file drops this process's SQLite locks on it,
	// so a file that exists is never opened here.
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
		if err != nil {
			return "", unwritable(path)
		}
		_ = file.Close()
	}
	resolved, err := filepath.EvalSymlinks(path)
	if err != nil {
		return "", unwritable(path)
	}
	if info, err := os.Stat(resolved); err != nil || !info.Mode().IsRegular() {
		return "", Errorf(Invalid, "%s is not a file that can hold a database: give --db a file's name, such as pencilmark.db.", path)
	}
	return filepath.Abs(resolved)
}

// lockFiles waits until no other process is migrating or replacing the database at path, or making its key.
func lockFiles(ctx context.Context, path string) (*flock.Flock, error) {
	lock := flock.New(path + "-lock")
	if _, err := lock.TryLockContext(ctx, 20*time.Millisecond); err != nil {
		return nil, cmp.Or(ctx.Err(), unwritable(path))
	}
	return lock, nil
}

func uri(path, options string) string {
	rooted := "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	return (&url.URL{Scheme: "file", Path: rooted, RawQuery: options}).String()
}

func unwritable(path string) error {
	return Errorf(Unavailable, "The database %s cannot be written: allow writing to it and its folder, or choose another file with --db.", path)
}

func foreign(path string) error {
	return Errorf(Invalid, "%s is not a Pencilmark database, so it was left as it is: choose another file with --db.", path)
}

// CheckWritable returns an error if the database is read-only, so that a server
// can say so when it starts and not at the first save. A full disk is no error:
// saved work still opens. From here on the store keeps a reserve against one.
func (s *Store) CheckWritable(ctx context.Context) error {
	if _, err := s.alive.hold(); err != nil {
		return err
	}
	s.reserve.keep()
	return s.unlessFull(s.changeAll(ctx, []any{Owner}, `UPDATE profiles SET created_at = created_at WHERE id = ?`))
}
