package solver

import "github.com/pencilmark/pencilmark/solver/internal/deal"

// smallTries is how many small puzzles are tried for a technique before the request is refused.
const smallTries = 6000

// unseenOnSix are the techniques that no 6×6 of many thousands turned out to need.
var unseenOnSix = []string{"unit-elimination", "rectangular-elimination", "naked-triple", "hidden-triple"}

// rareOnSix holds symmetric 6×6 puzzles for the techniques that take seconds to come upon.
var rareOnSix = map[string][]string{
	"claiming": {
		"...4..5...26.2.6....4.1.43...2..2...", ".51...6.4.....3..24..6.....5.4...21.", ".2..3...4....15..24..51....6...4..2.",
		"4...3...31..2...6..4...2..46...5...1", ".1...55.2.1...5......4...5.6.16...3.", ".2.3..5....2....6..4....4....5..1.3.",
	},
	"naked-pair": {".6....5.1.....63.43.26.....5.2....3."},
	"hidden-pair": {
		".21...3...2.4..........5.6...1...63.", "...165......1..4....5..6......623...", "613.........2..3....4..5.........243",
		"........2.36.6..2..1..5.52.4........", "2.3....6......4..61..4......5....3.4", "51...3......36...41...65......6...31",
	},
}

// startingPuzzle returns one to climb from: a new one, or a rare 6×6 in disguise.
func (g *generator) startingPuzzle() deal.Puzzle {
	known := rareOnSix[g.want.technique.Name]
	if g.want.shape != Shape6 || len(known) == 0 || g.options.Fresh {
		return g.dealer.Puzzle()
	}
	p, err := Parse(known[(g.options.Seed+uint64(g.tried))%uint64(len(known))])
	if err != nil {
		return g.dealer.Puzzle()
	}
	return g.dealer.Disguise(p.Givens)
}
