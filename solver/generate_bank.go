package solver

import (
	"math/rand/v2"

	"github.com/pencilmark/pencilmark/solver/internal/bank"
	"github.com/pencilmark/pencilmark/solver/internal/deal"
)

// freshTries is how many new puzzles are tried before the bank. The harder the
// technique, the longer each takes to judge.
func (want request) freshTries() int {
	switch {
	case want.technique.Rating < 6:
		return 120
	case want.technique.Rating < 7.5:
		return 40
	}
	return 16
}

// banked reports whether the bank has puzzles of the kind that is wanted.
func (want request) banked() bool {
	return want.shape == Shape9 && !want.gentle && want.technique.Name != ""
}

// fromBank disguises a banked puzzle, checks that it will do, and varies it a
// little. Where none has the level, it varies them until one has.
func (g *generator) fromBank() (deal.Puzzle, bool) {
	random := rand.New(rand.NewPCG(g.options.Seed, 2))
	shelf := bank.Shelves()[g.want.technique.Name]
	for round := 0; g.ctx.Err() == nil; round++ {
		for _, i := range random.Perm(len(shelf)) {
			puzzle, ok := g.disguised(shelf[i], random)
			if ok && round > 0 {
				puzzle = g.towardLevel(puzzle)
			}
			if ok && g.score(puzzle) == perfect {
				return g.varied(puzzle), true
			}
		}
	}
	return deal.Puzzle{}, false
}

// disguised returns the puzzle of a banked position, turned and relabelled, if it has the symmetry asked for.
func (g *generator) disguised(line string, random *rand.Rand) (deal.Puzzle, bool) {
	p, err := Parse(line)
	if err != nil {
		return deal.Puzzle{}, false
	}
	turn := bank.TurnedSymmetrically
	if g.options.Asymmetric {
		turn = bank.Turned
	}
	givens := turn(p, random).Givens
	return deal.Puzzle{Givens: givens, Solution: Solve(givens).First}, deal.Symmetric(givens) != g.options.Asymmetric
}

// varied takes those of a few variations that will still do, so that the puzzles
// from one shelf are more than its own in disguise.
func (g *generator) varied(puzzle deal.Puzzle) deal.Puzzle {
	for range g.want.freshTries() / 4 {
		if other := g.dealer.Vary(puzzle); g.want.score(g.ctx, NewPosition(other.Givens)) == perfect {
			puzzle = other
		}
	}
	return puzzle
}

// towardLevel wanders for a while among puzzles that need the technique, and stops at one that has the level.
func (g *generator) towardLevel(puzzle deal.Puzzle) deal.Puzzle {
	for range g.want.freshTries() {
		other := g.dealer.Vary(puzzle)
		start := NewPosition(other.Givens)
		if g.want.closeness(g.ctx, start) != perfect {
			continue
		}
		puzzle = other
		if g.want.suitsLevel(g.ctx, start) {
			break
		}
	}
	return puzzle
}
