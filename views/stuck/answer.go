package stuck

import (
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/views"
	gameview "github.com/pencilmark/pencilmark/views/game"
)

// Answer is what is said of a sheet at once.
type Answer struct {
	Title, Text string
	Lesson      string
	Step        string   // the whole of a hint, for those who ask
	Warning     string   // what to know before trusting it
	Remarks     []string // what else the player should know of the board
	Good, Bad   bool
	Playable    bool

	Faults, Cells []solver.Mark
	Houses        []solver.House
}

// The answers that need no particulars.
var (
	Welcome = Answer{Title: "Type your puzzle", Text: "First the givens, row by row: Blank, Space or 0 skips a cell. Then choose “My digit” or “Mark”, and add your own."}
	Solved  = Answer{Title: "Solved", Text: "Every cell is filled and right, so there is nothing left to help with.", Good: true}
)

// Unsolvable says where one change would mend givens that have no solution. clash is why, if two of them clash.
func Unsolvable(clash *solver.InputError, mends []coach.Mend) Answer {
	a := Answer{Title: "The givens have no solution", Bad: true}
	if clash != nil {
		a.Text, a.Faults = views.AsSentence(clash.Message)+" ", clash.Cells
	}
	a.Remarks = []string{"If a digit of your own is shown as a given, tap it and switch it."}
	if len(mends) == 0 {
		a.Text += "No change to one cell mends that, so at least two givens are wrong."
		return a
	}
	a.Faults = nil
	var proper []string
	for _, m := range mends {
		a.Faults = append(a.Faults, m.Cell.Mark(0))
		for d := range m.Unique.All() {
			proper = append(proper, fmt.Sprintf("%d in %s", d, m.Cell))
		}
	}
	if len(mends) == 1 {
		a.Text += fmt.Sprintf("Only at %s would one change mend that.", mends[0].Cell)
	} else {
		a.Text += fmt.Sprintf("One change would mend that, at any of these: %s.", views.List(views.CellNames(a.Faults)))
	}
	const mostNamed = 8
	if len(proper) > 0 && len(proper) <= mostNamed {
		a.Text += fmt.Sprintf(" With %s, there is exactly one solution.", prose.Or(slices.Values(proper)))
	}
	return a
}

// Mistaken names the player's wrong digits, and the true candidates that their marks lack.
// With several solutions, each is only wrong together with the rest of the board.
func Mistaken(mistakes []coach.Claim, several bool) Answer {
	a := Answer{Bad: true, Playable: true}
	var digits []string
	var unmarked []solver.Mark
	for _, m := range mistakes {
		a.Faults = append(a.Faults, m.Mark)
		if m.Struck {
			unmarked = append(unmarked, m.Mark)
		} else {
			digits = append(digits, fmt.Sprintf("the %d in %s", m.Digit, m.Mark))
		}
	}
	switch {
	case several:
		a.Title = "No solution fits your board"
		a.Text = fmt.Sprintf("None of the solutions keeps all that you have written. Taking back what you wrote in %s is one way to put that right.", views.List(views.CellNames(a.Faults)))
		return a
	case len(digits) == 0:
		a.Title = "Your marks lack a true candidate"
	case len(digits) == 1:
		a.Title, a.Text = "One of your digits is wrong", views.Capital(digits[0])+" is not in the solution. "
	default:
		a.Title, a.Text = views.Number(len(digits))+" of your digits are wrong", views.Capital(views.List(digits))+" are not in the solution. "
	}
	if len(unmarked) > 0 {
		a.Text += fmt.Sprintf("The right digit is missing from the marks in %s. ", views.List(views.CellNames(unmarked)))
	}
	a.Text += "Go on to see why."
	return a
}

// Hint names the simplest move, and says where to look.
func Hint(advice coach.Advice) Answer {
	grade := func(n int) gameview.Help {
		return gameview.StepHint(advice.Position, advice.Position, advice.Step, n, 0)
	}
	which, where := grade(coach.WhichTechnique), grade(coach.WhereToLook)
	return Answer{
		Title: which.Title, Lesson: which.Lesson, Text: which.Text + " " + where.Text, Step: advice.Step.Text, Playable: true,
		Cells: where.Board.Cells, Houses: where.Board.Houses,
	}
}
