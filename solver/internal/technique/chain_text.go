package technique

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// sentenceRoom is how many characters the player shows without scrolling.
const sentenceRoom = 330

// asTrue writes "r1c2 is 5" or "r1c2 or r1c3 is 5".
func (c claim) asTrue() string { return fmt.Sprintf("%s is %d", prose.Or(c.cells.All()), c.digit) }

// asFalse writes "r1c2 is not 5" or "r1c2 and r1c3 are not 5".
func (c claim) asFalse() string { return prose.Eliminated(c.marks()) }

// strongLink explains a strong link. For a set's strong link, set is its place among
// the step's sets.
func (g *linkGraph) strongLink(from, to claim, by *strongLink, set int) trace.Link {
	var why string
	switch by.kind {
	case cellLink:
		why = "the cell has no other candidate"
	case setLink:
		why = g.setReason(by, from.digit, rune('A'+set))
	default:
		why = fmt.Sprintf("%s has no other place for it", by.house)
	}
	text := fmt.Sprintf("If %s, %s: %s.", from.asFalse(), to.asTrue(), why)
	return trace.Link{From: from.marks(), To: to.marks(), Strong: true, Text: text}
}

func (g *linkGraph) setReason(by *strongLink, lost sudoku.Digit, letter rune) string {
	inside := by.cells.And(sudoku.Shape9.In(by.house))
	digits := g.b.digitsOf(inside)
	if inside == by.cells {
		return fmt.Sprintf("without %d, the %s cells of set %c in %s have only %s left, and need %s",
			lost, prose.Count(inside.Len()), letter, by.house, prose.And(digits.Without(lost).All()), prose.Plural(inside.Len()-1, "both", "them all"))
	}
	spare := g.claims[by.nodes[0]]
	return fmt.Sprintf("the %s cells of set %c can hold at most one each of %s, besides the %d of %s, so only one of those %s can be missing",
		prose.Count(by.cells.Len()), letter, prose.And(digits.All()), spare.digit, spare.cells.First(), prose.Count(by.cells.Len()+1))
}

func weakLink(from, to claim) trace.Link {
	why := "a cell holds only one digit"
	if from.digit == to.digit {
		why = "the one sees the other"
		if !from.single() || !to.single() {
			why = "all these cells see each other"
		}
		if h, ok := houseOver(from.cells.Or(to.cells)); ok {
			why = fmt.Sprintf("%s holds only one %d", h, to.digit)
		}
	}
	return trace.Link{From: from.marks(), To: to.marks(), Text: fmt.Sprintf("If %s, %s: %s.", from.asTrue(), to.asFalse(), why)}
}

// conclusion says what follows from one end or the other being true.
func (c chain) conclusion(out []sudoku.Mark) string {
	first, last, lost := c.first(), c.last(), prose.Eliminated(out)
	if first.digit != last.digit {
		return fmt.Sprintf("So either %s, or %s. Whichever is true, %s.", first.asTrue(), last.asTrue(), lost)
	}
	ends := first.cells.Or(last.cells)
	return fmt.Sprintf("So %s, and a cell that sees %s cannot be: %s.",
		claim{ends, first.digit}.asTrue(), prose.Plural(ends.Len()-1, "both", "them all"), lost)
}

// sentence says what follows if the first claim is false, and then the ending.
// It lists every claim that becomes true if there is room, and else leaves that to the proof.
func (c chain) sentence(ending string) string {
	start := fmt.Sprintf("%s If %s, ", c.opening(), c.first().asFalse())
	var forced []string
	sets := c.sets()
	for i, by := range c.strongLinks {
		words := c.claims[2*i+1].asTrue()
		if by.kind == setLink {
			words += fmt.Sprintf(", to fill set %c", 'A'+slices.Index(sets, by.cells))
		}
		forced = append(forced, words)
	}
	steps := "the links show in turn that " + prose.And(slices.Values(forced))
	if len(sets) > 0 || slices.ContainsFunc(c.claims, func(c claim) bool { return !c.single() }) {
		steps = "then " + strings.Join(forced, "; then ") // a group's "or" would tangle with a list's "and"
	}
	full := start + steps + ". " + ending
	if len(full) <= sentenceRoom || len(c.claims)-1 < trace.LongProof {
		return full
	}
	return fmt.Sprintf("%sthen %s, as links 1 to %d of the proof show. %s", start, c.last().asTrue(), len(c.claims)-1, ending)
}

// opening says what to look at.
func (c chain) opening() string {
	switch sets := len(c.sets()); {
	case c.g.kinds == houseLink:
		return fmt.Sprintf("Follow the chain of %ds.", c.first().digit)
	case c.g.kinds == cellLink:
		return "Follow the chain through cells with two candidates."
	case sets > 0:
		var names []string
		for i, cells := range c.sets() {
			names = append(names, fmt.Sprintf("%c (%s)", 'A'+i, digitList(c.g.b.digitsOf(cells))))
		}
		return fmt.Sprintf("Follow the chain through the almost locked %s %s.", prose.Plural(sets, "set", "sets"), prose.And(slices.Values(names)))
	case c.g.kinds&groupLinks != 0:
		return "Follow the chain, where a group of cells counts as one place for its digit."
	}
	return "Follow the chain."
}

// loopConclusion says why a continuous loop rules out so much.
func (c chain) loopConclusion(out []sudoku.Mark) string {
	why := "The two ends clash, which closes a loop. Each weak link now has a true end, so what clashes with both its ends goes"
	if len(c.sets()) > 0 {
		why = "That closes a loop, so each weak link has a true end, and a set must hold its other digits. What clashes with them goes"
	}
	return fmt.Sprintf("%s: %s.", why, prose.Eliminated(out))
}
