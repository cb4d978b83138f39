package shortpath

import (
	"cmp"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/technique"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// adopt returns the key moves of the simplest-first path as moves of this search.
func (s *search) adopt(root *node, steps []trace.Step) path {
	adopted, n := path{}, root
	for _, step := range steps {
		t := slices.IndexFunc(s.keyTechniques, func(t technique.Technique) bool { return t.Name == step.Technique })
		if t < 0 {
			continue
		}
		moves := s.movesBy(n, t)
		m := moves[slices.IndexFunc(moves, func(m *move) bool {
			return slices.Equal(m.place, step.Place) && slices.Equal(m.eliminate, step.Eliminate)
		})]
		adopted, n = append(adopted, m), s.after(n, m)
	}
	return adopted
}

// pruned drops each move in turn, from the last, and keeps the cut if the rest still hold.
func (s *search) pruned(root *node, p path) path {
	for i := len(p) - 1; i >= 0 && !s.spent(); i = min(i, len(p)) - 1 {
		if rest, ok := s.follow(s.along(root, p[:i]), p[i+1:]); ok {
			p = better(p, slices.Concat(p[:i], rest))
		}
	}
	return p
}

// rivalsTried is how many easier moves are tried in the place of each.
const rivalsTried = 6

// eased puts in each move's place an easier one, where the rest still hold.
func (s *search) eased(root *node, p path) path {
	for i := 0; i < len(p) && !s.spent(); i++ {
		n, m := s.along(root, p[:i]), p[i]
		rivals := slices.DeleteFunc(s.allMoves(n), func(rival *move) bool {
			return rival.effort >= m.effort || rival.left > m.left && rival.shares(m) == 0
		})
		slices.SortStableFunc(rivals, func(x, y *move) int { return cmp.Compare(x.effort, y.effort) })
		var tried []*node
		for _, rival := range rivals {
			next := s.after(n, rival)
			if slices.Contains(tried, next) {
				continue
			}
			tried = append(tried, next)
			if len(tried) > rivalsTried && next != s.after(n, m) {
				continue
			}
			if rest, ok := s.follow(next, p[i+1:]); ok {
				p = better(p, slices.Concat(p[:i], path{rival}, rest))
				break
			}
		}
	}
	return p
}

func (s *search) along(n *node, p path) *node {
	for _, m := range p {
		n = s.after(n, m)
	}
	return n
}

// follow makes the like of some moves from a position that they were not found
// in, and reports whether they reach the solution. It skips those that have nothing left to do.
func (s *search) follow(n *node, moves path) (followed path, ok bool) {
	for _, wanted := range moves {
		if !wanted.changes(&n.Position) {
			continue
		}
		var like *move
		for _, m := range s.movesBy(n, wanted.technique) {
			if m.shares(wanted) > 0 && (like == nil || m.shares(wanted) > like.shares(wanted)) {
				like = m
			}
		}
		if like == nil {
			return nil, false
		}
		followed, n = append(followed, like), s.after(n, like)
	}
	return followed, n.left == 0
}

func (m *move) changes(p *sudoku.Position) bool {
	open := func(mark sudoku.Mark) bool { return p.Candidates[mark.Cell()].Has(mark.Digit) }
	return slices.ContainsFunc(m.place, open) || slices.ContainsFunc(m.eliminate, open)
}

// shares counts the conclusions that two moves have in common.
func (m *move) shares(other *move) (n int) {
	for _, mark := range m.place {
		if slices.Contains(other.place, mark) {
			n++
		}
	}
	for _, mark := range m.eliminate {
		if slices.Contains(other.eliminate, mark) {
			n++
		}
	}
	return n
}
