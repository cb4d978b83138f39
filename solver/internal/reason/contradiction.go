package reason

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver/internal/prose"
	"github.com/pencilmark/pencilmark/solver/internal/sight"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// contradiction is a cell that no digit can fill, or a digit that has no place in a house.
type contradiction struct {
	clause   string
	evidence trace.Evidence
}

func findContradiction(p sudoku.Position) (contradiction, bool) {
	for c := range sudoku.CellCount {
		if p.Grid[c] == 0 && p.Candidates[c] == 0 {
			sights, _ := sight.OfCell(&p.Grid, c)
			return contradiction{
				fmt.Sprintf("%s has no candidate left", c),
				trace.Evidence{Sights: sights, Groups: []trace.Group{{Role: trace.Contradiction, Marks: []sudoku.Mark{c.Mark(0)}}}},
			}, true
		}
	}
	for h := range sudoku.HouseCount {
		var possible sudoku.Digits
		for _, c := range h.Cells() {
			possible |= p.Candidates[c].With(p.Grid[c])
		}
		if d := (sudoku.AllDigits &^ possible).First(); d != 0 {
			empty := sight.Empty(&p.Grid, sudoku.In(h))
			sights, _ := sight.OfDigit(&p.Grid, d, empty)
			return contradiction{
				fmt.Sprintf("%s has no place left for its %d", h, d),
				trace.Evidence{Houses: []sudoku.House{h}, Sights: sights, Groups: []trace.Group{{Role: trace.Contradiction, Marks: empty.Marks(0)}}},
			}, true
		}
	}
	return contradiction{}, false
}

func (c contradiction) exhausted() trace.Step {
	return trace.Step{
		Kind: trace.Exhausted, Evidence: c.evidence,
		Text: fmt.Sprintf("A contradiction: %s. There is no guess to take back, so this position has no solution.", c.clause),
	}
}

// backtrack takes back a guess, which comes first, and the digits placed since.
func (c contradiction) backtrack(taken []sudoku.Mark) trace.Step {
	guess, since := taken[0], ""
	if n := len(taken) - 1; n > 0 {
		since = fmt.Sprintf(", with the %s placed since", prose.Plural(n, "digit", fmt.Sprintf("%d digits", n)))
	}
	c.evidence.Groups = append(c.evidence.Groups, trace.Group{Role: trace.Assumption, Marks: []sudoku.Mark{guess}})
	return trace.Step{
		Kind: trace.Backtrack, Remove: taken, Eliminate: []sudoku.Mark{guess}, Evidence: c.evidence,
		Text: fmt.Sprintf("A contradiction: %s. So the guess of %d in %s was wrong. Take it back%s: %s is not %d.",
			c.clause, guess.Digit, guess, since, guess, guess.Digit),
	}
}
