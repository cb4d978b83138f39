package player

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// Heat is how often each square has been written in so far.
type Heat struct {
	Cursor
	Counts  []int64
	Problem solver.Problem
	Chosen  solver.Mark
	Error   string // about the name of the chosen square
}

func (h Heat) side() int { return h.Problem.Size() }

func (h Heat) count(m solver.Mark) int64 { return h.Counts[(m.Row-1)*h.side()+m.Col-1] }

// hottest returns the few squares that have been written in most.
func (h Heat) hottest() []solver.Mark {
	var squares []solver.Mark
	for i, count := range h.Counts {
		if count > 0 {
			squares = append(squares, solver.Mark{Row: i/h.side() + 1, Col: i%h.side() + 1})
		}
	}
	slices.SortStableFunc(squares, func(a, b solver.Mark) int { return int(h.count(b) - h.count(a)) })
	return squares[:min(len(squares), 6)]
}
