package main

import (
	"fmt"

	"github.com/pencilmark/pencilmark/store"
)

type restoreCmd struct {
	File string `arg:"" name:"FILE" help:"A copy from \"backup\". Stop the server first."`
	databaseFlag
}

func (c *restoreCmd) Run(e *env) error {
	path, err := c.path()
	if err != nil {
		return err
	}
	done := e.progress(func() string { return "Checking and copying the backup…" })
	kept, err := store.Restore(e.ctx, path, c.File)
	done()
	if err == nil {
		fmt.Fprintf(e.stdout, "Restored %s from %s.\n", path, c.File)
	}
	if kept != "" {
		fmt.Fprintf(e.stdout, "The database that was there is kept as %s.\n", kept)
	}
	return err
}
