// Package technique finds the moves of the candidate-number method. Each
// family has a file, which lists its techniques and says why they are true.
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
	// simpler technique applies, and the easiest instance first. The board
	// must be one that the technique suits, which [Technique.Instances] sees to.
	Find func(*Board) iter.Seq[Deduction]
	// findSmall, if set, is a quicker Find that may leave out the instances
	// rated largeFrom or more. [Simplest] seldom needs those.
	findSmall func(*Board) iter.Seq[Deduction]
	largeFrom float64
}

// Deduction is one instance of a technique, seen but not yet put into words.
// Most instances are only counted or compared, and words cost more than finding.
type Deduction struct {
	Place     []sudoku.Mark
	Eliminate []sudoku.Mark
	Rating    float64 // a finder leaves it 0 for the technique's own
	Size      int     // the cells that its proof passes through, in the techniques where that has no bound
	Disguised bool    // it is two plainer moves under one name

	base    sudoku.House                    // the house that holds the pattern, in a technique with a Direct rating
	explain func() (trace.Evidence, string) // works until the board is released
}

// The families that work on a board of any shape. The others are written for 9×9.
const (
	Singles       = "singles" // places digits, and is tried before any other
	intersections = "intersections"
	subsets       = "subsets"
)

// Suits reports whether the technique works on a shape of board.
func (t Technique) Suits(shape sudoku.Shape) bool {
	return shape == sudoku.Shape9 || t.Family == Singles || t.Family == intersections || t.Family == subsets
}

// LowestRating returns the lowest that a step of the technique can have.
func (t Technique) LowestRating() float64 { return cmp.Or(t.Direct, t.Rating) }

// Step puts an instance of the technique into words, as a step not yet numbered.
// The instance's board must not have been released.
func (t Technique) Step(d Deduction) trace.Step {
	step := t.UnwordedStep(d)
	step.Evidence, step.Text = d.explain()
	step.Evidence.Eureka = step.Eureka()
	return step
}

// UnwordedStep is [Technique.Step] without the sentence and the evidence.
func (t Technique) UnwordedStep(d Deduction) trace.Step {
	return trace.Step{Kind: trace.Deduction, Technique: t.Name, Rating: d.Rating, Place: d.Place, Eliminate: d.Eliminate}
}

// allTechniques is every family. Of two equal ratings, the one listed first is tried first.
var allTechniques = byRating(
	almostLockedSetFamily,
	chainFamily,
	colouringFamily,
	finnedFishFamily,
	fishFamily,
	lastResortFamily,
	intersectionFamily,
	singleDigitFamily,
	singleFamily,
	subsetFamily,
	rectangleFamily,
	bugFamily,
	bentWingFamily,
	linkedWingFamily,
)

func byRating(families ...[]Technique) []Technique {
	all := slices.Concat(families...)
	slices.SortStableFunc(all, func(a, b Technique) int { return cmp.Compare(a.Rating, b.Rating) })
	return all
}

// family gives some techniques the name of their family.
func family(name string, techniques ...Technique) []Technique {
	for i := range techniques {
		techniques[i].Family = name
	}
	return techniques
}

// All returns every technique, simplest first. The caller must not change it.
func All() []Technique { return allTechniques }

// Named returns the technique with exactly this name.
func Named(name string) (Technique, bool) {
	i := slices.IndexFunc(allTechniques, func(t Technique) bool { return t.Name == name })
	if i < 0 {
		return Technique{}, false
	}
	return allTechniques[i], true
}

// plusTenths raises a rating by whole tenths, without floating-point dust.
func plusTenths(rating float64, tenths int) float64 {
	return float64(int(rating*10+0.5)+tenths) / 10
}
