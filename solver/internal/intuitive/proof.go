package intuitive

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/internal/sight"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// maxPatterns is as many as a person can hold in mind with nothing written down.
const maxPatterns = 3

// proof is what is known of one digit after following some patterns in order.
type proof struct {
	shape    sudoku.Shape
	digit    sudoku.Digit
	patterns []pattern
	open     sudoku.Cells // where the digit can still go
}

// bareProofs returns, for each digit, what its placed copies show by themselves.
func bareProofs(g *sudoku.Grid) []proof {
	shape := g.Shape()
	empty := sight.Empty(g, shape.AllCells())
	var proofs []proof
	for d := range shape.Digits().All() {
		proofs = append(proofs, proof{shape: shape, digit: d, open: empty.Minus(sight.Seen(shape, sight.Holders(g, d)))})
	}
	return proofs
}

func (p proof) placesIn(h sudoku.House) int { return p.open.And(p.shape.In(h)).Len() }

// A house holds every digit, so a digit with one place left in it goes there.
func lastPlace(houses func(sudoku.Shape) []sudoku.House) func(*sudoku.Grid, func(string) bool) iter.Seq[trace.Step] {
	return func(g *sudoku.Grid, _ func(string) bool) iter.Seq[trace.Step] {
		return func(yield func(trace.Step) bool) {
			for _, p := range bareProofs(g) {
				for _, h := range houses(p.shape) {
					if p.placesIn(h) == 1 && !yield(p.step(g, h)) {
						return
					}
				}
			}
		}
	}
}

// lastPlaceAfter finds the same once patterns have ruled out more: at least one
// of the hardest kind, and any of the simpler ones. The search is breadth first
// and a house counts only for its first proof, so no proof has a pattern to spare.
func lastPlaceAfter(hardest *kind, simpler ...*kind) func(*sudoku.Grid, func(string) bool) iter.Seq[trace.Step] {
	return func(g *sudoku.Grid, allowed func(string) bool) iter.Seq[trace.Step] {
		kinds := slices.DeleteFunc(slices.Concat(simpler, []*kind{hardest}), func(k *kind) bool { return !allowed(k.technique) })
		return func(yield func(trace.Step) bool) {
			var settled [sudoku.MaxSize + 1][sudoku.HouseCount]bool
			for p := range allProofs(g, kinds) {
				for _, h := range p.shape.BoxesThenLines() {
					if p.placesIn(h) != 1 || settled[p.digit][h] {
						continue
					}
					settled[p.digit][h] = true
					if slices.ContainsFunc(p.patterns, func(used pattern) bool { return used.kind == hardest }) && !yield(p.step(g, h)) {
						return
					}
				}
			}
		}
	}
}

// allProofs yields the shortest way to each distinct set of open places, shortest first.
func allProofs(g *sudoku.Grid, kinds []*kind) iter.Seq[proof] {
	return func(yield func(proof) bool) {
		type state struct {
			digit sudoku.Digit
			open  sudoku.Cells
		}
		reached := map[state]bool{}
		for queue := bareProofs(g); len(queue) > 0; queue = queue[1:] {
			p := queue[0]
			if !yield(p) {
				return
			}
			if len(p.patterns) == maxPatterns {
				continue
			}
			for _, k := range kinds {
				for _, next := range k.patterns(p.shape, p.open) {
					if after := (state{p.digit, p.open.Minus(next.losers)}); !reached[after] {
						reached[after] = true
						queue = append(queue, proof{p.shape, p.digit, append(slices.Clip(p.patterns), next), after.open})
					}
				}
			}
		}
	}
}

// step places the digit in its last place in h. It draws one line to each empty
// cell that the argument needs ruled out, and to no other.
func (p proof) step(g *sudoku.Grid, h sudoku.House) trace.Step {
	d, c := p.digit, p.open.And(p.shape.In(h)).First()
	needs := p.shape.In(h).Without(c)
	for _, used := range p.patterns {
		needs = needs.Or(used.needs())
	}
	needs = sight.Empty(g, needs)

	var evidence trace.Evidence
	var sources sudoku.Cells
	var sentences []string
	evidence.Sights, sources = sight.OfDigit(g, d, needs)
	for _, used := range p.patterns {
		evidence.Houses = append(evidence.Houses, used.base...)
		evidence.Groups = append(evidence.Groups, trace.Group{Role: trace.Pattern, Marks: used.places.Marks(d)})
		for _, cover := range used.cover {
			for loser := range used.losers.And(needs).And(p.shape.In(cover)).All() {
				evidence.Sights = append(evidence.Sights, sight.Line(used.places.And(p.shape.In(cover)), loser, d))
			}
		}
		sentences = append(sentences, used.sentence(d))
	}
	if !slices.Contains(evidence.Houses, h) {
		evidence.Houses = append(evidence.Houses, h)
	}
	switch {
	case len(p.patterns) > 0:
		sentences = append(sentences, fmt.Sprintf("That leaves one place for %d in %s, so %s is %d.", d, h, c, d))
	case needs.Empty():
		sentences = []string{fmt.Sprintf("%s needs its %d, and every cell but one is filled. So %s is %d.", prose.Capital(h.String()), d, c, d)}
	default:
		sentences = []string{fmt.Sprintf("%s needs its %d, and %s all of its empty cells but one. So %s is %d.", prose.Capital(h.String()), d, sight.RuleOut(d, sources), c, d)}
	}
	return trace.Step{
		Place: []sudoku.Mark{c.Mark(d)}, Eliminate: ruledOut(evidence.Sights),
		Evidence: evidence, Text: strings.Join(sentences, " "),
	}
}
