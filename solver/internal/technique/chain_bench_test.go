package technique_test

import (
	"math/rand/v2"
	"testing"

	"github.com/pencilmark/pencilmark/solver/internal/deal"
	"github.com/pencilmark/pencilmark/solver/internal/technique"
)

// BenchmarkFirstLinked times the search for a first instance, on a fresh board,
// in positions that have no single.
func BenchmarkFirstLinked(b *testing.B) {
	dealer, random := deal.New(7, false), rand.New(rand.NewPCG(7, 7))
	var positions []solvedPosition
	for len(positions) < 200 {
		for _, p := range positionsOf(dealer.Puzzle(), random, 4) {
			if trial := p.Position; p.Grid != p.solution && !placeSingles(&trial) {
				positions = append(positions, p)
			}
		}
	}
	for _, name := range linkedTechniques {
		b.Run(name, func(b *testing.B) {
			tech, _ := technique.Named(name)
			for i := 0; b.Loop(); i++ {
				for range tech.Find(technique.NewBoard(positions[i%len(positions)].Position, true)) {
					break
				}
			}
		})
	}
}
