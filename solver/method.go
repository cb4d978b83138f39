package solver

import "github.com/pencilmark/pencilmark/solver/search"

// Method is a way of solving. IsSearch tells those of [Search] from the two of
// [Explain], and Info returns its row in the table of methods.
type Method = search.Method

// The methods.
const (
	Intuitive       Method = search.Intuitive       // pen only: every deduction places a digit
	Candidates      Method = search.Candidates      // pencil marks, the simplest technique first
	Backtrack       Method = search.Backtrack       // tries each digit in each empty cell, in reading order
	BacktrackLists  Method = search.BacktrackLists  // column by column, with a list for each cell
	BacktrackFewest Method = search.BacktrackFewest // the cell with the fewest candidates first
	Queens          Method = search.Queens          // a queen in each row, from the top
	Workbench       Method = search.Workbench       // "search", to which [ParseMethod] adds switches
	ExactCover      Method = search.ExactCover      // Algorithm X with dancing links
)

// Methods returns every method: the two that reason, the three Sudoku searches,
// queens, and the two that take either problem.
func Methods() []Method { return search.Methods() }

// ParseMethod returns the method of a name, such as "search:fewest:forward".
// The empty name is [Candidates].
func ParseMethod(name string) (Method, error) { return search.ParseMethod(name) }
