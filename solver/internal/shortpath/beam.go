package shortpath

import (
	"cmp"
	"slices"
)

// A beam ranks paths by the candidates that they leave. These say how many
// candidates it would give for a move less, and for a unit of effort less.
const (
	candidatesPerMove   = 12
	candidatesPerEffort = 0.02
)

// branch is the beginning of a path.
type branch struct {
	path path
	end  *node
}

// extension is a branch and one more move.
type extension struct {
	from  *branch
	move  *move
	score float64
}

// beam follows the most promising few paths side by side, a move at a time. It
// returns the best that reaches the solution in at most so many moves, if any does.
func (s *search) beam(root *node, width, most int) (best path) {
	if root.left == 0 {
		return path{}
	}
	branches := []branch{{end: root}}
	for depth := 1; depth <= most && len(branches) > 0; depth++ {
		var open []extension
		for i := range branches {
			if s.spent() {
				return best
			}
			from := &branches[i]
			cost, effort := from.path.cost(), from.path.effort()
			if best != nil && cost+1 > best.cost() {
				continue
			}
			for _, m := range s.allMoves(from.end) {
				if m.left == 0 {
					best = better(best, from.path.with(m))
					continue
				}
				score := float64(m.left) + float64(candidatesPerMove*(cost+m.cost)) + float64(candidatesPerEffort*(effort+m.effort))
				open = append(open, extension{from, m, score})
			}
		}
		branches = s.mostPromising(open, width)
	}
	return best
}

// mostPromising returns the best extensions that end in different positions.
func (s *search) mostPromising(open []extension, width int) (kept []branch) {
	slices.SortStableFunc(open, func(x, y extension) int { return cmp.Compare(x.score, y.score) })
	for _, e := range open {
		if len(kept) == width {
			break
		}
		end := s.after(e.from.end, e.move)
		if !slices.ContainsFunc(kept, func(b branch) bool { return b.end == end }) {
			kept = append(kept, branch{e.from.path.with(e.move), end})
		}
	}
	return kept
}

func (p path) with(m *move) path { return append(slices.Clip(p), m) }
