package trace

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver/problem"
)

// write puts any option on the board, in place of what its variable held. The
// board alone decides how that counts: as a rejected try if it clashes, and
// otherwise as a guess.
func (r *SearchReplay) write(o problem.Option) {
	for keep := r.keptBy(o.Variable); r.depth > keep; {
		r.pop()
	}
	r.erase(o.Variable)

	fitting := r.board.Fitting(o.Variable)
	if fitting.Has(o.Value) {
		r.lastKind = didGuess
		r.counts.Guesses++
		r.counts.Choices += flag(fitting.Len() > 1)
	} else {
		r.lastKind = didReject
		r.counts.Eliminations++
	}
	f := &r.frames[r.depth]
	f.item, f.tried = problem.Item(o.Variable), 0
	r.push(o, r.lastKind == didReject)
}

// keptBy returns how many tries a write in a variable keeps, before it erases
// that variable: a queen lifts those placed after the one in its row.
func (r *SearchReplay) keptBy(v problem.Variable) int {
	if depth := r.frameOf(v); depth >= 0 && r.header.Problem.IsQueens() {
		return depth + 1
	}
	return r.depth
}

// erase empties a variable, whether it holds a try of any depth, a given or nothing.
func (r *SearchReplay) erase(v problem.Variable) {
	r.lastKind, r.lastOption = didErase, problem.Option{Variable: v, Value: r.board.Value(v)}
	depth := r.frameOf(v)
	if depth >= 0 && !r.frames[depth].latest().rejected {
		r.lastKind = didBacktrack
	}
	switch {
	case r.lastOption.Value == 0:
	case depth < 0:
		r.board.Lift(v)
	case depth == r.depth-1:
		r.pop()
	default:
		r.pullOut(depth)
	}
}

// pullOut takes back a try from under later ones, whose frames move up a level.
func (r *SearchReplay) pullOut(depth int) {
	r.lift(&r.frames[depth])
	spare := frame{item: noItem, tries: r.frames[depth].tries[:0]}
	r.frames = append(slices.Delete(r.frames, depth, depth+1), spare)
	r.depth--
	for i := depth; i < r.depth; i++ {
		r.frames[i].trail = len(r.trail)
	}
}

// frameOf returns the depth of the try that stands in a variable, or -1.
func (r *SearchReplay) frameOf(v problem.Variable) int {
	if r.board.Value(v) == 0 {
		return -1
	}
	for depth := r.depth - 1; depth >= 0; depth-- {
		if r.frames[depth].latest().option.Variable == v {
			return depth
		}
	}
	return -1
}
