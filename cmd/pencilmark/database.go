package main

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"

	"github.com/pencilmark/pencilmark/store"
)

// databaseFlag is embedded by the commands that touch the database.
type databaseFlag struct {
	DB string `name:"db" placeholder:"FILE" env:"PENCILMARK_DB" help:"The database; by default pencilmark/pencilmark.db in your data directory."`
}

// path returns the database's file.
func (f databaseFlag) path() (string, error) {
	if f.DB != "" {
		return f.DB, nil
	}
	path, err := defaultDatabase(runtime.GOOS)
	if err != nil {
		return "", errors.New("there is no home directory to keep the database in: choose a file with --db")
	}
	return path, nil
}

func (f databaseFlag) openStore(e *env) (*store.Store, error) {
	path, err := f.path()
	if err != nil {
		return nil, err
	}
	return store.Open(e.ctx, path)
}

// defaultDatabase returns the database's file in a system's data directory.
func defaultDatabase(system string) (string, error) {
	in := func(dir ...string) string { return filepath.Join(append(dir, "pencilmark", "pencilmark.db")...) }
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return in(dir), nil
	}
	home, err := os.UserHomeDir()
	switch system {
	case "darwin":
		return in(home, "Library", "Application Support"), err
	case "windows":
		// At a school %AppData% is often a network share, where SQLite's log does not
		// work. Version 0.1.0 kept the database there, and one that is there is still used.
		local, roaming := os.Getenv("LocalAppData"), os.Getenv("AppData")
		if roaming != "" && isFile(in(roaming)) && (local == "" || !isFile(in(local))) {
			return in(roaming), nil
		}
		if local != "" {
			return in(local), nil
		}
		return in(home, "AppData", "Local"), err
	}
	return in(home, ".local", "share"), err
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// stepLimitFlag is embedded by the commands that make runs.
type stepLimitFlag struct {
	MaxSteps int64 `placeholder:"N" default:"${maxSteps}" help:"Stop a run after this many steps (default: 200 million)."`
}

// Validate is called by kong.
func (f stepLimitFlag) Validate() error {
	if f.MaxSteps < 1 {
		return errors.New("--max-steps must be at least 1")
	}
	return nil
}
