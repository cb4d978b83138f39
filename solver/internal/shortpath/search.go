package shortpath

import (
	"context"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/technique"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// The search is bounded by work and not by the clock, so that every machine finds
// the same path. A unit is about a microsecond of a fast core.
const (
	// firstWork is for the greedy path, and for cutting down that and the simplest.
	firstWork = 1_500_000
	// extraWork is the point at which wider beams stop, and then the allowance for easing the best path.
	extraWork = 250_000
)

// search holds what has been found out about one puzzle.
type search struct {
	ctx           context.Context
	unique        bool
	solution      sudoku.Grid
	ceiling       float64 // no step may be rated higher
	singles       []technique.Technique
	keyTechniques []technique.Technique
	settler       settler

	nodes       map[[sudoku.CellCount]sudoku.Digits]*node // as every digit is right, the candidates tell the position
	work, limit int
}

// node is a position that has no single.
type node struct {
	sudoku.Position
	left     int       // candidates; 0 once solved
	moves    [][]*move // by key technique
	searched []bool    // the same
}

// move is a key move, in one position.
type move struct {
	technique        int // among the search's keyTechniques
	place, eliminate []sudoku.Mark
	rating           float64
	size             int
	cost, effort     float64
	left             int // the candidates after it and the singles that follow
}

// allow takes those of the techniques that can keep within a rating.
func (s *search) allow(among []technique.Technique, ceiling float64) {
	s.ceiling, s.nodes = ceiling, map[[sudoku.CellCount]sudoku.Digits]*node{}
	for _, t := range among {
		switch {
		case t.LowestRating() > ceiling:
		case t.Family == technique.Singles:
			s.singles = append(s.singles, t)
		default:
			s.keyTechniques = append(s.keyTechniques, t)
		}
	}
	s.settler = newSettler(s.singles)
}

func (s *search) board(p sudoku.Position) *technique.Board {
	return technique.NewBoard(p, s.unique).Sparing(&s.solution)
}

func (s *search) spent() bool { return s.work > s.limit || s.ctx.Err() != nil }

// settled returns the node that singles lead to.
func (s *search) settled(p sudoku.Position) *node {
	left := s.settler.settle(&p)
	n := s.nodes[p.Candidates]
	if n == nil {
		n = &node{Position: p, left: left, moves: make([][]*move, len(s.keyTechniques)), searched: make([]bool, len(s.keyTechniques))}
		s.nodes[p.Candidates] = n
	}
	return n
}

// after returns the node that a move and the singles after it lead to.
func (s *search) after(n *node, m *move) *node { return s.settled(m.madeIn(n.Position)) }

func (m *move) madeIn(p sudoku.Position) sudoku.Position {
	r := trace.Replay{Position: p}
	r.Apply(trace.Step{Place: m.place, Eliminate: m.eliminate})
	return r.Position
}

// movesBy returns the moves of one technique.
func (s *search) movesBy(n *node, t int) []*move {
	if !n.searched[t] {
		b := s.board(n.Position)
		defer b.Release()
		s.look(b, n, t)
	}
	return n.moves[t]
}

// allMoves returns the moves of every technique.
func (s *search) allMoves(n *node) []*move {
	b := s.board(n.Position)
	defer b.Release()
	for t := range s.keyTechniques {
		if !n.searched[t] {
			s.look(b, n, t)
		}
	}
	return slices.Concat(n.moves...)
}

func (s *search) look(b *technique.Board, n *node, t int) {
	tech := &s.keyTechniques[t]
	n.searched[t] = true
	s.work += workOf(tech, n.left)
	for found := range tech.Instances(b) {
		s.work += workOf(tech, n.left)/20 + 5
		if found.Rating > s.ceiling {
			if tech.Direct == 0 {
				return // the rest are harder still
			}
			continue
		}
		m := &move{technique: t, place: found.Place, eliminate: found.Eliminate, rating: found.Rating, size: found.Size}
		m.cost, m.effort = costOf(found), effortOf(tech, found)
		next := m.madeIn(n.Position)
		m.left = s.settler.settle(&next)
		n.moves[t] = append(n.moves[t], m)
	}
}

// workOf estimates one technique's search among so many candidates. Those for
// patterns are quick; those for chains grow with the square of the position.
func workOf(t *technique.Technique, candidates int) int {
	switch {
	case t.Rating < 6:
		return candidates / 20
	case t.Rating < 7.5:
		return candidates * candidates / 300
	}
	return candidates * candidates / 30
}
