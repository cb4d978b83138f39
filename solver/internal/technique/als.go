package technique

import (
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

var almostLockedSetFamily = family("almost locked sets",
	Technique{
		Name: "sue-de-coq", Title: "Sue de Coq", Rating: sueDeCoqRating, Find: smallestOfEach(sueDeCoqs),
		Aliases:   []string{"sdc", "two-sector disjoint subsets"},
		findSmall: smallestOfEach(smallSueDeCoqs), largeFrom: plusTenths(sueDeCoqRating, largePairTenths),
	},
	Technique{
		Name: "als-xz", Title: "ALS-XZ", Rating: alsXZRating, Find: smallestOfEach(alsXZs),
		Aliases:   []string{"als", "almost locked sets", "xz rule"},
		findSmall: smallestOfEach(smallALSXZs), largeFrom: plusTenths(alsXZRating, largePairTenths),
	},
	Technique{
		Name: "als-xy-wing", Title: "ALS-XY-Wing", Rating: alsWingRating, Find: smallestOfEach(alsXYWings),
		Aliases: []string{"als-xy", "als wing"},
	},
	Technique{
		Name: "als-chain", Title: "ALS chain", Rating: alsChainRating, Find: smallestOfEach(alsChains),
		Aliases: []string{"als-xy-chain"},
	},
	Technique{
		Name: "death-blossom", Title: "Death blossom", Rating: deathBlossomRating, Find: smallestOfEach(deathBlossoms),
		Aliases: []string{"db"},
	},
)

const (
	sueDeCoqRating     = 6.2
	alsXZRating        = 6.3
	alsWingRating      = 7.5
	alsChainRating     = 7.7
	deathBlossomRating = 7.9
)

// A pattern of two sets is small if one is a lone cell and they have few cells in all.
const (
	smallPairCells  = 6
	largePairTenths = 11
)

// pairTenths is the bonus for the size of a pattern of two sets. Sudoku Explainer
// knows the small ones as wings, a lone cell and one set, and needs a chain for
// the rest.
func pairTenths(smaller, total int) int {
	switch {
	case smaller == 1 && total <= 5:
		return 0
	case smaller == 1 && total == smallPairCells:
		return 3
	}
	return largePairTenths + max(total-smallPairCells, 0)
}

// Two sets share a restricted common x, so one of them goes without it and holds
// all its other digits. A digit z that both have is therefore in one of them.
func alsXZs(b *Board) (all findings) {
	g := once(b, buildSetGraph)
	for i := range g.sets {
		first := &g.sets[i]
		for x := range first.digits.All() {
			for _, j := range g.ofSet[i][x].losers {
				if int(j) > i {
					b.linkedPair(&all, first, &g.sets[j], x)
				}
			}
		}
	}
	return all
}

func smallALSXZs(b *Board) (all findings) {
	b.eachTipAndBody(smallPairCells-1, func(tip, body *als, x sudoku.Digit) { b.linkedPair(&all, tip, body, x) })
	return all
}

func (b *Board) linkedPair(all *findings, first, second *als, x sudoku.Digit) {
	others := (first.digits & second.digits).Without(x)
	if others == 0 {
		return
	}
	size := first.cells.Len() + second.cells.Len()
	rating := func() float64 { return plusTenths(alsXZRating, pairTenths(first.cells.Len(), size)) }
	for z := range others.All() {
		if second.places[z].Within(first.peers[z]) {
			if x > z {
				continue
			}
			if lost := doublyLinkedStrikes(first, second, sudoku.DigitsOf(x, z)); !lost.empty() {
				// In one house the sets are a naked subset, and the rest is pointing or claiming.
				_, oneHouse := houseOver(first.cells.Or(second.cells))
				all.add(finding{
					rating: rating(), size: 2 * size, cells: size, disguised: oneHouse,
					strikes: lost, explain: b.explainDoublyLinked(first, second, x, z),
				})
			}
		} else if first.peers[z].Meets(second.peers[z]) {
			chain := setChain{sets: []*als{first, second}, digits: []sudoku.Digit{z, x, z}}
			all.add(finding{rating: rating(), size: 2*size + 1, cells: size, strikes: chain.strikes(), explain: b.explainSinglyLinked(chain)})
		}
	}
}

// With two restricted commons, each set goes without one of them. So each holds
// all its other digits, and each common is in one set or the other.
func doublyLinkedStrikes(first, second *als, linked sudoku.Digits) (s candidateSet) {
	for d := range (first.digits | second.digits).All() {
		if linked.Has(d) {
			s[d] = first.peers[d].And(second.peers[d])
		} else {
			s[d] = first.peers[d].Or(second.peers[d])
		}
	}
	return s
}

// A middle set cannot go without both x and y. Whichever it holds is lost by one
// of two outer sets, which then holds z.
func alsXYWings(b *Board) findings {
	g, followUp := once(b, buildSetGraph), once(b, buildFollowUps)
	var best smallestSetChains
	tried := b.space().bitsets(len(g.exclusions), len(g.exclusions)) // a later middle with the same exclusions is no smaller
	for i := range g.sets {
		middle := &g.sets[i]
		var linking sudoku.Digits
		for x := range middle.digits.All() {
			left := g.ofSet[i][x]
			if len(left.losers) == 0 {
				continue
			}
			for y := range linking.All() {
				right := g.ofSet[i][y]
				if tried[left.id].has(right.id) {
					continue
				}
				tried[left.id].add(right.id)
				best.offerWings(g, followUp, middle, left, right)
			}
			linking = linking.With(x)
		}
	}
	return best.findings(b, alsWingRating)
}

// smallestSetChains keeps, for each candidate, the chain of fewest cells that
// eliminates it.
type smallestSetChains [sudoku.CellCount][digitSlots]*setChain

// offerWings tries each candidate that the follow-ups of both exclusions rule out.
func (best *smallestSetChains) offerWings(g *setGraph, followUp followUps, middle *als, left, right *exclusion) {
	for z := range sudoku.AllDigits.All() {
		for c := range followUp[left.id][z].And(followUp[right.id][z]).All() {
			best.offerWing(g, middle, left, right, c, z)
		}
	}
}

func (best *smallestSetChains) offerWing(g *setGraph, middle *als, left, right *exclusion, c sudoku.Cell, z sudoku.Digit) {
	if best[c][z] != nil && best[c][z].size() <= middle.cells.Len()+2 {
		return
	}
	// The two ends must differ, so let each in turn have the first choice.
	for range 2 {
		first := g.striker(left, c, z, nil)
		if last := g.striker(right, c, z, first); last != nil {
			size := first.cells.Len() + middle.cells.Len() + last.cells.Len()
			if best[c][z] == nil || size < best[c][z].size() {
				best[c][z] = &setChain{sets: []*als{first, middle, last}, digits: []sudoku.Digit{z, left.digit, right.digit, z}}
			}
		}
		left, right = right, left
	}
}

func (best *smallestSetChains) findings(b *Board, rating float64) (all findings) {
	for c := range b.empty.All() {
		for _, chain := range best[c] {
			if chain != nil {
				all.add(finding{
					rating: plusTenths(rating, chainTenths(chain.size())), size: len(chain.sets)*int(sudoku.CellCount) + chain.size(),
					cells: chain.size(), strikes: chain.strikes(), explain: b.explainSetChain(*chain),
				})
			}
		}
	}
	return all
}

// chainTenths is the bonus for the cells in a pattern of three sets or more.
func chainTenths(cells int) int { return min(max(cells-5, 0), 8) }

// Whichever digit a stem cell takes, a set (its petal) loses that digit and must
// hold z. So z is in one of the petals.
func deathBlossoms(b *Board) (all findings) {
	g, followUp := once(b, buildSetGraph), once(b, buildFollowUps)
	for stem := range b.empty.All() {
		digits := b.Candidates[stem]
		if digits.Len() < 2 {
			continue
		}
		for z := range (sudoku.AllDigits &^ digits).All() {
			targets := b.places[z]
			for x := range digits.All() {
				targets = targets.And(followUp[g.ofCell[stem][x].id][z])
			}
			for c := range targets.All() {
				var petals []*als
				size, seen := 1, b.places[z]
				for x := range digits.All() {
					petal := g.striker(g.ofCell[stem][x], c, z, nil)
					petals, size, seen = append(petals, petal), size+petal.cells.Len(), seen.And(petal.peers[z])
				}
				all.add(finding{
					rating: plusTenths(deathBlossomRating, chainTenths(size)), size: size, cells: size,
					strikes: candidatesOf(z, seen), explain: b.explainBlossom(stem, petals, z),
				})
			}
		}
	}
	return all
}
