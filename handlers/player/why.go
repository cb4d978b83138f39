package player

import (
	"slices"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/views"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// whyPanel tells, for each digit of one cell, what ruled it out.
func whyPanel(r *Replay) (templ.Component, error) {
	why := playerview.Why{Cursor: r.Cursor, Run: r.Run, Now: r.Frame.After, Asked: r.Cell}
	if why.Asked == "" {
		return playerview.WhyPanel(why), nil
	}
	square, err := r.chosenSquare()
	if err != nil {
		why.Problem = err.Error()
		return playerview.WhyPanel(why), nil
	}
	why.Cell, why.Digit = square.Cell(), solver.Digit(r.Digit)
	r.Board.Selected = square
	if isSearch(r.Saved) {
		err := r.readInference(&why)
		why.ReadStack(r.Frame.Search.Stack())
		return playerview.WhyPanel(why), err
	}
	numbers, err := r.Store.RuledOut(r.Context, r.Saved, r.Step, why.Cell)
	if err != nil {
		return nil, err
	}
	for d, n := range numbers {
		for step, err := range r.Store.Steps(r.Context, r.Saved, n, n) {
			if err != nil {
				return nil, err
			}
			why.Steps[d] = step
		}
	}
	return playerview.WhyPanel(why), nil
}

// readInference finds the removal behind each digit that inference keeps out of the cell.
func (r *Replay) readInference(why *playerview.Why) error {
	state := r.Frame.Search
	for d := range why.Now.Shape().Digits().All() {
		mark := why.Cell.Mark(d)
		n := state.RuledOutAt(state.Rules().Option(mark))
		if n == 0 {
			continue
		}
		frame, err := r.Store.Frame(r.Context, r.Saved, n)
		if err != nil {
			return err
		}
		walk := frame.Search.Walk()
		if i := slices.IndexFunc(walk, func(x search.Removal) bool { return slices.Contains(x.Eliminate, mark) }); i >= 0 {
			why.Steps[d] = solver.Step{N: n, Kind: frame.Step.Kind, Technique: frame.Step.Technique, Text: views.Capital(walk[i].Text)}
			why.Removals[d] = i + 1
		}
	}
	return nil
}
