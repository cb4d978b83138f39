package handlers

import (
	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views"
)

func init() {
	panels = append(panels,
		panel{name: "steps", title: "Steps", order: 0, build: stepsPanel},
		panel{name: "puzzle", title: "Puzzle", order: 80, suits: isSudoku, build: puzzlePanel},
		panel{name: "keys", title: "Keys", order: 90, build: func(r *replay) (templ.Component, error) { return views.KeyList(isSearch(r.run)), nil }},
	)
}

// stepsPanel lists the steps around the current one. That is all of most
// reasoned runs, and a window on a search.
func stepsPanel(r *replay) (templ.Component, error) {
	reach := int64(80)
	if r.run.Method.IsSearch() {
		reach = 20
	}
	steps, err := r.store.Outline(r.ctx, r.run, max(r.First, r.Step-reach), min(r.Last, r.Step+reach))
	return views.StepList(r.Clock, steps), err
}

func puzzlePanel(r *replay) (templ.Component, error) {
	return views.PuzzlePanel(r.Run, solver.Solve(r.run.Start.Givens)), nil
}
