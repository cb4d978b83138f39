package player

import (
	"fmt"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/judge"
	"github.com/pencilmark/pencilmark/views"
	boardview "github.com/pencilmark/pencilmark/views/board"
)

// Run is a saved run, as the pages show it.
type Run struct {
	solver.Counts
	ID      string
	Title   string // as the user gave it; may be empty
	Method  solver.Method
	Start   solver.Position
	Problem solver.Problem
	First   bool
	Only    []string // the techniques allowed, if limited
	Short   bool     // it takes the short path

	Status, Outcome, Reason string
	Report                  *judge.Report // of a program, once it has been judged

	PuzzleSolutions int // 0, 1, or 2 for several
	Level           solver.Level
	Rating          float64
	Needs           map[string]int // the techniques that the puzzle needs

	ParentID   string
	ParentStep int64
	Created    time.Time
	Mine       bool // the reader may rename, stop and delete it
}

// Path returns the address of the run's page.
func (r Run) Path() string { return "/runs/" + r.ID }

// Name returns the run's title, or else describes it.
func (r Run) Name() string {
	switch {
	case r.Title != "":
		return r.Title
	case r.Problem.IsQueens() && r.First:
		return views.Count(r.Problem.Size(), "queen", "queens") + ", first solution"
	case r.Problem.IsQueens():
		return views.Count(r.Problem.Size(), "queen", "queens")
	}
	name := "Sudoku with " + views.Count(r.Start.Givens.Filled(), "given", "givens")
	if shape := r.Start.Givens.Shape(); shape != solver.Shape9 {
		return shape.String() + " " + name
	}
	return name
}

// MethodTitle names the run's method, and the short path if it takes that.
func (r Run) MethodTitle() string {
	if r.Short {
		return views.MethodTitle(r.Method) + ", short path"
	}
	return views.MethodTitle(r.Method)
}

// Running reports whether more steps are coming.
func (r Run) Running() bool { return r.Status == "running" }

// state is the outcome of a run that has one, and otherwise its status.
func (r Run) state() string {
	if r.Outcome != "" {
		return r.Outcome
	}
	return r.Status
}

func (r Run) stateWords() string {
	switch state := r.state(); {
	case r.Report != nil && r.Report.Fault != nil:
		return r.Report.Fault.Kind.Title()
	case r.Report != nil && r.Report.Verdict == judge.NoMoves:
		return judge.MadeNoMoves.Title()
	case state == "impossible":
		return "No solution"
	case state == "running":
		return "Recording"
	case state == "solved" && r.Problem.IsQueens() && !r.First:
		return views.Count(r.Solutions, "solution", "solutions")
	default:
		return views.Capital(state)
	}
}

// opening is the sentence of step 0.
func (r Run) opening() string {
	start := fmt.Sprintf("The puzzle has %s.", views.Count(r.Start.Givens.Filled(), "given", "givens"))
	if entered := r.Start.Grid.Filled() - r.Start.Givens.Filled(); entered > 0 {
		start = fmt.Sprintf("The puzzle has %s, and %s been entered.", views.Count(r.Start.Givens.Filled(), "given", "givens"), views.Count(entered, "more digit has", "more digits have"))
	}
	switch {
	case r.Problem.IsQueens():
		return fmt.Sprintf("An empty %d by %[1]d board. Each row needs a queen, placed so that no two share a column or a diagonal.", r.Problem.Size())
	case r.Method == solver.Candidates && r.Start != solver.NewPosition(r.Start.Givens):
		return start + " The small digits are the candidates that are still possible here."
	case r.Method == solver.Candidates:
		return start + " The small digits are each empty cell's candidates: the digits that its row, column and box do not hold yet."
	}
	return start + " " + r.Method.Info().Line
}

// Thumbnail returns the run's first position, for a list.
func (r Run) Thumbnail() boardview.Board {
	return boardview.Board{Position: solver.Position{Givens: r.Start.Givens, Grid: r.Start.Grid}, Queens: boardview.QueensOf(r.Problem)}
}
