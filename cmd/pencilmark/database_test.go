package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestWindowsKeepsItsDatabaseLocallyAndFindsARoamingOne(t *testing.T) {
	local, roaming := t.TempDir(), t.TempDir()
	t.Setenv("XDG_DATA_HOME", "")
	t.Setenv("LocalAppData", local)
	t.Setenv("AppData", roaming)
	in := func(dir string) string { return filepath.Join(dir, "pencilmark", "pencilmark.db") }
	for _, step := range []struct{ create, want string }{{"", local}, {roaming, roaming}, {local, local}} {
		if step.create != "" {
			_ = os.MkdirAll(filepath.Dir(in(step.create)), 0o700)
			if err := os.WriteFile(in(step.create), nil, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := defaultDatabase("windows"); err != nil || got != in(step.want) {
			t.Errorf("got %s, %v; want %s", got, err, in(step.want))
		}
	}
}
