package technique

import (
	"iter"
	"math/bits"
	"slices"
)

// bitset is a set of small numbers, such as the indices of almost locked sets.
type bitset []uint64

// bitsets returns n empty sets, each with room for the numbers below size.
func (w *workspace) bitsets(n, size int) []bitset {
	words := size/64 + 1
	return slices.AppendSeq(make([]bitset, 0, n), slices.Chunk(bitset(w.words.take(w, n*words)), words))
}

func (s bitset) add(n int)      { s[n/64] |= 1 << (n % 64) }
func (s bitset) has(n int) bool { return s[n/64]&(1<<(n%64)) != 0 }

func (s bitset) addAll(other bitset) {
	for i, word := range other {
		s[i] |= word
	}
}

func (s bitset) removeAll(other bitset) {
	for i, word := range other {
		s[i] &^= word
	}
}

func (s bitset) len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

func (s bitset) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i*64 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
