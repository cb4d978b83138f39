package fast

import "golang.org/x/sys/cpu"

var hasVectors = cpu.X86.HasAVX2

// propagateVectors does what propagate does, with AVX2. It may leave a little undone
// on a board that is not yet full.
//
//go:noescape
func propagateVectors(b *board, t *tally) bool
