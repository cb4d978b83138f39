package reason

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver/internal/sight"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// ContradictionEvidence draws a contradiction on its grid: the cells at fault,
// and the placed digits that rule them out.
func ContradictionEvidence(g *sudoku.Grid, c sudoku.Contradiction) trace.Evidence {
	var evidence trace.Evidence
	cells := sudoku.CellsOf(c.Cell)
	if c.InCell() {
		evidence.Sights, _ = sight.OfCell(g, c.Cell)
	} else {
		cells = sight.Empty(g, g.Shape().In(c.House))
		evidence.Houses = []sudoku.House{c.House}
		evidence.Sights, _ = sight.OfDigit(g, c.Digit, cells)
	}
	evidence.Groups = []trace.Group{{Role: trace.Contradiction, Marks: cells.Marks(0)}}
	return evidence
}

// contradiction is a [sudoku.Contradiction] with its picture.
type contradiction struct {
	sudoku.Contradiction
	evidence trace.Evidence
}

func findContradiction(p sudoku.Position) (contradiction, bool) {
	found, ok := p.Contradiction()
	if !ok {
		return contradiction{}, false
	}
	return contradiction{found, ContradictionEvidence(&p.Grid, found)}, true
}

func (c contradiction) exhausted() trace.Step {
	return trace.Step{
		Kind: trace.Exhausted, Evidence: c.evidence,
		Text: fmt.Sprintf("A contradiction: %s. There is no guess to take back, so this position has no solution.", c.Contradiction),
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
			c.Contradiction, guess.Digit, guess, since, guess, guess.Digit),
	}
}
