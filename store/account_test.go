package store_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/store"
)

// account is a text of what was read. It names each field, so that adding one to a type leaves old fixtures true.
type account struct {
	shelf
	text strings.Builder
}

func (a *account) line(format string, args ...any) { fmt.Fprintf(&a.text, format+"\n", args...) }

// describe reads everything of a library as the pages do, and returns a line or two for each thing.
func describe(s shelf) string {
	a := &account{shelf: s}
	a.puzzles()
	for _, id := range selectRows(s, s.Store, `SELECT id FROM runs WHERE owner_id = ? ORDER BY seq`, s.Owner) {
		a.trace(s.run(id))
	}
	a.games()
	a.notebooks()
	a.experiments()
	a.progress()
	return a.text.String()
}

func (a *account) puzzles() {
	ids, err := a.Store.FindPuzzles(a.Context(), a.Owner, store.PuzzleFilter{})
	a.Must(err)
	slices.Sort(ids)
	puzzles, err := a.Store.Puzzles(a.Context(), a.Owner, ids)
	a.Must(err)
	for _, p := range puzzles {
		a.line("puzzle %s %q notes=%q tags=%q starred=%t solutions=%d level=%s rating=%v techniques=%v added=%d used=%d",
			p.Givens, p.Title, p.Notes, p.Tags, p.Starred, p.Solutions, p.Level, p.Rating, p.Techniques, p.Added.UnixMilli(), p.Used.UnixMilli())
	}
	ids, err = a.Store.FindPuzzles(a.Context(), a.Owner, store.PuzzleFilter{Search: "line two", Tag: "été"})
	a.Must(err)
	a.line("a search finds %d", len(ids))
}

func (a *account) trace(r store.Run) {
	a.line("%s %s %q method=%s start=%s n=%d techniques=%q parent=%s@%d cell=%t %s %s %q solution=%s steps=%d guesses=%d backtracks=%d eliminations=%d made=%d",
		r.Kind, r.ID, r.Title, r.Method, r.Start.Grid, r.N, r.Techniques, r.Parent.Run, r.Parent.Step, r.InCell, r.Status, r.Outcome, r.Why(), r.Solution,
		r.Steps, r.Guesses, r.Backtracks, r.Eliminations, r.Created.UnixMilli())
	digest := sha256.New()
	marks := func(lists ...[]solver.Mark) {
		for i, list := range lists {
			for _, m := range list {
				fmt.Fprintln(digest, i, m.Row, m.Col, int(m.Digit))
			}
		}
	}
	for step, err := range a.Store.Steps(a.Context(), r, 1, r.Steps) {
		a.Must(err)
		fmt.Fprintln(digest, step.N, step.Kind, step.Technique)
		marks(step.Place, step.Remove, step.Eliminate)
		if !r.Method.IsSearch() { // whose sentences are made as it is read
			fmt.Fprintf(digest, "%s %v %d %d\n", step.Text, step.Evidence.Houses, len(step.Evidence.Sights), len(step.Evidence.Links))
			for _, group := range step.Evidence.Groups {
				marks(group.Marks)
			}
		}
	}
	frame, err := a.Store.Frame(a.Context(), r, r.Steps)
	a.Must(err)
	fmt.Fprintln(digest, frame.After.Candidates)
	marks(frame.Guesses)
	a.line("  steps=%.8x end=%s", digest.Sum(nil), frame.After.Grid)
	if r.Path != "" {
		a.line("  path=%s", r.Path)
	}
	if r.Report != nil {
		source, err := a.Store.Source(a.Context(), r)
		a.Must(err)
		a.line("  program %s %q verdict=%s fault=%s@%d", source.File, source.Text, r.Report.Verdict, r.Report.Fault.Kind, r.Report.Fault.Step)
	}
}

func (a *account) games() {
	games, err := a.Store.Games(a.Context(), a.Owner, store.GameFilter{Limit: 100})
	a.Must(err)
	for _, g := range games {
		moves, err := a.Store.Moves(a.Context(), g.Run, 1, g.Steps)
		a.Must(err)
		digest := sha256.New()
		for _, m := range moves {
			reasons, err := a.Store.Reasons(a.Context(), g.Run, m.N)
			a.Must(err)
			fmt.Fprintln(digest, m.Action, m.To, m.Ms, m.Hinted, m.Grid, m.Marks, reasons.Grid, reasons.Candidates, len(reasons.Steps), reasons.Available != nil)
			if m.Notes != (coach.Pencilling{}) {
				fmt.Fprintln(digest, m.Notes)
			}
		}
		a.line("play %s time=%v fill=%t clear=%t timer=%t played=%d moves=%d %.8x",
			g.ID, g.Time, g.Settings.AutoFill, g.Settings.AutoClear, g.Settings.ShowTimer, g.Played.UnixMilli(), len(moves), digest.Sum(nil))
	}
}

func (a *account) notebooks() {
	notebooks, err := a.Store.Notebooks(a.Context(), a.Owner, 0, 100)
	a.Must(err)
	for _, n := range notebooks {
		n, err = a.Store.Notebook(a.Context(), a.Owner, n.ID)
		a.Must(err)
		runs := selectRows(a, a.Store, `SELECT r.id FROM notebook_runs JOIN runs r ON r.seq = run_seq JOIN notebooks n ON n.seq = notebook_seq WHERE n.id = ? ORDER BY 1`, n.ID)
		a.line("notebook %s %q revision=%d cells=%d runs=%v updated=%d %q", n.ID, n.Title, n.Revision, n.LiveCells, runs, n.Updated.UnixMilli(), n.Source)
		versions, err := a.Store.NotebookVersions(a.Context(), n)
		a.Must(err)
		for _, v := range versions {
			v, err = a.Store.NotebookVersion(a.Context(), n, v.Number)
			a.Must(err)
			a.line("  version %q %s written=%d %q", v.Title, v.Reason, v.Written.UnixMilli(), v.Source)
		}
	}
}

func (a *account) experiments() {
	experiments, err := a.Store.Experiments(a.Context(), a.Owner, 0, 100)
	a.Must(err)
	for _, e := range experiments {
		a.line("experiment %s %q %s done=%d made=%d", e.ID, e.Title, e.Status, e.Done, e.Created.UnixMilli())
		trials, err := a.Store.Trials(a.Context(), e)
		a.Must(err)
		for _, t := range trials {
			a.line("  trial n=%d %s %s steps=%d choices=%d time=%v", t.N, t.Method, t.Outcome, t.Steps, t.Choices, t.Time)
		}
	}
}

func (a *account) progress() {
	lessons, err := a.Store.LessonsRead(a.Context(), a.Owner)
	a.Must(err)
	a.line("lessons read %q", lessons)
	standings, err := a.Store.Standings(a.Context(), a.Owner)
	a.Must(err)
	for _, s := range standings {
		a.line("answers %s %s technique=%s wrong=%d solved=%t hints=%d", s.Ref, s.Cell, s.Technique, s.Wrong, s.Solved, s.Hints)
	}
	tries, err := a.Store.FirstTries(a.Context(), a.Owner)
	a.Must(err)
	for _, try := range tries {
		open, err := a.Store.HintsOpen(a.Context(), a.Owner, try.Ref, try.Cell)
		a.Must(err)
		a.line("first try %s %s clean=%t open-hints=%d", try.Ref, try.Cell, try.Clean, open)
	}
}
