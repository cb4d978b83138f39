package solver

import (
	"github.com/pencilmark/pencilmark/solver/internal/sudoku"
	"github.com/pencilmark/pencilmark/solver/internal/trace"
)

type (
	// Digit is 1 to 9, or 0 for a blank.
	Digit = sudoku.Digit
	// Digits is a set of digits, such as a cell's candidates.
	Digits = sudoku.Digits
	// Cell is one of the 81 squares, 0 to 80 in reading order.
	Cell = sudoku.Cell
	// House is a row, a column or a box.
	House = sudoku.House
	// Mark is a row and a column, from 1, with a digit where one is meant.
	Mark = sudoku.Mark
	// Grid is the digit in each cell.
	Grid = sudoku.Grid
	// Position is a puzzle part-way through: givens, digits and candidates.
	Position = sudoku.Position
	// InputError says what is wrong with a puzzle as it was given, and where.
	InputError = sudoku.InputError

	// Step is one move, with the reason for it.
	Step = trace.Step
	// Kind says what a step does.
	Kind = trace.Kind
	// Evidence is what a step rests on: houses, groups, sights and links.
	Evidence = trace.Evidence
	// Group is the marks that play one role in a pattern.
	Group = trace.Group
	// Role is the part that a group plays.
	Role = trace.Role
	// Sight is a line from a digit or queen to a square that it rules out.
	Sight = trace.Sight
	// Link is one implication of a chain or net.
	Link = trace.Link
	// Counts are the running totals of a trace.
	Counts = trace.Counts
	// Replay follows the steps of a reasoned trace from its first Position.
	Replay = trace.Replay
	// Method is a way of solving.
	Method = trace.Method
)

// CellCount is the number of cells; "for c := range CellCount" visits each.
const CellCount = sudoku.CellCount

// AllDigits is the set of 1 to 9.
const AllDigits = sudoku.AllDigits

// The kinds of step.
const (
	KindDeduction = trace.Deduction
	KindGuess     = trace.Guess
	KindBacktrack = trace.Backtrack
	KindSolution  = trace.Solution
	KindStuck     = trace.Stuck
	KindExhausted = trace.Exhausted
)

// The roles of a [Group]. Colours come in opposite pairs, A with B and C with D.
const (
	RolePattern       = trace.Pattern
	RoleFin           = trace.Fin
	RolePivot         = trace.Pivot
	RolePincer        = trace.Pincer
	RoleColourA       = trace.ColourA
	RoleColourB       = trace.ColourB
	RoleColourC       = trace.ColourC
	RoleColourD       = trace.ColourD
	RoleSet           = trace.Set
	RoleAssumption    = trace.Assumption
	RoleContradiction = trace.Contradiction
)

// The methods. The first two reason; the other four search.
const (
	Intuitive       = trace.Intuitive
	Candidates      = trace.Candidates
	Backtrack       = trace.Recursive
	BacktrackLists  = trace.BacktrackLists
	BacktrackFewest = trace.BacktrackFewest
	Queens          = trace.Queens
)

// CellAt returns the cell in a row and a column, both from 1 to 9.
func CellAt(row, col int) Cell { return sudoku.CellAt(row, col) }

// NewPosition returns the start of a puzzle: each empty cell has every
// candidate that the givens allow.
func NewPosition(givens Grid) Position { return sudoku.NewPosition(givens) }
