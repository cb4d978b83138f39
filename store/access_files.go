package store

import (
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"runtime"
	"strings"
)

// keySuffix ends the name of the file that holds the owner's key. The key stays
// out of the database so that no backup gives it away.
const keySuffix = "-key"

// OwnerKey returns the owner's lasting key, making it the first time.
func (s *Store) OwnerKey(ctx context.Context) (string, error) {
	path := s.path + keySuffix
	lock, err := lockFiles(ctx, s.path) // a server and "pencilmark key" may start together
	if err != nil {
		return "", err
	}
	defer lock.Close()
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", Errorf(Unavailable, "The key in %s cannot be read (%v): allow reading it, or delete it to get a new one.", path, errors.Unwrap(err))
	}
	if key := strings.TrimSpace(string(text)); key != "" {
		return key, nil
	}
	key := rand.Text()
	if err := os.WriteFile(path, []byte(key+"\n"), 0o600); err != nil {
		_ = os.Remove(path) // a part of a key must not pass for one
		return "", Errorf(Unavailable, "The key cannot be written to %s (%v): free some space, or allow writing to its folder.", path, errors.Unwrap(err))
	}
	return key, nil
}

// MakePrivate closes the database's files to other accounts. A file that
// Pencilmark made is closed already, but one that was copied into place may not be.
func (s *Store) MakePrivate() error {
	if runtime.GOOS == "windows" { // where a file takes its folder's access list
		return nil
	}
	for _, suffix := range []string{"", "-wal", "-shm", keySuffix} {
		path := s.path + suffix
		info, err := os.Stat(path)
		if err != nil || info.Mode().Perm()&0o077 == 0 {
			continue
		}
		if err := os.Chmod(path, info.Mode().Perm()&0o700); err != nil {
			return Errorf(Unavailable, "Other accounts can open %s, and that cannot be changed (%v): keep the database in a folder of your own.", path, errors.Unwrap(err))
		}
	}
	return nil
}
