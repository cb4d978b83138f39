package judge

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// MaxProblems is the most that one assignment has.
const MaxProblems = 20

// Assignment is what a program has to solve: some Sudokus, or one board of queens.
type Assignment struct {
	Problems    []problem.Problem
	MostGuesses int64 // on each; 0 for no limit
}

// Key names what is asked. Submissions are saved under it.
func (a Assignment) Key() string {
	text := fmt.Append(nil, a.MostGuesses)
	for _, p := range a.Problems {
		text = fmt.Appendln(text, "", p.IsQueens(), p.Size(), p.Puzzle())
	}
	return fmt.Sprintf("%.8x", sha256.Sum256(text))
}

// Result is how a program did on one problem. The zero value is that it has not been run on it.
type Result struct {
	trace.Counts
	Verdict Verdict
	Fault   FaultKind
	Text    string // the judge's words
}

// ResultOf returns the result of a run. One with no report has no verdict.
func ResultOf(report *Report, counts trace.Counts) Result {
	if report == nil {
		return Result{Counts: counts, Verdict: Unknown, Text: cutText}
	}
	r := Result{Counts: counts, Verdict: report.Verdict, Text: report.Text}
	if report.Fault != nil {
		r.Fault = report.Fault.Kind
	}
	return r
}

// Standing is how a program stands with an assignment: a [FaultKind], or one of these.
type Standing string

// The standings that are no fault.
const (
	TooManyGuesses Standing = "too-many-guesses"
	MadeNoMoves    Standing = "no-moves"
	NoVerdict      Standing = "no-verdict"
	NotRun         Standing = "not-run" // on every problem
	Passed         Standing = "passed"
)

// Standings lists every standing, the faults first.
func Standings() (all []Standing) {
	for _, kind := range FaultKinds {
		all = append(all, Standing(kind))
	}
	return append(all, TooManyGuesses, MadeNoMoves, NoVerdict, NotRun, Passed)
}

// Title names a standing for a heading.
func (s Standing) Title() string {
	titles := map[Standing]string{
		TooManyGuesses: "Too many guesses", MadeNoMoves: "Made no moves", NoVerdict: "No verdict", NotRun: "Not run on every puzzle", Passed: "Passed",
	}
	if title, ok := titles[s]; ok {
		return title
	}
	return FaultKind(s).Title()
}

// StandingOn returns how a program stands with one of the problems.
func (a Assignment) StandingOn(r Result) Standing {
	switch {
	case r.Verdict == "":
		return NotRun
	case r.Verdict == Wrong:
		return Standing(r.Fault)
	case r.Verdict == NoMoves:
		return MadeNoMoves
	case r.Verdict == Unknown:
		return NoVerdict
	case a.MostGuesses > 0 && r.Guesses > a.MostGuesses:
		return TooManyGuesses
	}
	return Passed
}

// Standing returns how a program stands with the whole, given a result for each problem,
// and the place of the problem that decides it: the first with the worst standing.
func (a Assignment) Standing(results []Result) (standing Standing, deciding int) {
	order := []Standing{TooManyGuesses, NotRun, Passed} // whatever is not here is worse
	standing = Passed
	for i, r := range results {
		if on := a.StandingOn(r); slices.Index(order, on) < slices.Index(order, standing) {
			standing, deciding = on, i
		}
	}
	return standing, deciding
}
