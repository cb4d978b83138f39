package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

type exportCmd struct {
	File string `arg:"" name:"FILE" help:"The archive to write, such as library.pencilmark; \"-\" for standard output."`
	copyFlags
}

func (c *exportCmd) Run(e *env) (err error) {
	var path string
	if c.File != "-" {
		if path, err = c.target(c.File, false); err != nil {
			return err
		}
	}
	st, err := c.openExisting(e)
	if err != nil {
		return err
	}
	defer st.Close()
	progress, done := e.stages()
	defer done()
	if path == "" {
		report, err := st.Export(e.ctx, store.Owner, e.stdout, progress)
		done()
		printNotes(e, report)
		return err
	}

	var report store.ArchiveReport
	size, err := writeWhole(path, func(part string) error {
		file, err := os.OpenFile(part, os.O_WRONLY|os.O_CREATE, 0o600)
		if err != nil {
			return err
		}
		report, err = st.Export(e.ctx, store.Owner, file, progress)
		return errors.Join(err, file.Sync(), file.Close())
	})
	done()
	if err != nil {
		return err
	}
	fmt.Fprintf(e.stdout, "Exported the library to %s (%s).\n", c.File, views.FileSize(size))
	if len(report.Tallies()) == 0 {
		e.warn("the library in " + st.Path() + " is empty")
	}
	for _, t := range report.Tallies() {
		fmt.Fprintf(e.stdout, "  %s: %s\n", t.Name, views.Number(t.Added))
	}
	printNotes(e, report)
	return nil
}

func printNotes(e *env, report store.ArchiveReport) {
	for _, note := range report.Notes {
		e.warn(note.Text + " See " + note.Path)
	}
}
