package technique

import (
	"fmt"
	"iter"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// aicRating is Sudoku Explainer's figure for its shortest chain of mixed links.
const aicRating = 7.0

var chainFamily = family("chains",
	// The shortest remote pair is also a turbot fish on each digit, so it is tried before those.
	Technique{
		Name: "remote-pair", Title: "Remote pair", Aliases: []string{"remote-pairs"},
		Rating: 4.0, Find: remotePairs,
	},
	// One digit throughout.
	chainTechnique(Technique{
		Name: "x-chain", Title: "X-Chain", Aliases: []string{"x-cycle", "fishy-cycle"}, Rating: 6.5,
	}, chainRule{kinds: houseLink, least: 2}),
	// Every strong link lies inside a cell.
	chainTechnique(Technique{
		Name: "xy-chain", Title: "XY-Chain", Aliases: []string{"y-chain", "y-cycle", "xy-cycle"}, Rating: 6.6,
	}, chainRule{kinds: cellLink, least: 2}),
	chainTechnique(Technique{
		Name: "aic", Title: "Alternating inference chain", Rating: aicRating,
		Aliases: []string{"alternating-inference-chain", "nice-loop", "continuous-nice-loop", "discontinuous-nice-loop"},
	}, chainRule{kinds: plainLinks, least: 2}),
	chainTechnique(Technique{
		Name: "grouped-aic", Title: "Grouped AIC", Aliases: []string{"grouped-nice-loop", "grouped-chain", "grouped-x-cycle"}, Rating: 7.3,
	}, chainRule{kinds: plainLinks | groupLinks, needs: groupLinks, least: 2}),
	chainTechnique(Technique{
		Name: "als-aic", Title: "AIC with almost locked sets", Aliases: []string{"aic-with-als", "als-nice-loop"}, Rating: 7.9,
	}, chainRule{kinds: plainLinks | groupLinks | setLink, needs: setLink, least: 2}),
)

// chainTechnique gives a technique the finder for the chains of a rule.
func chainTechnique(t Technique, rule chainRule) Technique {
	t.Find = func(b *Board) iter.Seq[Deduction] {
		return func(yield func(Deduction) bool) {
			for c := range b.shortestChains(rule) {
				d := c.deduction()
				d.Rating = withLengthBonus(t.Rating, len(c.claims))
				if !yield(d) {
					return
				}
			}
		}
	}
	return t
}

// withLengthBonus adds 0.1 for each of 4, 6, 8, 12, 16, 24, 32… that a chain's
// number of nodes exceeds, as Sudoku Explainer does.
func withLengthBonus(rating float64, nodes int) float64 {
	tenths := 0
	for power := 4; nodes > power; power *= 2 {
		tenths++
		if nodes > power*3/2 {
			tenths++
		}
	}
	return plusTenths(rating, tenths)
}

func (c chain) deduction() Deduction {
	if c.proves() {
		return Deduction{Place: c.first().marks(), Size: c.size(), explain: c.explainProof}
	}
	lost := c.rulesOut().marks()
	return Deduction{Eliminate: lost, Size: c.size(), explain: func() (trace.Evidence, string) { return c.explainEliminations(lost) }}
}

func (c chain) explainProof() (trace.Evidence, string) {
	e := c.evidence(trace.Pattern)
	e.Variant = "discontinuous loop"
	return e, c.sentence(fmt.Sprintf("That contradicts the start, so %s.", c.first().asTrue()))
}

func (c chain) explainEliminations(lost []sudoku.Mark) (trace.Evidence, string) {
	e := c.evidence(trace.Pattern)
	if !c.loops() {
		return e, c.sentence(c.conclusion(lost))
	}
	e.Variant, e.Links = "continuous loop", append(e.Links, weakLink(c.last(), c.first()))
	return e, c.sentence(c.loopConclusion(lost))
}

// remotePairCells is the shortest remote pair. Two cells are a naked pair.
const remotePairCells = 4

// Cells with the same two candidates, each seeing the next, hold the two digits
// in turn. The ends of an even number of them differ, so they act as a naked pair.
func remotePairs(b *Board) iter.Seq[Deduction] {
	return func(yield func(Deduction) bool) {
		for c := range b.shortestChains(chainRule{kinds: twinLink, least: remotePairCells}) {
			lost := c.rulesOut().marks()
			d := Deduction{Eliminate: lost, explain: func() (trace.Evidence, string) { return c.explainRemotePair(lost) }}
			if len(c.strongLinks) > remotePairCells {
				d.Rating = 5.4 // Sudoku Explainer's figure for three strong links on one digit
			}
			if !yield(d) {
				return
			}
		}
	}
}

func (c chain) explainRemotePair(lost []sudoku.Mark) (trace.Evidence, string) {
	start, end := c.cell(0), c.cell(len(c.claims)-1)
	e := c.evidence(trace.Pattern)
	e.Groups = c.bothWays()
	return e, fmt.Sprintf("The %s cells of the chain from %s to %s can each be only %s, and each sees the next, so the two digits alternate. "+
		"The ends therefore hold one each, and a cell that sees both can be neither: %s.",
		prose.Count(len(c.strongLinks)), start, end, prose.Or(c.g.b.Candidates[start].All()), prose.Eliminated(lost))
}

// bothWays colours the two ways to fill the cells of a remote pair.
func (c chain) bothWays() []trace.Group {
	var ways [2]candidateSet
	for i, k := range c.claims {
		ways[i%2][k.digit] = ways[i%2][k.digit].Or(k.cells)
	}
	return []trace.Group{{Role: trace.ColourA, Marks: ways[0].marks()}, {Role: trace.ColourB, Marks: ways[1].marks()}}
}
