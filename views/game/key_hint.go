package game

import (
	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/views"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// forKeyMove ends the query of a hint that is about the key move.
const forKeyMove = "&path=" + string(solver.ShortPath)

// KeyHint tells of a key move as far as a grade. Where singles must come first, its picture has them placed.
func KeyHint(board solver.Position, key coach.KeyMove, grade, link int) Help {
	if key.Singles > 0 {
		board = key.Position
	}
	help := StepHint(board, key.Position, key.Step, grade, link)
	help.path = forKeyMove
	for i := range help.Ask {
		help.Ask[i].Query += forKeyMove
	}
	singles := views.Count(key.Singles, "single", "singles")
	switch {
	case grade > coach.WhichTechnique && key.Singles > 0:
		help.Text += " (The board is drawn after the " + singles + " that you can place first.)"
	case grade > coach.WhichTechnique:
	case key.Singles > 0:
		help.Text = "That is the next key move of a short path to the solution. It comes after " + singles + " that you can place first."
	default:
		help.Text = "That is the next key move of a short path to the solution, and it is on the board now."
	}
	return help
}

// proof returns that of the step on the picture. Its lines are buttons that the play page answers.
func (h Help) proof() playerview.Proof {
	return playerview.Proof{Step: h.Board.Step, At: h.Board.Link, LeadTo: func(link int) templ.Attributes {
		return templ.Attributes{"data-ask": AskHint("", coach.WholeStep, link).Query + h.path}
	}}
}
