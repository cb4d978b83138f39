package handlers

import (
	"strings"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

func init() {
	isSudokuSearch := func(run store.Run) bool { return isSudoku(run) && isSearch(run) }
	panels = append(panels,
		panel{name: "why", title: "Why not?", order: 20, suits: isReasoned, picks: true, build: whyPanel},
		panel{name: "why", title: "Why not?", order: 45, suits: isSudokuSearch, picks: true, build: whyPanel},
	)
}

// whyPanel tells, for each digit of one cell, what ruled it out.
func whyPanel(r *replay) (templ.Component, error) {
	why := views.Why{Clock: r.Clock, Run: r.Run, Now: r.frame.After, Asked: r.Query.Get("cell")}
	if why.Asked == "" {
		return views.WhyPanel(why), nil
	}
	square, err := parseSquare(strings.ToLower(strings.TrimSpace(why.Asked)), 9)
	if err != nil {
		why.Problem = err.Error()
		return views.WhyPanel(why), nil
	}
	digit, err := number(r.Query, "digit", 0, 1, 9)
	if err != nil {
		return nil, err
	}
	why.Cell, why.Digit = square.Cell(), solver.Digit(digit)
	r.Board.Selected = square
	if isSearch(r.run) {
		why.ReadStack(r.frame.Search.Stack())
		return views.WhyPanel(why), nil
	}
	numbers, err := r.store.RuledOut(r.ctx, r.run, r.Step, why.Cell)
	if err != nil {
		return nil, err
	}
	for d, n := range numbers {
		for step, err := range r.store.Steps(r.ctx, r.run, n, n) {
			if err != nil {
				return nil, err
			}
			why.Steps[d] = step
		}
	}
	return views.WhyPanel(why), nil
}
