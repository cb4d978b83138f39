package store

import (
	"fmt"
	"time"

	"github.com/pencilmark/pencilmark/store/archive"
)

// ArchiveReport is what an export or an import has done.
type ArchiveReport struct {
	Puzzles, Runs, Games, Notebooks, Versions, Experiments, Lessons, Attempts, Hints Tally

	Notes []ArchiveNote // the first [MaxFaultsKept]
}

// Tally counts one kind of thing. An export counts only Added.
type Tally struct {
	Added   int
	Updated int // it was here, and has gained something
	Copied  int // it has changed on both sides, so both are kept
	Present int // it was here already
}

// ArchiveNote is something about one thing that its owner should know.
type ArchiveNote struct {
	Text string
	Path string // its page
}

// NamedTally is a tally with what it counts.
type NamedTally struct {
	Name                            string
	Added, Updated, Copied, Present int
}

// Tallies returns the kinds of thing that the archive holds.
func (r *ArchiveReport) Tallies() (some []NamedTally) {
	names := []string{"Puzzles", "Runs", "Games", "Notebooks", "Notebook versions", "Experiments", "Lessons read", "Answers", "Open hints"}
	for i, t := range []Tally{r.Puzzles, r.Runs, r.Games, r.Notebooks, r.Versions, r.Experiments, r.Lessons, r.Attempts, r.Hints} {
		if t != (Tally{}) {
			some = append(some, NamedTally{names[i], t.Added, t.Updated, t.Copied, t.Present})
		}
	}
	return some
}

// Changed reports whether an import has saved anything.
func (r *ArchiveReport) Changed() bool {
	for _, t := range r.Tallies() {
		if t.Added+t.Updated+t.Copied > 0 {
			return true
		}
	}
	return false
}

func (r *ArchiveReport) tallyOf(run *archive.Run) *Tally {
	if run.Game != nil {
		return &r.Games
	}
	return &r.Runs
}

func (r *ArchiveReport) note(path, format string, args ...any) {
	if len(r.Notes) < MaxFaultsKept {
		r.Notes = append(r.Notes, ArchiveNote{fmt.Sprintf(format, args...), path})
	}
}

// Progress is told what is being done, and how far that has come, from 0 to 1.
type Progress func(stage string, share float64)

func (p Progress) tell(stage string, done, total int64) {
	if p != nil {
		p(stage, min(1, float64(done)/float64(max(total, 1))))
	}
}

// moment returns a stored time as an archive has it.
func moment(ms int64) time.Time { return time.UnixMilli(ms).UTC() }

// named words a thing by its title, if it has one.
func named(kind, title string) string {
	if title == "" {
		return "An untitled " + kind
	}
	return fmt.Sprintf("The %s “%s”", kind, oneLine(title))
}
