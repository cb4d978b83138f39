package technique

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// letteredSets is the different sets of a step, in the order of their letters.
type letteredSets []*als

func letterSets(sets ...*als) (l letteredSets) {
	for _, s := range sets {
		if !slices.Contains(l, s) {
			l = append(l, s)
		}
	}
	return l
}

func (l letteredSets) of(s *als) string { return string(rune('A' + slices.Index(l, s))) }

func commaList[T fmt.Stringer](items iter.Seq[T]) string {
	var words []string
	for item := range items {
		words = append(words, item.String())
	}
	return strings.Join(words, ", ")
}

// digitList writes "digits 1, 2, 4".
func digitList(digits sudoku.Digits) string { return "digits " + commaList(digits.All()) }

// withCells writes "A (r1c1, r1c2)".
func (l letteredSets) withCells(s *als) string {
	return fmt.Sprintf("%s (%s)", l.of(s), commaList(s.cells.All()))
}

// introduction says what the sets are: their digits, and their cells while that stays short.
func (l letteredSets) introduction() string {
	var full, brief []string
	for _, s := range l {
		full = append(full, fmt.Sprintf("%s (%s in %s)", l.of(s), digitList(s.digits), commaList(s.cells.All())))
		brief = append(brief, fmt.Sprintf("%s (%s)", l.of(s), digitList(s.digits)))
	}
	subject := prose.And(slices.Values(full))
	switch {
	case len(l) == 1:
		return "Set " + subject + " has one more digit than cells, so it can lack only one digit."
	case len(subject) > 125:
		subject = prose.And(slices.Values(brief))
	}
	return "Sets " + subject + " each have one more digit than cells, so each can lack only one digit."
}

func (l letteredSets) evidence(b *Board, variant string) trace.Evidence {
	e := trace.Evidence{Variant: variant}
	for _, s := range l {
		e.Groups = append(e.Groups, b.group(trace.Set, s.cells))
		if s.cells.Len() > 1 && !slices.Contains(e.Houses, s.house) {
			e.Houses = append(e.Houses, s.house)
		}
	}
	return e
}

// inside is the strong link within a set: without one digit, it holds another.
func (l letteredSets) inside(s *als, lost, held sudoku.Digit) trace.Link {
	text := fmt.Sprintf("If set %s has no %s, its %s cells must take %s, so %s is %s.",
		l.withCells(s), lost, prose.Count(s.cells.Len()), prose.And(s.digits.Without(lost).All()), prose.Or(s.places[held].All()), held)
	if s.cells.Len() == 1 {
		text = fmt.Sprintf("If set %s is not %s, it must be %s, its only other candidate.", l.withCells(s), lost, held)
	}
	return trace.Link{From: s.places[lost].Marks(lost), To: s.places[held].Marks(held), Strong: true, Text: text}
}

// into is the weak link by which a digit in some cells takes it from a set.
func (l letteredSets) into(from sudoku.Cells, s *als, d sudoku.Digit) trace.Link {
	return trace.Link{From: from.Marks(d), To: s.places[d].Marks(d), Text: fmt.Sprintf(
		"If %s is %s, set %s has no %[2]s, because that cell sees %[4]s.", prose.Or(from.All()), d, l.of(s), prose.And(s.places[d].All()))}
}

func (l letteredSets) links(c setChain) (links []trace.Link) {
	for i, s := range c.sets {
		if i > 0 {
			links = append(links, l.into(c.sets[i-1].places[c.digits[i]], s, c.digits[i]))
		}
		links = append(links, l.inside(s, c.digits[i], c.digits[i+1]))
	}
	return links
}

// ending concludes that z is in one of some sets.
func (l letteredSets) ending(z sudoku.Digit, holders []*als, eliminated []sudoku.Mark) string {
	var letters []string
	for _, s := range letterSets(holders...) {
		letters = append(letters, l.of(s))
	}
	return fmt.Sprintf("So %s holds %s, and a cell that sees every %[2]s there cannot: %s.", prose.Or(slices.Values(letters)), z, prose.Eliminated(eliminated))
}

func (b *Board) explainSinglyLinked(c setChain) explanation {
	return func(eliminated []sudoku.Mark) (trace.Evidence, string) {
		l := letterSets(c.sets...)
		e := l.evidence(b, "singly linked")
		e.Links = l.links(c)
		return e, fmt.Sprintf("%s Every %s in A sees every %[2]s in B, so one of them lacks %[2]s and needs all its other digits. %s",
			l.introduction(), c.digits[1], l.ending(c.digits[0], c.sets, eliminated))
	}
}

func (b *Board) explainDoublyLinked(first, second *als, x, y sudoku.Digit) explanation {
	return func(eliminated []sudoku.Mark) (trace.Evidence, string) {
		l := letterSets(first, second)
		e := l.evidence(b, "doubly linked")
		e.Links = append(l.links(setChain{l, []sudoku.Digit{y, x, y}}), l.into(second.places[y], first, y))
		why := fmt.Sprintf("%s Their %ss all see each other, as do their %ss, so one set holds %[2]s, the other holds %[3]s, and both need all their other digits",
			l.introduction(), x, y)
		if lost := prose.Eliminated(eliminated); len(why)+len(lost) <= sentenceRoom {
			return e, why + ": " + lost + "."
		}
		return e, fmt.Sprintf("%s. That rules out %s candidates.", why, prose.Count(len(eliminated)))
	}
}

func (b *Board) explainSetChain(c setChain) explanation {
	return func(eliminated []sudoku.Mark) (trace.Evidence, string) {
		l := letterSets(c.sets...)
		e := l.evidence(b, "")
		e.Links = l.links(c)
		var steps []string
		for i, s := range c.sets[1:] {
			steps = append(steps, fmt.Sprintf("%s lacks %s and holds %s", l.of(s), c.digits[i+1], c.digits[i+2]))
		}
		z := c.digits[0]
		how := fmt.Sprintf("it holds %s; then %s", c.digits[1], strings.Join(steps, "; "))
		if len(steps) > 4 {
			how = fmt.Sprintf("then %s holds %s, as the %d links of the proof show", l.of(c.sets[len(c.sets)-1]), z, len(e.Links))
		}
		return e, fmt.Sprintf("%s If A lacks %s, %s. %s", l.introduction(), z, how, l.ending(z, []*als{c.sets[0], c.sets[len(c.sets)-1]}, eliminated))
	}
}

// explainBlossom takes a petal for each of the stem's candidates, in order.
func (b *Board) explainBlossom(stem sudoku.Cell, petals []*als, z sudoku.Digit) explanation {
	return func(eliminated []sudoku.Mark) (trace.Evidence, string) {
		l := letterSets(petals...)
		e := l.evidence(b, "")
		e.Groups = append(e.Groups, b.group(trace.Pivot, sudoku.CellsOf(stem)))
		var cases []string
		for i, x := range slices.Collect(b.Candidates[stem].All()) {
			e.Links = append(e.Links, l.into(sudoku.CellsOf(stem), petals[i], x), l.inside(petals[i], x, z))
			cases = append(cases, fmt.Sprintf("%s from %s", x, l.of(petals[i])))
		}
		return e, fmt.Sprintf("%s Whichever digit the stem %s is, it takes that digit from a set (%s), which then needs all its others. %s",
			l.introduction(), stem, prose.Or(slices.Values(cases)), l.ending(z, petals, eliminated))
	}
}
