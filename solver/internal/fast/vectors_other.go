//go:build !amd64

package fast

import "github.com/pencilmark/pencilmark/solver/internal/sudoku"

const hasVectors = false

func loadVectors(b *board, g *sudoku.Grid, marks *candidates) { b.load(g, marks) }
func storeVectors(b *board, g *sudoku.Grid)                   { b.store(g) }
func propagateVectors(b *board, t *tally) bool                { return b.propagate(t) }
