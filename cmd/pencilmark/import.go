package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"sync/atomic"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	archiveview "github.com/pencilmark/pencilmark/views/archive"
)

type importCmd struct {
	File string `arg:"" name:"FILE" help:"An archive from \"export\", or puzzles; \"-\" for standard input."`
	databaseFlag
	Tags  string `placeholder:"TAG,TAG" help:"For a file of puzzles: tags to give each one, new or not."`
	MaxMB int32  `name:"max-mb" placeholder:"N" default:"1024" help:"Refuse an archive that unpacks to more megabytes than this (default: 1024)."`
}

// Validate is called by kong.
func (c *importCmd) Validate() error {
	if c.MaxMB < 1 {
		return errors.New("--max-mb must be at least 1")
	}
	_, err := store.CleanTags(c.Tags)
	return err
}

func (c *importCmd) Run(e *env) error {
	source, err := inputArg{c.File}.open(e)
	if err != nil {
		return err
	}
	defer source.Close()
	input := bufio.NewReader(source)
	start, err := input.Peek(64)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	isArchive, err := store.IsArchive(start)
	if err != nil {
		return err
	}
	if isArchive && c.Tags != "" {
		return usageError{errors.New("--tags is for a file of puzzles, and this is an archive")}
	}
	st, err := c.openStore(e)
	if err != nil {
		return err
	}
	defer st.Close()
	if isArchive {
		return c.importArchive(e, st, input)
	}
	return c.importPuzzles(e, st, input)
}

func (c *importCmd) importArchive(e *env, st *store.Store, input io.Reader) error {
	file, size, err := c.rereadable(st, input)
	if err != nil {
		return err
	}
	defer file.Close()
	progress, done := e.stages()
	report, err := st.ImportArchive(e.ctx, io.NewSectionReader(file, 0, size), store.ArchiveImport{Owner: store.Owner, MaxUnpacked: int64(c.MaxMB) << 20, Progress: progress})
	done()
	switch {
	case err != nil && report.Changed():
		e.warn("part of the archive was imported: import it again for the rest")
		return err
	case store.CodeOf(err) == store.TooLarge:
		return fmt.Errorf("%w If you trust it, raise the limit with --max-mb", err)
	case err != nil:
		return err
	case report.Changed():
		fmt.Fprintln(e.stdout, "Imported the archive.")
	default:
		fmt.Fprintln(e.stdout, "The library has everything in the archive already, so nothing changed.")
	}
	for _, t := range report.Tallies() {
		fmt.Fprintf(e.stdout, "  %s: %s\n", t.Name, archiveview.Row(t).Words())
	}
	printNotes(e, report)
	return nil
}

type readerAtCloser interface {
	io.ReaderAt
	io.Closer
}

// rereadable returns the input as a file, since an archive is checked before it is imported.
func (c *importCmd) rereadable(st *store.Store, input io.Reader) (readerAtCloser, int64, error) {
	if info, err := os.Stat(c.File); c.File != "-" && err == nil && info.Mode().IsRegular() {
		file, err := os.Open(c.File)
		return file, info.Size(), err
	}
	file, err := st.Scratch(func(w io.Writer) error {
		_, err := io.Copy(w, io.LimitReader(input, int64(c.MaxMB)<<20))
		return err
	})
	if err != nil {
		return nil, 0, err
	}
	return file, file.Size(), nil
}

func (c *importCmd) importPuzzles(e *env, st *store.Store, input io.Reader) error {
	var read atomic.Int64
	done := e.progress(func() string { return views.Number(read.Load()) + " puzzles read" })
	warn := func(fault *solver.InputError) { e.warn(fault) }
	report, err := st.ImportPuzzles(e.ctx, input, store.PuzzleImport{
		Owner: store.Owner, Tags: c.Tags, Fault: warn, Warning: warn,
		Progress: func(r store.ImportReport) error {
			read.Store(int64(r.Added + r.Duplicates))
			return nil
		},
	})
	done()
	if err == nil || report.Added > 0 {
		counts := fmt.Sprintf("Puzzles: %s added, %s already here, %s bad", views.Number(report.Added), views.Number(report.Duplicates), views.Number(report.Bad))
		if report.Warned > 0 {
			counts += ", " + views.Number(report.Warned) + " with something left out"
		}
		fmt.Fprintln(e.stdout, counts)
	}
	if report.Positions > 0 {
		e.warn(fmt.Sprintf("entered digits or pencil marks were left out of %s of them: the library keeps a puzzle's givens", views.Number(report.Positions)))
	}
	if err == nil && report.Bad > 0 {
		return errReported
	}
	return err
}
