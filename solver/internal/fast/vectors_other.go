//go:build !amd64

package fast

const hasVectors = false

func propagateVectors(b *board, t *tally) bool { return b.propagate(&memo{}, t) }
