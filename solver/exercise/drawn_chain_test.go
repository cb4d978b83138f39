package exercise

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/internal/bank"
)

func TestADrawnChainProvesWhatTheSolversDoes(t *testing.T) {
	t.Parallel()
	for _, technique := range []string{"skyscraper", "xy-chain", "x-chain", "aic"} {
		for _, line := range bank.Shelves()[technique] {
			q := spot(t, parse(t, line), technique)
			step := q.Answers[0]
			nodes := slices.Clone(step.Evidence.Links[0].From)
			for _, link := range step.Evidence.Links {
				nodes = append(nodes, link.To...)
			}
			chain, err := CheckChain(q.Position, nodes)
			proved := func(m solver.Mark) bool { return slices.Contains(chain.Step.Eliminate, m) }
			if err != nil || chain.Fault != "" || len(chain.Step.Place) == 0 && !slices.ContainsFunc(step.Eliminate, proved) {
				t.Errorf("%s %v: %+v, %v", technique, nodes, chain, err)
			}
		}
	}
}

func TestAChainDrawnAtRandomProvesOnlyWhatIsTrue(t *testing.T) {
	t.Parallel()
	random, conclusions := rand.New(rand.NewPCG(1, 6)), map[string]int{}
	for _, line := range slices.Concat(bank.Shelves()["pointing"][:5], bank.Shelves()["naked-pair"][:5], bank.Shelves()["skyscraper"][:5]) {
		p := parse(t, line)
		solution := solver.SolvePosition(p).First
		var all []solver.Mark
		for _, c := range p.Shape().Cells() {
			for d := range p.Candidates[c].All() {
				all = append(all, c.Mark(d))
			}
		}
		for range 25 {
			var nodes []solver.Mark
			for try := 0; try < 250 && len(nodes) < 10; try++ {
				longer := append(slices.Clip(nodes), all[random.IntN(len(all))])
				if len(nodes) > 2 && random.IntN(20) == 0 { // try to close a loop
					longer[len(nodes)] = nodes[0]
				}
				chain, _ := CheckChain(p, longer)
				if chain.Fault != "" {
					continue
				}
				nodes = longer
				for _, m := range MovesOf(solver.Step{Kind: solver.KindDeduction, Place: chain.Step.Place, Eliminate: chain.Step.Eliminate}) {
					conclusions[strings.Fields(chain.Text)[0]]++
					if (solution[m.Cell()] == m.Digit) != (m.Action == Place) {
						t.Fatalf("%s: %v gives the false %v", p.Grid, nodes, m)
					}
				}
			}
		}
	}
	if conclusions["Either"] == 0 || conclusions["That"] == 0 {
		t.Errorf("the chains end in too few ways: %v", conclusions)
	}
}

func TestABadLinkSaysWhyItFails(t *testing.T) {
	t.Parallel()
	p := solver.NewPosition(solver.Shape4.EmptyGrid())
	for want, to := range map[string]solver.Mark{
		"r1c1 can also be 3 or 4": {Row: 1, Col: 1, Digit: 2},
		"row 1 can also have its 1 in r1c3 or r1c4 and box 1 can also have its 1 in r2c1 or r2c2": {Row: 1, Col: 2, Digit: 1},
		"No row, column or box holds both r1c1 and r3c3":                                          {Row: 3, Col: 3, Digit: 1},
		"this one changes both": {Row: 1, Col: 2, Digit: 2},
	} {
		if chain, err := CheckChain(p, []solver.Mark{{Row: 1, Col: 1, Digit: 1}, to}); err != nil || !strings.Contains(chain.Fault, want) {
			t.Errorf("got %q, %v; want %q", chain.Fault, err, want)
		}
	}
}
