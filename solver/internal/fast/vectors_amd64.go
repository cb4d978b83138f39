package fast

import "golang.org/x/sys/cpu"

var hasVectors = cpu.X86.HasAVX2

// propagateVectors does what board's propagate does, with AVX2.
//
//go:noescape
func propagateVectors(b *board, t *tally) bool
