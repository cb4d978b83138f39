package fast

import (
	"golang.org/x/sys/cpu"

	"github.com/pencilmark/pencilmark/solver/internal/sudoku"
)

var hasVectors = cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VL && cpu.X86.HasBMI2

// These do what board's load, store and propagate do, with AVX-512.

//go:noescape
func loadVectors(b *board, grid *sudoku.Grid, marks *candidates)

//go:noescape
func storeVectors(b *board, grid *sudoku.Grid)

//go:noescape
func propagateVectors(b *board, t *tally) bool
