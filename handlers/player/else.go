package player

import (
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// MovesAt returns the instances of one technique, or of all the method's, in
// the position that the replay's step is made from.
func (r *Replay) MovesAt(technique string) ([]solver.Step, error) {
	if r.Saved.Method == solver.Candidates || technique != "" {
		moves, err := solver.Find(r.Frame.Before, technique)
		if err != nil {
			return nil, web.Invalid("%v", err)
		}
		return moves, nil
	}
	var moves []solver.Step
	for _, t := range solver.Techniques() {
		if t.Method() == solver.Intuitive {
			found, err := r.MovesAt(t.Name)
			if err != nil {
				return nil, err
			}
			moves = append(moves, found...)
		}
	}
	return moves, nil
}

// ChosenMove reads "instead": a technique and which of its instances, as in "x-wing.2".
func ChosenMove(instead string, moves []solver.Step) (move solver.Step, index int, err error) {
	name, which, _ := strings.Cut(instead, ".")
	moves = slices.DeleteFunc(slices.Clone(moves), func(m solver.Step) bool { return m.Technique != name })
	if index, err = strconv.Atoi(which); err != nil || index < 1 || index > len(moves) {
		return move, 0, web.Invalid("There is no move %.40q at this step.", instead)
	}
	return moves[index-1], index, nil
}

// OnTrial reports whether the step is made under a guess, where nothing that
// follows is known to be true.
func (r *Replay) OnTrial() bool {
	standing := len(r.Frame.Guesses)
	return r.Frame.Step.Kind == solver.KindBacktrack || standing > 1 || standing == 1 && r.Frame.Step.Kind != solver.KindGuess
}

func elsePanel(r *Replay) (templ.Component, error) {
	moves, err := r.MovesAt("")
	if err != nil {
		return nil, err
	}
	other := playerview.OtherMoves{Cursor: r.Cursor, Moves: moves, OnTrial: r.OnTrial()}
	if r.Instead != "" {
		if other.Chosen, other.Index, err = ChosenMove(r.Instead, moves); err != nil {
			return nil, err
		}
		if r.Frame.Step.Kind == solver.KindGuess {
			r.Board.Guesses = r.Board.Guesses[:len(r.Board.Guesses)-1]
		}
		r.Board.Step, r.Board.After, r.Extra = other.Chosen, nil, playerview.Instead(other)
	}
	return playerview.ElsePanel(other), nil
}
