package archive

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store/chunk"
)

// The limits on what a record holds. None may be below what the application allows.
const (
	MaxText      = 1 << 20 // bytes in a notebook, or in a puzzle's notes
	MaxTags      = 1000    // more than can be typed, since an import joins two lists
	maxTitle     = 200     // characters
	maxName      = 64      // bytes in an id, or in the name of a technique or a lesson
	maxSentence  = 64 << 10
	maxLiveCells = 200
	maxMoves     = 5000
	maxNumber    = 1 << 42 // as milliseconds, it fits a time.Duration
)

// Checked is a sound record, with what follows from it and those before it.
type Checked struct {
	Record
	Size int // of its line

	// For a step or a chunk:
	Counts  solver.Counts   // the run's totals so far
	After   solver.Position // a search keeps only the grid
	Guesses []solver.Mark   // still standing, after a reasoned step
	Summary chunk.Chunk
}

// Checker checks records in their order. The zero value expects the first.
// After an error it is of no more use.
type Checker struct {
	trace      *trace // of the run whose steps are still to come
	inNotebook bool
}

var errNotOne = errors.New("a line must hold exactly one record")

// Check returns an error, a clause for a person, unless a record may come next.
func (c *Checker) Check(r Record) (Checked, error) {
	checked, kinds := Checked{Record: r}, 0
	for _, set := range []bool{
		r.Puzzle != nil, r.Run != nil, r.Step != nil, r.Chunk != nil, r.Notebook != nil, r.Experiment != nil,
		r.NotebookVersion != nil, r.LessonRead != nil, r.Attempt != nil, r.OpenHints != nil, r.End != nil,
	} {
		if set {
			kinds++
		}
	}
	var f faults
	switch inTrace := r.Step != nil || r.Chunk != nil; {
	case kinds != 1:
		f.add(errNotOne)
	case inTrace && c.trace == nil:
		f.need(false, "there are steps that belong to no run")
	case inTrace:
		c.trace.add(&f, &checked)
	case c.trace != nil:
		f.need(false, "the run %s has only %d of its %d steps", c.trace.run.ID, c.trace.counts.Steps, c.trace.run.Steps)
	case r.Run != nil:
		c.trace = newTrace(&f, r.Run)
	case r.Puzzle != nil:
		f.puzzle(r.Puzzle)
	case r.Notebook != nil:
		f.notebook(r.Notebook)
	case r.NotebookVersion != nil:
		f.need(c.inNotebook, "there is a version that belongs to no notebook")
		f.notebookVersion(r.NotebookVersion)
	case r.Experiment != nil:
		f.experiment(r.Experiment)
	case r.LessonRead != nil:
		f.name("a lesson", r.LessonRead.Lesson)
		f.times(r.LessonRead.At)
	case r.Attempt != nil:
		f.id(r.Attempt.ID)
		f.exercise(r.Attempt.Created, r.Attempt.Ref, r.Attempt.Cell, r.Attempt.Technique, r.Attempt.Hints)
	case r.OpenHints != nil:
		f.exercise(r.OpenHints.Opened, r.OpenHints.Ref, r.OpenHints.Cell, r.OpenHints.Technique, r.OpenHints.Hints)
	}
	if c.trace != nil && c.trace.counts.Steps == c.trace.run.Steps {
		c.trace.finish(&f)
		c.trace = nil
	}
	c.inNotebook = r.Notebook != nil || r.NotebookVersion != nil
	return checked, f.first
}

// faults keeps the first fault of a record.
type faults struct{ first error }

func (f *faults) add(err error) {
	if f.first == nil {
		f.first = err
	}
}

func (f *faults) need(holds bool, format string, args ...any) {
	if !holds && f.first == nil {
		f.first = fmt.Errorf(format, args...)
	}
}

func (f *faults) number(what string, n, most int64) {
	if n < 0 || n > most {
		f.need(false, "%s is %d, and must be from 0 to %d", what, n, most)
	}
}

// name checks a word that may stand in an address or a class.
func (f *faults) name(what, name string) {
	if name == "" || len(name) > maxName || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		f.need(false, "%.70q cannot name %s", name, what)
	}
}

func (f *faults) technique(name string) {
	if name != "" {
		f.name("a technique", name)
	}
}

// id refuses one so short that it could be guessed, or be taken for a route.
func (f *faults) id(id string) {
	f.name("a saved thing", id)
	f.need(len(id) >= 16, "the id %q is shorter than 16 characters", id)
}

func (f *faults) line(what, text string, most int) {
	f.need(utf8.RuneCountInString(text) <= most && utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl),
		"%s must be one line of at most %d characters", what, most)
}

func (f *faults) text(what, text string, most int) {
	f.need(len(text) <= most && utf8.ValidString(text), "%s must be UTF-8 text of at most %d KB", what, most>>10)
}

func (f *faults) times(times ...time.Time) {
	for _, t := range times {
		f.need(t.UnixMilli() >= 0 && t.UTC().Year() < 9999, "a time is missing, or is not between the years 1970 and 9998")
	}
}

func (f *faults) rating(rating float64) {
	f.need(rating >= 0 && rating <= 100, "a rating must be from 0 to 100")
}

func (f *faults) puzzle(p *Puzzle) {
	f.add(p.Givens.Validate())
	f.times(p.Created)
	f.line("a title", p.Title, maxTitle)
	f.text("a puzzle's notes", p.Notes, MaxText)
	f.number("the number of tags", int64(len(p.Tags)), MaxTags)
	for i, tag := range p.Tags {
		f.line("a tag", tag, 40)
		f.need(tag != "" && tag == strings.ToLower(tag) && !strings.Contains(tag, ",") && (i == 0 || p.Tags[i-1] < tag),
			"tags must be distinct, sorted, in lower case and without commas")
	}
	f.need(p.Level == "" || slices.Contains(solver.Levels(), p.Level), "there is no level %.40q", p.Level)
	f.rating(p.Rating)
	f.number("the number of techniques", int64(len(p.Techniques)), maxTechniques)
	for name, uses := range p.Techniques {
		f.name("a technique", name)
		f.number("a technique's count", int64(uses), maxNumber)
	}
}

func (f *faults) notebook(n *Notebook) {
	f.id(n.ID)
	f.times(n.Created, n.Updated)
	f.number("a revision", n.Revision, maxNumber)
	f.text("a notebook's title", n.Title, 1<<10) // a heading may hold any character
	f.number("the number of live cells", int64(n.LiveCells), maxLiveCells)
	f.number("the number of a notebook's runs", int64(len(n.Runs)), maxLiveCells*32)
	f.text("a notebook", n.Source, MaxText)
	for _, id := range n.Runs {
		f.id(id)
	}
}

func (f *faults) notebookVersion(v *NotebookVersion) {
	f.name("the reason for a version", v.Reason)
	f.times(v.Written, v.Kept)
	f.text("a notebook's title", v.Title, 1<<10)
	f.text("a notebook", v.Source, MaxText)
}

// exercise checks what an answer and open hints have in common.
func (f *faults) exercise(at time.Time, ref, cell, technique string, hints int) {
	f.times(at)
	f.need(strings.HasPrefix(ref, "/"), "%.70q is not a page that asks questions", ref)
	for part := range strings.SplitSeq(strings.TrimPrefix(ref, "/"), "/") {
		f.name("a page", part)
	}
	f.line("an exercise's page", ref, 200)
	f.line("an exercise's key", cell, 200)
	f.technique(technique)
	f.number("the grade of a hint", int64(hints), 3)
}
