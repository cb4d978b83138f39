package coach

import (
	"slices"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
)

func TestMendsAreExactlyTheCellsWhereOneChangeGivesASolution(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"37.9......1..7.2.9....587....6.....5...5.4...2.....3....389....8.2.1..4......2.81", "...4.4....2.3..."} {
		start, err := solver.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		proper, shape, tried := start.Givens, start.Shape(), 0
		if mends := Mends(proper); mends != nil {
			t.Errorf("a puzzle with a solution has the mends %v", mends)
		}
		for _, slip := range shape.Cells() {
			broken := proper
			broken[slip] = proper[slip]%solver.Digit(shape.Size()) + 1
			if proper[slip] == 0 || solver.Solve(broken).Count > 0 {
				continue
			}
			tried++
			mends := Mends(broken)
			if want := mendsByTrial(broken); !slices.Equal(mends, want) {
				t.Errorf("%s has the mends %v, want %v", broken, mends, want)
			}
			undoes := func(m Mend) bool { return m.Cell == slip && m.Unique.Has(proper[slip]) }
			if solver.Solve(proper).Count == 1 && !slices.ContainsFunc(mends, undoes) {
				t.Errorf("%s: the slip at %s is not among %v", broken, slip, mends)
			}
		}
		if tried == 0 {
			t.Errorf("no slip broke %s", text)
		}
	}
}

// mendsByTrial tries every digit in every cell, empty or not.
func mendsByTrial(givens solver.Grid) (mends []Mend) {
	for _, c := range givens.Shape().Cells() {
		mend, solvable := Mend{Cell: c}, false
		for d := range givens.Shape().Digits().All() {
			trial := givens
			trial[c] = d
			count := solver.Solve(trial).Count
			solvable = solvable || count > 0
			if count == 1 {
				mend.Unique = mend.Unique.With(d)
			}
		}
		if solvable {
			mends = append(mends, mend)
		}
	}
	return mends
}
