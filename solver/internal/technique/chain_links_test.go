package technique_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver/internal/deal"
	"github.com/pencilmark/pencilmark/solver/internal/technique"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

var linkedTechniques = []string{
	"skyscraper", "two-string-kite", "turbot-fish", "empty-rectangle", "xy-wing", "w-wing", "simple-colouring",
	"multi-colouring", "medusa", "remote-pair", "x-chain", "xy-chain", "aic", "grouped-aic", "als-aic",
}

// fillable reports whether the cells can take candidates that do not clash.
func fillable(p sudoku.Position, cells sudoku.Cells) bool {
	if cells.Empty() {
		return true
	}
	c := cells.First()
	for d := range p.Candidates[c].All() {
		next := p
		next.Place(c, d)
		if fillable(next, cells.Without(c)) {
			return true
		}
	}
	return false
}

// strongAsStated makes both ends false, and looks for the contradiction where the
// link's sentence says that it lies.
func strongAsStated(p sudoku.Position, l trace.Link, e trace.Evidence) bool {
	for _, m := range slices.Concat(l.From, l.To) {
		p.Eliminate(m.Cell(), m.Digit)
	}
	letter := 'A'
	for _, g := range e.Groups {
		if g.Role != trace.Set {
			continue
		}
		if strings.Contains(l.Text, "set "+string(letter)) {
			return !fillable(p, pictured(g.Marks, trace.Evidence{}))
		}
		letter++
	}
	for _, h := range l.From[0].Cell().Houses() {
		if cells := h.Cells(); strings.Contains(l.Text, h.String()) {
			return !slices.ContainsFunc(cells[:], func(c sudoku.Cell) bool { return p.Candidates[c].Has(l.From[0].Digit) })
		}
	}
	return p.Candidates[l.From[0].Cell()] == 0
}

func weakAsStated(l trace.Link) bool {
	for _, from := range l.From {
		for _, to := range l.To {
			if from.Digit == to.Digit && !from.Cell().Sees(to.Cell()) || from.Digit != to.Digit && from.Cell() != to.Cell() {
				return false
			}
		}
	}
	return true
}

func checkStatedLink(p sudoku.Position, l trace.Link, e trace.Evidence) error {
	for _, m := range slices.Concat(l.From, l.To) {
		if !p.Candidates[m.Cell()].Has(m.Digit) {
			return fmt.Errorf("%d is no candidate of %s in %q", m.Digit, m, l.Text)
		}
	}
	is := func(marks []sudoku.Mark) string {
		return prose.Or(slices.Values(marks)) + " is " + marks[0].Digit.String()
	}
	opening, holds := "If "+is(l.From)+", "+prose.Eliminated(l.To)+":", weakAsStated(l)
	if l.Strong {
		opening, holds = "If "+prose.Eliminated(l.From)+", "+is(l.To)+":", strongAsStated(p, l, e)
	}
	if !holds || !strings.HasPrefix(l.Text, opening) {
		return fmt.Errorf("the link %+v is not what it claims", l)
	}
	return nil
}

// checkJoined holds a chain's links to be strong and weak in turn, end to end.
func checkJoined(e trace.Evidence) error {
	for i, l := range e.Links {
		if l.Strong != (i%2 == 0) || i > 0 && !slices.Equal(l.From, e.Links[i-1].To) {
			return fmt.Errorf("link %d does not follow the one before", i+1)
		}
	}
	last := e.Links[len(e.Links)-1]
	if last.Strong == (e.Variant == "continuous loop") || e.Variant != "" && !slices.Equal(last.To, e.Links[0].From) {
		return fmt.Errorf("the chain does not end as variant %q should", e.Variant)
	}
	return nil
}

// checkBranched holds an XY-Wing's links to lead from each digit of one cell to the same digit.
func checkBranched(e trace.Evidence) error {
	l := e.Links
	if len(l) != 4 || l[0].From[0].Cell() != l[2].From[0].Cell() || l[0].From[0] == l[2].From[0] ||
		!slices.Equal(l[0].To, l[1].From) || !slices.Equal(l[2].To, l[3].From) || l[1].To[0].Digit != l[3].To[0].Digit {
		return fmt.Errorf("the links %v are not two branches from a pivot", l)
	}
	return nil
}

// checkColoured holds a colouring's strong links to join opposite colours, and to
// spread from one candidate in each cluster.
func checkColoured(e trace.Evidence) error {
	colour := func(m sudoku.Mark) int {
		return slices.IndexFunc(e.Groups, func(g trace.Group) bool { return slices.Contains(g.Marks, m) })
	}
	reached, starts := map[sudoku.Mark]bool{}, 0
	for _, l := range e.Links {
		from, to := l.From[0], l.To[0]
		if colour(from) < 0 || l.Strong && colour(from)^1 != colour(to) {
			return fmt.Errorf("the colours are wrong for %q", l.Text)
		}
		if !reached[from] {
			starts++
		}
		reached[from], reached[to] = true, true
	}
	if starts != len(e.Groups)/2 {
		return fmt.Errorf("the links start afresh %d times", starts)
	}
	return nil
}

func TestLinksHoldAndJoinUp(t *testing.T) {
	dealer, random := deal.New(5, false), rand.New(rand.NewPCG(5, 5))
	var positions []solvedPosition
	for range 150 {
		positions = append(positions, positionsOf(dealer.Puzzle(), random, 4)...)
	}
	for _, name := range linkedTechniques {
		t.Run(name, func(t *testing.T) {
			tech, _ := technique.Named(name)
			joined, links := checkJoined, 0
			if tech.Family == "colouring" {
				joined = checkColoured
			} else if name == "xy-wing" {
				joined = checkBranched
			}
			for _, p := range positions {
				for found := range tech.Steps(technique.NewBoard(p.Position, true)) {
					err := joined(found.Evidence)
					if tech.Family == "single digit" && slices.ContainsFunc(found.Evidence.Links, func(l trace.Link) bool { return slices.Contains(found.Eliminate, l.To[0]) }) {
						err = errors.New("the pattern strikes a part of itself")
					}
					for _, l := range found.Evidence.Links {
						links++
						if err == nil {
							err = checkStatedLink(p.Position, l, found.Evidence)
						}
					}
					if err != nil {
						t.Fatalf("%v\n\t%q\n\tcandidates %v", err, found.Text, p.Candidates)
					}
				}
				if links > 5000 {
					break
				}
			}
			if links == 0 {
				t.Error("no position has an instance, so nothing was checked")
			}
		})
	}
}

// Random candidates on an empty grid make positions with many solutions when
// they keep those of a full grid, and mostly with none when they do not.
func TestLinksOnLooseAndBrokenPositions(t *testing.T) {
	random, solution := rand.New(rand.NewPCG(6, 6)), deal.New(6, false)
	for round := range 24 {
		p, full, solvable := sudoku.NewPosition(sudoku.Grid{}), solution.Puzzle().Solution, round%2 == 0
		for c := range sudoku.CellCount {
			if round == 0 {
				break
			}
			p.Candidates[c] = 0
			for range 1 + round%5 {
				p.Candidates[c] = p.Candidates[c].With(sudoku.Digit(1 + random.IntN(min(9, 1+round))))
			}
			if solvable {
				p.Candidates[c] = p.Candidates[c].With(full[c])
			}
		}
		b := technique.NewBoard(p, false)
		for _, name := range linkedTechniques {
			tech, _ := technique.Named(name)
			for found := range tech.Steps(b) {
				if len(found.Place)+len(found.Eliminate) == 0 {
					t.Fatalf("%s changes nothing: %q", name, found.Text)
				}
				if err := checkInstance(tech, &p, full, found); solvable && err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}
