package main

import (
	"errors"
	"fmt"

	"github.com/pencilmark/pencilmark/views"
)

type backupCmd struct {
	File string `arg:"" name:"FILE" help:"The copy to write, such as backup.db. The command restore puts it back."`
	copyFlags
}

func (c *backupCmd) Run(e *env) error {
	if c.File == "-" {
		return usageError{errors.New("a backup cannot go to standard output: name a file")}
	}
	path, err := c.target(c.File, true)
	if err != nil {
		return err
	}
	st, err := c.openExisting(e)
	if err != nil {
		return err
	}
	defer st.Close()
	done := e.progress(func() string { return "Copying the database…" })
	size, err := writeWhole(path, func(part string) error { return st.Backup(e.ctx, part) })
	done()
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(e.stdout, "Backed up %s to %s (%s).\n", st.Path(), c.File, views.FileSize(size))
	return err
}
