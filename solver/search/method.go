package search

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Method is the name of a way of solving. Its [Info] says all else about it.
type Method string

// The methods.
const (
	Intuitive       Method = "intuitive"
	Candidates      Method = "candidates"
	Backtrack       Method = "backtrack"
	BacktrackLists  Method = "backtrack-lists"
	BacktrackFewest Method = "backtrack-fewest"
	Queens          Method = "queens"
	Workbench       Method = "search" // with none of its [Switches]
	ExactCover      Method = "exact-cover"
	Program         Method = "program"
	Hand            Method = "hand"
)

// Info is a method's row in the table. Pages ask it, and never test a name.
type Info struct {
	Method Method
	Title  string // for a heading
	Line   string // one sentence on what it does
	Order  string // how a search picks what to fill next, to follow "this method"

	Sudoku, Queens bool // the problems that it takes

	Searches bool // its trace is moves, not reasoned steps
	Watched  bool // a program or a person makes the moves, so it cannot be run, and may be wrong
	Listing  bool // it has a program to show in the code panel

	Candidates bool // it works from every variable's candidates, so the board shows them
	Lists      bool // each frame keeps a list of what it has yet to try
	ByColumns  bool // it goes down the columns, and flies back past givens
	Infers     bool // a guess has removals: see [State.Walk]
	Queue      bool // and those have a queue
	Covers     bool // it has items and a matrix: see [State.Cover]

	trace.Discipline
	rejects trace.Rejects
	run     func(*searcher) bool // reports whether it stopped before it had tried everything
	tell    func(*scene) string  // the sentence of a step
}

var inOrder = trace.Discipline{FixedOrder: true, Ascending: true}

// table is every method. A new search is a row here, and a file with its run and its tell.
var table = slices.Concat([]Info{
	{
		Method: Intuitive, Title: "Intuitive", Sudoku: true,
		Line: "Pen only, with no pencil marks. Every step places a digit.",
	},
	{
		Method: Candidates, Title: "Candidates", Sudoku: true, Candidates: true,
		Line: "List what each cell can be, then strike out, simplest reason first.",
	},
	{
		Method: Backtrack, Title: "Backtracking", Sudoku: true, Searches: true, Listing: true,
		Line:       "Try each digit in each empty cell, and undo at a dead end.",
		Order:      "takes the first empty cell in reading order",
		Discipline: inOrder, rejects: trace.InTurn, run: backtrack, tell: (*scene).backtrackText,
	},
	{
		Method: BacktrackLists, Title: "Backtracking with lists", Sudoku: true, Searches: true, Listing: true, Lists: true, ByColumns: true,
		Line:       "Column by column, with a list for each cell and no recursion.",
		Order:      "takes the first empty cell down column 1, then down column 2, and so on",
		Discipline: inOrder, rejects: trace.WhenReached, run: listsInOrder, tell: (*scene).listsText,
	},
	{
		Method: BacktrackFewest, Title: "Backtracking, fewest first", Sudoku: true, Searches: true, Listing: true, Lists: true,
		Line:       "Always go on from the cell that has the fewest choices.",
		Order:      "takes the empty cell with the fewest candidates, and of several the first in reading order",
		Discipline: trace.Discipline{Ascending: true}, rejects: trace.WhenReached, run: listsFewestFirst, tell: (*scene).listsText,
	},
	{
		Method: Queens, Title: "N-Queens", Queens: true, Searches: true, Listing: true,
		Line:       "Place a queen in each row so that no two attack each other.",
		Order:      "fills the rows from the top, one queen in each",
		Discipline: inOrder, rejects: trace.InTurn, run: backtrack, tell: (*scene).queensText,
	},
}, workbenchRows(), []Info{
	{
		Method: ExactCover, Title: "Exact cover", Sudoku: true, Queens: true, Searches: true, Listing: true, Candidates: true, Covers: true,
		Line:       "Algorithm X with dancing links: cover the item that has the fewest options.",
		Order:      "takes the open item with the fewest options, and of several the first",
		Discipline: trace.Discipline{Ascending: true}, rejects: trace.Ahead, run: exactCover, tell: (*scene).exactCoverText,
	},
	{
		Method: Program, Title: "Your program", Sudoku: true, Queens: true, Searches: true, Watched: true,
		Line: "Each step is one of the program's writes to the board.",
		tell: (*scene).watchedText,
	},
	{
		Method: Hand, Title: "Search by hand", Sudoku: true, Queens: true, Searches: true, Watched: true,
		Line: "Each step is a move that a person made, or took back.",
		tell: (*scene).watchedText,
	},
})

// Info returns the method's row. That of an unknown name has only its Method.
func (m Method) Info() Info {
	for i := range table {
		if table[i].Method == m {
			return table[i]
		}
	}
	return Info{Method: m}
}

// IsSearch reports whether the method's trace is moves, not reasoned steps.
func (m Method) IsSearch() bool { return m.Info().Searches }

// Takes reports whether the method can work on a problem.
func (i Info) Takes(p problem.Problem) bool {
	return p.IsQueens() && i.Queens || p.IsSudoku() && i.Sudoku
}

// Methods returns those that can be asked for, with [Workbench] once for all its switches.
func Methods() []Method {
	var methods []Method
	for _, row := range table {
		if switches, _ := row.Method.Switches(); !row.Watched && switches == (Switches{}) {
			methods = append(methods, row.Method)
		}
	}
	return methods
}

// Variants returns the method with every way to set its switches, the plain one
// first. A method that has none is its only variant.
func (m Method) Variants() []Method {
	if m != Workbench {
		return []Method{m}
	}
	var variants []Method
	for _, row := range workbenchRows() {
		variants = append(variants, row.Method)
	}
	return variants
}
