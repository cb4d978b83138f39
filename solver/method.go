package solver

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Method is a way of solving. IsSearch tells the four of [Search] from the two of [Explain].
type Method = trace.Method

// The methods.
const (
	Intuitive       Method = trace.Intuitive       // pen only: every deduction places a digit
	Candidates      Method = trace.Candidates      // pencil marks, the simplest technique first
	Backtrack       Method = trace.Recursive       // tries 1 to 9 in each empty cell, in reading order
	BacktrackLists  Method = trace.BacktrackLists  // column by column, with a list for each cell
	BacktrackFewest Method = trace.BacktrackFewest // the cell with the fewest candidates first
	Queens          Method = trace.Queens          // a queen in each row, from the top
)

// Methods returns every method: the two that reason, the three Sudoku
// searches, and then queens.
func Methods() []Method {
	return []Method{Intuitive, Candidates, Backtrack, BacktrackLists, BacktrackFewest, Queens}
}

// ParseMethod returns the method of a name. The empty name is [Candidates].
func ParseMethod(name string) (Method, error) {
	method := Method(strings.ToLower(strings.TrimSpace(name)))
	if method == "" {
		return Candidates, nil
	}
	if !slices.Contains(Methods(), method) {
		return "", fmt.Errorf("there is no method %.40q: choose %s", name, prose.Or(slices.Values(Methods())))
	}
	return method, nil
}
