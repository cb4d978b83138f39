package search

import "math/bits"

type queensSearch struct {
	queensBoard
	first bool
	tape  *tape
}

// fill tries a queen on each safe square of a row, counted from 0, and leaves
// the rows below to a call of itself. It reports whether the search is to stop.
func (q *queensSearch) fill(row int) bool {
	if row == q.n {
		q.tape.solution()
		return q.first
	}
	for safe := q.safe(row); safe != 0; safe &= safe - 1 {
		col := lowest(safe)
		q.place(row, col)
		q.tape.guess(col)
		if q.tape.stopped || q.fill(row+1) {
			return true
		}
		q.remove(row)
		q.tape.backtrack()
	}
	return false
}

// lowest returns the smallest value of a set in which bit v-1 stands for v.
func lowest(set uint32) uint8 { return uint8(bits.TrailingZeros32(set) + 1) }
