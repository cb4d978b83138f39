// Package try draws a search by hand: the board, the learner's tree, and the page for both.
package try

import (
	"fmt"
	"net/url"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/hand"
	"github.com/pencilmark/pencilmark/views"
	boardview "github.com/pencilmark/pencilmark/views/board"
	treeview "github.com/pencilmark/pencilmark/views/tree"
)

// Path is the page of a search by hand. Its query holds all the moves.
const Path = "/try"

// Attempt is a search by hand as it stands.
type Attempt struct {
	*hand.Search
	Figure   *treeview.Figure
	Refusal  string // why the latest move was not made
	Embedded bool   // inside another page
}

func (a *Attempt) problem() solver.Problem { return a.State().Problem() }

func (a *Attempt) href(changes ...string) string {
	return Path + "?" + views.ChangedQuery(a.Figure.Query, changes)
}

// ProblemQuery names a problem in the page's address.
func ProblemQuery(p solver.Problem) url.Values {
	if p.IsQueens() {
		return url.Values{"n": {views.Number(p.Size())}}
	}
	return url.Values{"puzzle": {p.Puzzle().String()}}
}

func (a *Attempt) board() boardview.Board {
	state := a.State()
	board := boardview.Board{
		Position: solver.Position{Givens: a.problem().Puzzle(), Grid: state.Grid()},
		Queens:   boardview.QueensOf(a.problem()), Columns: state.Queens(),
	}
	if !state.Board().Solved() {
		board.Guesses = a.Standing()
	}
	for _, clash := range a.Clashes() {
		board.Faults = append(board.Faults, clash.From, clash.To)
		if !slices.Contains(board.Step.Evidence.Sights, solver.Sight{From: clash.To, To: clash.From}) {
			board.Step.Evidence.Sights = append(board.Step.Evidence.Sights, clash)
		}
	}
	return board
}

func (a *Attempt) sentence() string {
	board, p := a.State().Board(), a.problem()
	switch {
	case board.Solved() && a.Over() == "":
		return "That is a solution. Now compare your tree with a method’s."
	case board.Solved():
		return "That is a solution."
	case a.Last.Kind == "" && p.IsQueens():
		return fmt.Sprintf("Place %s so that no two share a row, a column or a diagonal. Choose a square to place its row’s queen, and again to take her back.",
			views.Count(p.Size(), "queen", "queens"))
	case a.Last.Kind == "":
		return "Fill the board so that no digit repeats in a row, a column or a box. Choose a cell and then a digit. Guess freely: you can take any digit back."
	case board.HasClash() && a.Last.Kind != solver.KindRejected:
		clash := a.Clashes()[0]
		return fmt.Sprintf("%s A clash still stands, between %s and %s.", a.Last.Text, clash.From, clash.To)
	}
	return a.Last.Text
}

// Over returns the method that the learner compares with, if any.
func (a *Attempt) Over() solver.Method { return a.Figure.Over }

func (a *Attempt) exampleMove() string {
	if a.problem().IsQueens() {
		return "r1c2"
	}
	return "r1c2=3"
}

// Title names the task.
func Title(p solver.Problem) string {
	if p.IsQueens() {
		return views.Count(p.Size(), "queen", "queens") + " by hand"
	}
	return views.Capital(p.String()) + " by hand"
}
