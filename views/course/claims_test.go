package course

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
)

// The phrases of a lesson that are checked against its positions.
// docs/reference/lessons.md lists them for writers.

var grammar = strings.NewReplacer(
	"CELLS", `(r[1-9]c[1-9](?:(?:,| and| or) r[1-9]c[1-9])*)`,
	"CELL", `(r\d\d?c\d\d?)`,
	"DIGITS", `([1-9](?:(?:,| and| or) [1-9]\b)*)`,
	"DIGIT", `([1-9])`,
	"HOUSE", `((?:row|column|box) [1-9])`,
	"NUMBER", `(\d+(?:,\d\d\d)*)`,
)

func pattern(words string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)\b` + grammar.Replace(words) + `\b`)
}

var (
	aCell   = pattern("CELL")
	aDigit  = pattern("DIGIT")
	aHouse  = pattern("HOUSE")
	aPlural = pattern("the DIGITs")
)

func markOf(name string) (m solver.Mark) {
	_, _ = fmt.Sscanf(name, "r%dc%d", &m.Row, &m.Col)
	return m
}

func cellsIn(words string) (cells []solver.Cell) {
	for _, name := range aCell.FindAllString(words, -1) {
		cells = append(cells, markOf(name).Cell())
	}
	slices.Sort(cells)
	return cells
}

func digitsIn(words string) (digits solver.Digits) {
	for _, d := range aDigit.FindAllString(words, -1) {
		digits = digits.With(digitOf(d))
	}
	return digits
}

func digitOf(word string) solver.Digit { return solver.Digit(word[0] - '0') }

func houseOf(words string) (h solver.House) {
	_ = h.UnmarshalText([]byte(strings.ToLower(strings.ReplaceAll(words, " ", ""))))
	return h
}

func every[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

func cellsWhere(p solver.Position, h solver.House, holds func(solver.Cell) bool) []solver.Cell {
	return slices.DeleteFunc(slices.Clone(p.Shape().CellsOf(h)), func(c solver.Cell) bool { return !holds(c) })
}

func placesOf(p solver.Position, h solver.House, d solver.Digit) []solver.Cell {
	return cellsWhere(p, h, func(c solver.Cell) bool { return p.Candidates[c].Has(d) })
}

func placedIn(p solver.Position, houses ...solver.House) (digits solver.Digits) {
	for _, h := range houses {
		for _, c := range p.Shape().CellsOf(h) {
			digits = digits.With(p.Grid[c])
		}
	}
	return digits
}

// facts are true or false of a position; w holds the phrase's groups, from 1.
// With "now" in it, a phrase is about the position after the example's step.
var facts = []struct {
	phrase *regexp.Regexp
	holds  func(p solver.Position, w []string) bool
}{
	{pattern(`CELLS (?:now )?(?:each |both )?holds? only DIGITS( between them)?`), func(p solver.Position, w []string) bool {
		var all solver.Digits
		for _, c := range cellsIn(w[1]) {
			all |= p.Candidates[c]
			if p.Grid[c] != 0 || w[3] == "" && p.Candidates[c] != digitsIn(w[2]) {
				return false
			}
		}
		return all == digitsIn(w[2])
	}},
	{pattern(`the DIGITS of HOUSE can (?:now )?only go in CELLS`), func(p solver.Position, w []string) bool {
		places := cellsWhere(p, houseOf(w[2]), func(c solver.Cell) bool { return p.Candidates[c]&digitsIn(w[1]) != 0 })
		return slices.Equal(places, cellsIn(w[3])) && placedIn(p, houseOf(w[2]))&digitsIn(w[1]) == 0
	}},
	{pattern(`CELLS can (?:still|also) be DIGITS`), func(p solver.Position, w []string) bool {
		return every(cellsIn(w[1]), func(c solver.Cell) bool { return digitsIn(w[2])&^p.Candidates[c] == 0 })
	}},
	{pattern(`the DIGITs? (?:in|at) CELLS`), func(p solver.Position, w []string) bool {
		return every(cellsIn(w[2]), func(c solver.Cell) bool { return p.Candidates[c].With(p.Grid[c]).Has(digitOf(w[1])) })
	}},
	{pattern(`HOUSE (?:now )?lacks only DIGITS`), func(p solver.Position, w []string) bool {
		return p.Shape().Digits()&^placedIn(p, houseOf(w[1])) == digitsIn(w[2])
	}},
	{pattern(`HOUSE (?:shows|adds|already has) (?:an? )?DIGITS`), func(p solver.Position, w []string) bool {
		return digitsIn(w[2])&^placedIn(p, houseOf(w[1])) == 0
	}},
	{pattern(`HOUSE (?:now )?has only CELLS empty`), func(p solver.Position, w []string) bool {
		return slices.Equal(cellsWhere(p, houseOf(w[1]), func(c solver.Cell) bool { return p.Grid[c] == 0 }), cellsIn(w[2]))
	}},
	{pattern(`CELLS (?:is|are|lies?) in HOUSE`), func(p solver.Position, w []string) bool {
		return every(cellsIn(w[1]), p.Shape().In(houseOf(w[2])).Has)
	}},
	{pattern(`CELLS (does not |do not )?(?:sees?|rules? out) (?:both )?CELLS`), func(p solver.Position, w []string) bool {
		return every(cellsIn(w[1]), func(a solver.Cell) bool {
			return every(cellsIn(w[3]), func(b solver.Cell) bool { return p.Shape().Sees(a, b) == (w[2] == "") })
		})
	}},
	{pattern(`NUMBER (givens|empty cells|candidates in all)`), func(p solver.Position, w []string) bool {
		counts := map[string]int{"givens": p.Givens.Filled(), "empty cells": p.Shape().CellCount() - p.Grid.Filled()}
		for _, digits := range p.Candidates {
			counts["candidates in all"] += digits.Len()
		}
		return int64(counts[w[2]]) == numberOf(w[1])
	}},
}

// verdict says that a cell is, or is not, a digit.
type verdict struct {
	mark solver.Mark
	is   bool
}

func verdictOf(cell, not, digit string) verdict {
	return verdict{markOf(cell).Cell().Mark(digitOf(digit)), not == ""}
}

func (v verdict) opposite() verdict { return verdict{v.mark, !v.is} }

func (v verdict) String() string {
	if v.is {
		return fmt.Sprintf("%s is %d", v.mark, v.mark.Digit)
	}
	return fmt.Sprintf("%s is not %d", v.mark, v.mark.Digit)
}

func (v verdict) concludedBy(shape solver.Shape, s solver.Step) bool {
	if v.is {
		return slices.Contains(s.Place, v.mark)
	}
	return slices.Contains(s.Eliminate, v.mark) || slices.ContainsFunc(s.Place, func(m solver.Mark) bool {
		return m.Cell() == v.mark.Cell() && m != v.mark || m.Digit == v.mark.Digit && shape.Sees(m.Cell(), v.mark.Cell())
	})
}

// implies reports whether the second verdict follows from the first at once:
// by the rule, as a single, or along a link of the step.
func (v verdict) implies(w verdict, p solver.Position, step solver.Step) bool {
	if slices.ContainsFunc(step.Evidence.Links, func(l solver.Link) bool {
		return l.Strong == w.is && v.is != w.is && slices.Contains(l.From, v.mark) && slices.Equal(l.To, []solver.Mark{w.mark})
	}) {
		return true
	}
	from, to, d := v.mark.Cell(), w.mark.Cell(), w.mark.Digit
	if !p.Candidates[from].Has(v.mark.Digit) || !p.Candidates[to].Has(d) {
		return false
	}
	if v.is {
		p.Place(from, v.mark.Digit)
	} else {
		p.Eliminate(from, v.mark.Digit)
	}
	if !p.Candidates[to].Has(d) {
		return w.is == (p.Grid[to] == d)
	}
	houses := p.Shape().HousesOf(to)
	return w.is && (p.Candidates[to].Len() == 1 ||
		slices.ContainsFunc(houses[:], func(h solver.House) bool { return len(placesOf(p, h, d)) == 1 }))
}

var (
	bold        = regexp.MustCompile(`\*\*(.+?)\*\*`)
	conclusion  = pattern(`CELLS (?:is|are) (not )?DIGITS`)
	implication = pattern(`if CELL is (not )?DIGIT, (?:then )?CELL is (not )?DIGIT`)
	noRemoval   = pattern(`(?:does not|cannot) (?:remove|place) DIGIT (from|in) CELLS`)
)

// checkPosition checks a paragraph's claims about the scene's Sudoku position.
func (s *scene) checkPosition(paragraph string) {
	rest := paragraph
	s.expect(every(cellsIn(paragraph), s.before.Shape().Has), "a cell is named that is not on the %s board", s.before.Shape())
	claim := func(phrase string, holds bool) {
		rest = strings.Replace(rest, phrase, "", 1)
		s.expect(holds, "%q is false", phrase)
	}
	for _, fact := range facts {
		for _, w := range fact.phrase.FindAllStringSubmatch(paragraph, -1) {
			positions := []solver.Position{s.before}
			if strings.Contains(w[0], " now ") {
				positions = s.after
			}
			s.facts++
			claim(w[0], slices.ContainsFunc(positions, func(p solver.Position) bool { return fact.holds(p, w) }))
			s.described = append(s.described, cellsIn(w[0])...)
		}
	}
	for _, w := range implication.FindAllStringSubmatch(paragraph, -1) {
		claim(w[0], verdictOf(w[1], w[2], w[3]).implies(verdictOf(w[4], w[5], w[6]), s.before, s.step))
	}
	for _, w := range noRemoval.FindAllStringSubmatch(paragraph, -1) {
		s.verdicts++
		claim(w[0], every(cellsIn(w[3]), func(c solver.Cell) bool {
			return s.before.Candidates[c].Has(digitOf(w[1])) && !s.concludes(verdict{c.Mark(digitOf(w[1])), w[2] == "in"})
		}))
	}
	for _, span := range bold.FindAllStringSubmatch(paragraph, -1) {
		s.expect(!aCell.MatchString(conclusion.ReplaceAllString(span[1], "")), "%s names a cell in bold, but is not like **r4c7 is not 3**", span[0])
		for _, w := range conclusion.FindAllStringSubmatch(span[1], -1) {
			for _, c := range cellsIn(w[1]) {
				for d := range digitsIn(w[3]).All() {
					s.checkVerdict(verdict{c.Mark(d), w[2] == ""})
				}
			}
		}
	}
	s.checkMentions(rest)
}

func (s *scene) checkVerdict(v verdict) {
	s.verdicts++
	if s.step.Kind == solver.KindDeduction {
		s.expect(v.concludedBy(s.before.Shape(), s.step), "**%s** is no conclusion of the step: %s", v, s.step.Text)
		return
	}
	truth := s.solution[v.mark.Cell()]
	s.expect((truth == v.mark.Digit) == v.is, "**%s** is false: the solution has %d there", v, truth)
	s.expect(!s.concludes(v.opposite()), "**%s**, but the technique concludes the opposite", v)
}

// checkMentions checks the names that stand outside any checked phrase. Under
// an example, a cell must belong to its step. In the hint to an exercise, one
// instance must have every cell, house and digit that is named.
func (s *scene) checkMentions(words string) {
	if s.step.Kind == solver.KindDeduction {
		for _, c := range cellsIn(words) {
			s.expect(involves(s.step, c) || slices.Contains(s.described, c), "%s has no part in the step: %s", c, s.step.Text)
		}
	}
	if s.cell.Technique == "" {
		return
	}
	fits := func(step solver.Step) bool {
		houses := slices.Concat(step.Evidence.Houses, step.Evidence.Covers)
		for _, m := range step.Place {
			own := s.before.Shape().HousesOf(m.Cell())
			houses = append(houses, own[:]...)
		}
		moves := slices.Concat(step.Place, step.Eliminate)
		for _, g := range step.Evidence.Groups {
			moves = append(moves, g.Marks...)
		}
		return every(cellsIn(words), func(c solver.Cell) bool { return involves(step, c) }) &&
			every(aHouse.FindAllString(words, -1), func(h string) bool { return slices.Contains(houses, houseOf(h)) }) &&
			every(aPlural.FindAllStringSubmatch(words, -1), func(w []string) bool {
				return slices.ContainsFunc(moves, func(m solver.Mark) bool { return m.Digit == digitOf(w[1]) })
			})
	}
	s.expect(slices.ContainsFunc(s.instances(), fits), "the hint %q fits no instance of %s", words, s.cell.Technique)
	if q, err := exercise.Spot(s.before, s.cell.Technique); err == nil {
		hinted := q.AimedAt(s.cell.Aim).Answers[0]
		s.expect(fits(hinted), "the hint %q needs hint= on its cell, or the Hint button leads to: %s", words, hinted.Text)
	}
}

func involves(s solver.Step, c solver.Cell) bool {
	marks := slices.Concat(s.Place, s.Eliminate)
	for _, g := range s.Evidence.Groups {
		marks = append(marks, g.Marks...)
	}
	for _, sight := range s.Evidence.Sights {
		marks = append(marks, sight.From, sight.To)
	}
	for _, l := range s.Evidence.Links {
		marks = slices.Concat(marks, l.From, l.To, l.Also)
	}
	return slices.ContainsFunc(marks, func(m solver.Mark) bool { return m.Cell() == c })
}
