package technique_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver/internal/deal"
	"github.com/pencilmark/pencilmark/solver/internal/fast"
	"github.com/pencilmark/pencilmark/solver/internal/technique"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// coverAChoice reports whether the marks are all the candidates of one cell, or
// all the places of one digit in one house, so that one of them must be true.
func coverAChoice(p *sudoku.Position, marks []sudoku.Mark) bool {
	var cells sudoku.Cells
	var digits sudoku.Digits
	for _, m := range marks {
		cells, digits = cells.With(m.Cell()), digits.With(m.Digit)
	}
	if cells.Len() == 1 && digits == p.Candidates[cells.First()] {
		return true
	}
	for _, h := range cells.First().Houses() {
		var places sudoku.Cells
		for _, c := range h.Cells() {
			if p.Candidates[c] == p.Candidates[c]|digits {
				places = places.With(c)
			}
		}
		if digits.Len() == 1 && places == cells {
			return true
		}
	}
	return false
}

// checkNet replays a chain or net as a sceptical reader would.
func checkNet(p *sudoku.Position, found trace.Step) error {
	assumed, emptied := found.Evidence.Groups[0], found.Evidence.Groups[1]
	if assumed.Role != trace.Assumption || emptied.Role != trace.Contradiction || !slices.Equal(assumed.Marks, found.Eliminate) {
		return errors.New("does not eliminate its assumption by a contradiction")
	}
	held, lost := map[string]bool{fmt.Sprintf("%#v", assumed.Marks): true}, map[sudoku.Mark]bool{}
	allLost := func(marks []sudoku.Mark) bool {
		return !slices.ContainsFunc(marks, func(m sudoku.Mark) bool { return !lost[m] })
	}
	for i, l := range found.Evidence.Links {
		premises := slices.Concat(l.From, l.Also)
		follows := allLost(premises) && coverAChoice(p, slices.Concat(premises, l.To))
		if l.Strong {
			held[fmt.Sprintf("%#v", l.To)] = true
		} else {
			to := l.To[0]
			follows = len(l.To) == 1 && held[fmt.Sprintf("%#v", l.From)] && !slices.ContainsFunc(l.From, func(m sudoku.Mark) bool {
				return m.Digit == to.Digit && !m.Cell().Sees(to.Cell()) || m.Digit != to.Digit && m.Cell() != to.Cell()
			})
			lost[to] = true
		}
		if !follows || !strings.Contains(l.Text, l.To[0].String()) {
			return fmt.Errorf("link %d does not follow from those before it: %q", i+1, l.Text)
		}
		needs := func(later trace.Link) bool {
			return later.Strong != l.Strong && slices.Contains(slices.Concat(later.From, later.Also), l.To[0])
		}
		if !slices.ContainsFunc(found.Evidence.Links[i+1:], needs) && (l.Strong || !slices.Contains(emptied.Marks, l.To[0])) {
			return fmt.Errorf("link %d is not needed: %q", i+1, l.Text)
		}
	}
	if !allLost(emptied.Marks) || !coverAChoice(p, emptied.Marks) {
		return errors.New("ends in no contradiction")
	}
	return nil
}

func TestEachForcingLinkFollows(t *testing.T) {
	dealer, random := deal.New(5, false), rand.New(rand.NewPCG(5, 5))
	var forks, groups int
	for range 25 {
		positions := positionsOf(dealer.Puzzle(), random, 20)
		for _, p := range positions[:min(2, len(positions))] {
			for _, name := range []string{"forcing-chain", "forcing-net"} {
				tech, _ := technique.Named(name)
				for found := range tech.Steps(technique.NewBoard(p.Position, true)) {
					if err := checkNet(&p.Position, found); err != nil {
						t.Fatalf("%s in %s: %v\n%s", name, p.Grid, err, found.Text)
					}
					for _, l := range found.Evidence.Links {
						if name == "forcing-chain" && len(l.Also)+len(l.From)+len(l.To) != 2 {
							t.Fatalf("a chain in %s is not linear at %q", p.Grid, l.Text)
						}
						forks, groups = forks+len(l.Also), groups+len(l.To)-1
					}
				}
			}
		}
	}
	if forks == 0 || groups == 0 {
		t.Errorf("saw %d further premises and %d grouped places, want some of each", forks, groups)
	}
}

// A board that is open, has several solutions or has none must not upset the
// searches, and no solution may be lost.
func TestSetsAndNetsOnImproperPuzzles(t *testing.T) {
	dealer, random := deal.New(6, false), rand.New(rand.NewPCG(6, 6))
	positions := []sudoku.Position{sudoku.NewPosition(sudoku.Grid{})}
	for i := range 12 {
		givens := dealer.Puzzle().Givens
		for range 4 * i {
			givens[random.IntN(len(givens))] = 0
		}
		p := sudoku.NewPosition(givens)
		for range 60 * (i % 4) {
			p.Eliminate(sudoku.Cell(random.IntN(len(givens))), sudoku.Digit(1+random.IntN(9)))
		}
		positions = append(positions, p)
	}
	for _, p := range positions {
		solutions, board := fast.SolvePosition(p), technique.NewBoard(p, false)
		for _, tech := range technique.All() {
			if !slices.Contains([]string{"wings", "almost locked sets", "last resort"}, tech.Family) {
				continue
			}
			for found := range tech.Steps(board) {
				for _, solution := range []sudoku.Grid{solutions.First, solutions.Second}[:solutions.Count] {
					if err := checkInstance(tech, &p, solution, found); err != nil {
						t.Fatal(err)
					}
				}
			}
		}
	}
}
