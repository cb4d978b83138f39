package player

import (
	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// stepsPanel lists the steps around the current one. That is all of most
// reasoned runs, and a window on a search.
func stepsPanel(r *Replay) (templ.Component, error) {
	reach := int64(80)
	if r.Saved.Method.IsSearch() {
		reach = 20
	}
	steps, err := r.Store.Outline(r.Context, r.Saved, max(r.First, r.Step-reach), min(r.Last, r.Step+reach))
	if usesCandidates(r.Saved) {
		return playerview.FoldedStepList(r.Cursor, steps), err
	}
	return playerview.StepList(r.Cursor, steps), err
}

func puzzlePanel(r *Replay) (templ.Component, error) {
	return playerview.PuzzlePanel(r.Run, solver.SolvePuzzle(r.Saved.Start)), nil
}

// noteKnownPuzzle points to the page of a puzzle that had been entered before.
func noteKnownPuzzle(r *Replay) error {
	if r.Again && r.Step == 0 && r.Run.Mine && r.Saved.N == 0 && r.Extra == nil {
		r.Extra = playerview.KnownPuzzle(views.PuzzlePath(r.Saved.Start.Givens))
	}
	return nil
}

func keysPanel(r *Replay) (templ.Component, error) { return playerview.KeyList(isSearch(r.Saved)), nil }
