// Package experiment draws experiments: their form, their list, and their
// results as tables and charts. It is part of the application, not of the library.
package experiment

import (
	"cmp"
	"fmt"
	"net/url"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/experiment"
	"github.com/pencilmark/pencilmark/views"
)

// Experiment is a saved one, as the pages show it.
type Experiment struct {
	experiment.Plan
	ID, Title string
	Done      int // how many puzzles have their trials
	Running   bool
	Why       string // it ended early, as a clause
	InCell    bool
	Mine      bool // the reader may stop and delete it
	Created   time.Time
}

// Path returns the address of the experiment's page.
func (e Experiment) Path() string { return "/experiments/" + e.ID }

func (e Experiment) trialPath(i int) string { return fmt.Sprintf("%s/runs/%d", e.Path(), i+1) }

// Name returns the experiment's title, or else describes it.
func (e Experiment) Name() string { return cmp.Or(e.Title, e.about()) }

func (e Experiment) about() string {
	methods := views.Count(len(e.Methods), "method", "methods")
	switch {
	case e.IsQueens():
		return fmt.Sprintf("%s on queens, up to n = %d", methods, e.N)
	case e.Level == "":
		return methods + " on " + e.puzzles(e.Len())
	}
	kind := string(e.Level)
	if e.Size != 0 && e.Size != solver.Shape9.Size() {
		kind += fmt.Sprintf(" %d×%[1]d", e.Size)
	}
	return fmt.Sprintf("%s on %s from seed %d", methods, views.Count(e.Count, kind+" puzzle", kind+" puzzles"), e.Seed)
}

func (e Experiment) puzzles(n int) string {
	if e.IsQueens() {
		return views.Count(n, "board", "boards")
	}
	return views.Count(n, "puzzle", "puzzles")
}

func (e Experiment) progress() string {
	return views.Number(e.Done) + " of " + e.puzzles(e.Len())
}

// puzzleName names the puzzle of trial i.
func (e Experiment) puzzleName(i int) string {
	number := i/len(e.Methods) + 1
	if e.IsQueens() {
		return views.Count(number, "queen", "queens")
	}
	return "Puzzle " + views.Number(number)
}

// TrialName names the puzzle of trial i, and where it is from.
func (e Experiment) TrialName(i int) string {
	return e.puzzleName(i) + " of “" + views.Clipped(e.Name(), 120) + "”"
}

// Results is an experiment with its trials, and how the reader looks at them.
type Results struct {
	Experiment
	Trials     []experiment.Trial
	Measure    experiment.Measure
	Across, Up int    // the methods set against each other, by their index
	Back       string // the page that shows it
	Page       int    // of the table of every run, from 1; 0 in a cell, which has none
	Still      bool   // the reader cannot ask for more: in a file, or following a class
}

// NewResults looks at the last method against the first.
func NewResults(e Experiment, trials []experiment.Trial, measure experiment.Measure) Results {
	return Results{Experiment: e, Trials: trials, Measure: cmp.Or(measure, experiment.Choices), Up: len(e.Methods) - 1, Back: e.Path()}
}

// PuzzlesPerPage is how many the table of every run shows at once.
const PuzzlesPerPage = 25

func (r Results) pagePath(page int) string {
	query := url.Values{
		"measure": {string(r.Measure)}, "across": {string(r.Methods[r.Across])}, "up": {string(r.Methods[r.Up])}, "page": {fmt.Sprint(page)},
	}
	return r.Path() + "?" + query.Encode() + "#every-run"
}

func (r Results) summaries() (all []experiment.Summary) {
	for _, method := range r.Methods {
		all = append(all, experiment.Summarise(r.Trials, method))
	}
	return all
}

// leftOut says which runs the figures do not hold, or nothing if they hold all.
func (r Results) leftOut(summaries []experiment.Summary) string {
	var cutOff, stuck int
	for _, s := range summaries {
		cutOff, stuck = cutOff+s.CutOff, stuck+s.Stuck
	}
	var parts []string
	if cutOff > 0 {
		parts = append(parts, views.Count(cutOff, "run was", "runs were")+" cut off at the limit of "+views.Count(r.MaxSteps, "step", "steps"))
	}
	if stuck > 0 {
		parts = append(parts, views.Count(stuck, "run", "runs")+" got stuck")
	}
	if parts == nil {
		return ""
	}
	return views.List(parts) + ". The figures are of finished runs alone, so they can flatter a method that did not finish them all."
}

// verdict says how the two chosen methods fared against each other.
func (r Results) verdict() string {
	across, up := r.Methods[r.Across], r.Methods[r.Up]
	if across == up {
		return "This is one method against itself: choose another."
	}
	tally := experiment.Against(experiment.OfMethod(r.Trials, up), experiment.OfMethod(r.Trials, across), r.Measure)
	less := "made fewer choices"
	if r.Measure == experiment.Time {
		less = "took less time"
	}
	text := fmt.Sprintf("Below the diagonal, “%s” %s: on %s of %s. “%s” did on %s.",
		views.MethodTitle(up), less, views.Number(tally.First), r.puzzles(r.Done), views.MethodTitle(across), views.Number(tally.Second))
	if tally.Equal > 0 {
		text += " They tied on " + views.Number(tally.Equal) + "."
	}
	if tally.Unknown > 0 {
		text += " On " + views.Number(tally.Unknown) + " an unfinished run leaves it open."
	}
	return text
}

func measureTitle(m experiment.Measure) string { return views.Capital(string(m)) }

func amount(m experiment.Measure, cost float64) string {
	if m == experiment.Time {
		return views.Seconds(cost)
	}
	return views.Rounded(cost)
}

var outcomeWords = map[experiment.Outcome]string{
	experiment.Solved: "solved", experiment.Impossible: "no solution", experiment.Stuck: "stuck", experiment.CutOff: "cut off",
}

// cost words a trial's cost, and says so if it is not the whole.
func cost(m experiment.Measure, t experiment.Trial) string {
	if t.Outcome.Finished() {
		return amount(m, m.Of(t))
	}
	return outcomeWords[t.Outcome] + " at " + amount(m, m.Of(t))
}

func (r Results) costWords(t experiment.Trial) string {
	words := views.MethodTitle(t.Method) + ": " + cost(r.Measure, t)
	switch {
	case r.Measure == experiment.Time:
		return words
	case t.Choices == 1:
		return words + " choice"
	}
	return words + " choices"
}
