package store

import (
	"os"
	"testing"
)

func TestOnlyDeadProcessesFilesAreClearedAway(t *testing.T) {
	t.Parallel()
	s := newShelf(t)
	alive, err := s.alive.hold()
	s.ok(err)
	dead := newID()
	stays := map[string]bool{
		"-live-" + dead: false, "-upload-123": false, "-scratch-456": false, "-scratch-" + dead + "-a.part-7": false,
		"-scratch-" + alive + "-a.part-7": true, "-upload-notes.txt": true, ".before-v8": true,
	}
	for suffix := range stays {
		s.ok(os.WriteFile(s.path+suffix, nil, 0o600))
	}
	s.ok(os.WriteFile(s.path+"-live-copy", []byte("someone's own file"), 0o600))
	stays["-live-copy"], stays["-live-"+alive] = true, true

	openAt(t, s.path)
	for suffix, want := range stays {
		if _, err := os.Stat(s.path + suffix); (err == nil) != want {
			t.Errorf("%s: there is %t, want %t", suffix, err == nil, want)
		}
	}
}
