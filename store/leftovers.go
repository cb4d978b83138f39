package store

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// What follows the database's name in a file that a process may leave behind.
// The group, where there is one, names the process.
var (
	liveFile    = regexp.MustCompile(`^-live-(\w+)$`)
	scratchFile = regexp.MustCompile(`^-scratch-([a-z2-7]{16})`)
	unownedFile = regexp.MustCompile(`^-(?:scratch|upload)-\d+$`) // safe to remove even while it is open
)

// clearLeftovers removes the files of processes that ended without closing the database.
func (s *Store) clearLeftovers() {
	folder := filepath.Dir(s.path)
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		suffix, ours := strings.CutPrefix(entry.Name(), filepath.Base(s.path))
		if !ours {
			continue
		}
		if live := liveFile.FindStringSubmatch(suffix); live != nil {
			if info, err := entry.Info(); err == nil && info.Size() == 0 { // a lock is empty
				s.alive.ended(live[1])
			}
			continue
		}
		scratch := scratchFile.FindStringSubmatch(suffix)
		if unownedFile.MatchString(suffix) || scratch != nil && s.alive.ended(scratch[1]) {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
