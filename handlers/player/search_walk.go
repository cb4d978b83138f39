package player

import (
	"slices"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// walkRemovals lists what the step takes from domains, and draws the removal
// that is asked for. One that is not there is the whole step.
func (r *Replay) walkRemovals() {
	if !infers(r.Saved) {
		return
	}
	r.Walk.Removals = r.Frame.Search.Walk()
	if r.Link <= len(r.Walk.Removals) {
		r.Walk.At = r.Link
	}
	removal, walking := r.Walk.Current()
	if !walking {
		return
	}
	step := r.Frame.Step
	r.Board.Step = solver.Step{
		N: step.N, Kind: step.Kind, Technique: step.Technique,
		Text: views.Capital(removal.Text), Eliminate: removal.Eliminate, Evidence: removal.Evidence,
	}
	domains := slices.Clone(removal.Domains)
	domains[removal.Variable] |= removal.Values // to be struck out
	r.Board.Position, r.Board.After = r.Frame.After, nil
	if isQueens(r.Saved) {
		r.Board.Inferred = r.Frame.Search.Inferred(removal.Domains)
		return
	}
	for v, cell := range r.Frame.After.Shape().Cells() {
		r.Board.Position.Candidates[cell] = solver.Digits(domains[v])
	}
}

func removalsPanel(r *Replay) (templ.Component, error) {
	return playerview.RemovalsPanel(r.Cursor, r.Walk), nil
}
