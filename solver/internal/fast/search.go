package fast

import (
	"math/bits"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// bandSearch propagates, guesses, and propagates again.
type bandSearch struct {
	found       sudoku.Solutions
	guessesLeft int
	vectors     bool // a flag, since calls through an interface would move boards to the heap
}

// search takes the board by value, since a pointer into a recursion would move it to the heap.
func (s *bandSearch) search(start board, m memo) {
	var t tally
	b := &start
	for s.guessesLeft > 0 && s.found.Count < 2 && s.propagate(b, &m, &t) {
		if t.two[0]|t.two[1]|t.two[2] == 0 {
			s.record(b)
			return
		}
		s.guessesLeft--
		band, cell := t.bestCell()
		d := 0
		for b[band][d]&cell == 0 {
			d++
		}
		// Clearing the rest of the row makes the guess a hidden single.
		guessed := *b
		guessed[band][d] &^= rowsWith(cell) ^ cell
		s.search(guessed, m)
		b[band][d] &^= cell
	}
}

func (s *bandSearch) propagate(b *board, m *memo, t *tally) bool {
	if s.vectors {
		return propagateVectors(b, t)
	}
	return b.propagate(m, t)
}

func (s *bandSearch) record(b *board) {
	var g sudoku.Grid
	b.store(&g)
	record(&s.found, &g)
}

// peersOf has the peers of each bit of each band: bands 0 and 1 in one word,
// and band 2 in both halves of another.
var peersOf = func() (table [3][32][2]uint64) {
	for c := range sudoku.CellCount {
		var peers [3]uint32
		for peer := range sudoku.Shape9.Peers(c).All() {
			peers[peer/bandCells] |= bitOf(peer)
		}
		table[c/bandCells][bits.TrailingZeros32(bitOf(c))] = [2]uint64{join(peers[0], peers[1]), join(peers[2], peers[2])}
	}
	return table
}()

func join(low, high uint32) uint64 { return uint64(low) | uint64(high)<<32 }

// bestCell chooses where to guess: a cell with two candidates if there is one,
// and of those the one with the most open peers, since a guess there has the
// most consequences. A peer that is also such a cell counts twice.
func (t *tally) bestCell() (band int, cell uint32) {
	choices := [3]uint32{t.two[0] &^ t.three[0], t.two[1] &^ t.three[1], t.two[2] &^ t.three[2]}
	if choices[0]|choices[1]|choices[2] == 0 {
		choices = t.two
	}
	open, pairs, last := join(t.two[0], t.two[1]), join(choices[0], choices[1]), join(t.two[2], choices[2])
	best := 0 // score, band and bit in one number, so that choosing needs no branch
	for band, cells := range choices {
		for ; cells != 0; cells &= cells - 1 {
			bit := bits.TrailingZeros32(cells) & 31
			peers := &peersOf[band][bit]
			score := bits.OnesCount64(peers[0]&open) + bits.OnesCount64(peers[0]&pairs) + bits.OnesCount64(peers[1]&last)
			best = max(best, score<<7|band<<5|bit)
		}
	}
	return best >> 5 & 3, 1 << (best & 31)
}
