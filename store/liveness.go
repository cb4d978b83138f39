package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"
)

// liveness lets other processes tell whether this one is still recording. It
// holds a lock on a file beside the database, which the system releases however
// the process ends. Each running run names the lock of its recorder.
type liveness struct {
	database string
	mu       sync.Mutex
	name     string
	lock     *flock.Flock
}

func (l *liveness) file(name string) string { return l.database + "-live-" + filepath.Base(name) }

// hold returns this process's name, taking its lock the first time.
func (l *liveness) hold() (string, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for l.lock == nil {
		name := newID()
		lock := flock.New(l.file(name))
		if err := lock.Lock(); err != nil {
			return "", unwritable(l.database)
		}
		if _, err := os.Stat(lock.Path()); errors.Is(err, fs.ErrNotExist) {
			_ = lock.Close() // another process cleared it away just before it was locked
			continue
		}
		l.name, l.lock = name, lock
	}
	return l.name, nil
}

func (l *liveness) release() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.lock == nil {
		return nil
	}
	err := errors.Join(l.lock.Close(), os.Remove(l.lock.Path()))
	l.lock = nil
	return err
}

// ended reports whether the named process is gone, and then removes its file.
func (l *liveness) ended(name string) bool {
	lock := flock.New(l.file(name), flock.SetFlag(os.O_RDONLY))
	free, err := lock.TryLock()
	held := free && os.Remove(lock.Path()) != nil // Windows removes no open file
	_ = lock.Close()
	if held {
		_ = os.Remove(lock.Path())
	}
	return free || errors.Is(err, fs.ErrNotExist)
}

// MarkInterrupted stops every running run and experiment whose process has ended.
func (s *Store) MarkInterrupted(ctx context.Context) error {
	names, err := list(ctx, s.readers, column[string], `SELECT recorder FROM runs WHERE status = 'running'
		UNION SELECT recorder FROM experiments WHERE status = 'running'`)
	if err != nil {
		return s.explain(err)
	}
	for _, name := range names {
		if !s.alive.ended(name) {
			continue
		}
		err := s.mustWrite(ctx, inOrder(ctx, []any{ReasonInterrupted, name},
			`UPDATE runs SET status = 'stopped', reason = ? WHERE status = 'running' AND recorder = ?`,
			`UPDATE experiments SET status = 'stopped', reason = ? WHERE status = 'running' AND recorder = ?`))
		if err != nil {
			return err
		}
	}
	return nil
}
