package exercise

import (
	"math/rand/v2"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/internal/bank"
)

// Revisit asks for a technique in a position that its player has seen, turned and
// relabelled. A hint at a key move may have looked past some singles, so it places those that it must.
func Revisit(p solver.Position, technique string, seed uint64) (Question, error) {
	r := solver.Replay{Position: bank.Turned(p, rand.New(rand.NewPCG(seed, 3)))}
	for {
		q, err := Spot(r.Position, technique)
		if err == nil {
			return q, nil
		}
		single, ok := solver.Hint(r.Position)
		if !ok || solver.IsKeyMove(single) {
			return q, err
		}
		r.Apply(single)
	}
}
