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
	dir, err := dataDir()
	if err != nil {
		return "", errors.New("there is no home directory to keep the database in: choose a file with --db")
	}
	return filepath.Join(dir, "pencilmark", "pencilmark.db"), nil
}

func (f databaseFlag) openStore(e *env) (*store.Store, error) {
	path, err := f.path()
	if err != nil {
		return nil, err
	}
	return store.Open(e.ctx, path)
}

func dataDir() (string, error) {
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir() // there, it is where applications keep their data
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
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
