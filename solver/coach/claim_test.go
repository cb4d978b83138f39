package coach

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
)

func TestRememberedClaimsAreThoseOfTheWholeLine(t *testing.T) {
	t.Parallel()
	random, log := rand.New(rand.NewPCG(1, 2)), NewLog(solver.Grid{}, Move{}, nil)
	for n := int64(1); n <= 600; n++ {
		m := log.Moves[n-1]
		m.Action, m.To = Mark, 0
		m.Marks[random.IntN(5)] ^= solver.Digits(0).With(solver.Digit(1 + random.IntN(9)))
		if to := n - 1 - random.Int64N(min(n, 40)); random.IntN(40) == 0 {
			m = log.Moves[to]
			m.Action, m.To = Rewind, to
		}
		m.N = n
		log.Moves = append(log.Moves, m)
		for _, asked := range []int64{n, random.Int64N(n)} {
			var want []Claim
			for _, claims := range log.claimsAlong(asked) {
				want = claims
			}
			got := log.claims(asked)
			if !slices.Equal(got, want) {
				t.Fatalf("after move %d: %v, want %v", asked, got, want)
			}
			clear(got) // a caller may change them
		}
	}
	if len(log.kept) == 0 {
		t.Error("nothing was remembered")
	}
}
