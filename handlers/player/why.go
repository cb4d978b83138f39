package player

import (
	"strings"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// whyPanel tells, for each digit of one cell, what ruled it out.
func whyPanel(r *Replay) (templ.Component, error) {
	why := playerview.Why{Cursor: r.Cursor, Run: r.Run, Now: r.Frame.After, Asked: r.Cell}
	if why.Asked == "" {
		return playerview.WhyPanel(why), nil
	}
	square, err := web.ParseSquare(strings.ToLower(strings.TrimSpace(why.Asked)), r.Saved.Problem().Size())
	if err != nil {
		why.Problem = err.Error()
		return playerview.WhyPanel(why), nil
	}
	why.Cell, why.Digit = square.Cell(), solver.Digit(r.Digit)
	r.Board.Selected = square
	if isSearch(r.Saved) {
		why.ReadStack(r.Frame.Search.Stack())
		return playerview.WhyPanel(why), nil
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
