// Package technique finds the moves of the candidate-number method. Each
// family has a file, which registers its techniques and says why they are true.
package technique

import (
	"cmp"
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Technique is one way of making progress.
type Technique struct {
	Name    string // as the API, the command line and the lessons use it
	Title   string // as a heading shows it
	Family  string
	Aliases []string
	// Rating is the lowest that an instance can have. Techniques are tried in
	// its order, so a special case is rated below its general form.
	Rating float64
	// Direct, if set, is the lower rating of an instance that leaves a hidden
	// single at once, which a person can use without writing candidates.
	Direct float64
	// Find yields every instance that changes something, whether or not a
	// simpler technique applies, and the easiest instance first.
	Find func(*Board) iter.Seq[Deduction]
}

// Deduction is one instance of a technique.
type Deduction struct {
	Place     []sudoku.Mark
	Eliminate []sudoku.Mark
	Rating    float64 // 0 means the technique's own
	Evidence  trace.Evidence
	Text      string
}

// Step returns an instance of the technique as a step, not yet numbered.
func (t Technique) Step(d Deduction) trace.Step {
	return trace.Step{
		Kind: trace.Deduction, Technique: t.Name, Rating: cmp.Or(d.Rating, t.Rating),
		Place: d.Place, Eliminate: d.Eliminate, Evidence: d.Evidence, Text: d.Text,
	}
}

var registry []Technique

// register adds a family. Of two equal ratings, the one registered first is
// tried first.
func register(family string, techniques ...Technique) {
	for _, t := range techniques {
		t.Family = family
		registry = append(registry, t)
	}
	slices.SortStableFunc(registry, func(a, b Technique) int { return cmp.Compare(a.Rating, b.Rating) })
}

// All returns every technique, simplest first. The caller must not change it.
func All() []Technique { return registry }

// Named returns the technique with exactly this name.
func Named(name string) (Technique, bool) {
	i := slices.IndexFunc(registry, func(t Technique) bool { return t.Name == name })
	if i < 0 {
		return Technique{}, false
	}
	return registry[i], true
}
