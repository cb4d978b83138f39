package trace

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Proof returns the links if each has a sentence, so that they can be read as
// a numbered proof. Links that only draw a pattern make none.
func (e Evidence) Proof() []Link {
	if slices.ContainsFunc(e.Links, func(l Link) bool { return l.Text == "" }) {
		return nil
	}
	return e.Links
}

// LongProof is the fewest links that a sentence may leave to the numbered proof.
const LongProof = 6

// HasLongProof reports whether the numbered proof belongs with the step's sentence, wherever that is shown.
func (e Evidence) HasLongProof() bool { return len(e.Proof()) >= LongProof }

// RestsOn returns the earlier links whose conclusions link n starts from, in
// order. Links are numbered from 1.
func (e Evidence) RestsOn(n int) (numbers []int) {
	link := e.Links[n-1]
	premises := [][]sudoku.Mark{link.From}
	for _, m := range link.Also {
		premises = append(premises, []sudoku.Mark{m})
	}
	for _, premise := range premises {
		for i, earlier := range slices.Backward(e.Links[:n-1]) {
			if slices.Equal(earlier.To, premise) && (earlier.Strong != link.Strong || e.coloured()) {
				numbers = append(numbers, i+1)
				break
			}
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// Basis writes "from links 3 and 7" for link n, and nothing if it rests on just the one before it, or on none.
func (e Evidence) Basis(n int) string {
	earlier := e.RestsOn(n)
	if len(earlier) == 0 || slices.Equal(earlier, []int{n - 1}) {
		return ""
	}
	return "from " + prose.Plural(len(earlier), "link ", "links ") + prose.And(slices.Values(earlier))
}

// Conclusion is the last line of a deduction's proof: all that it places and rules out.
func (s Step) Conclusion() string {
	var clauses []string
	for _, m := range s.Place {
		clauses = append(clauses, fmt.Sprintf("%s is %d", m, m.Digit))
	}
	if len(s.Eliminate) > 0 {
		clauses = append(clauses, prose.Eliminated(s.Eliminate))
	}
	return "So " + strings.Join(clauses, "; ") + "."
}

// coloured reports whether the evidence is a colouring, whose strong links hold both ways.
func (e Evidence) coloured() bool { return len(e.marks(ColourA)) > 0 }

// marks returns those of the first group that has a role.
func (e Evidence) marks(role Role) []sudoku.Mark {
	for _, g := range e.Groups {
		if g.Role == role {
			return g.Marks
		}
	}
	return nil
}
