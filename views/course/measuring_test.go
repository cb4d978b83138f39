package course

import (
	"math"
	"slices"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/experiment"
)

func (s searchText) trials(cell int) (all []experiment.Trial) {
	for trials, err := range s.cells[cell].Plan.Run(s.Context(), 0, func() {}) {
		if err != nil {
			s.Fatal(err)
		}
		all = append(all, trials...)
	}
	return all
}

func TestMeasuringFairlyIsAsTold(t *testing.T) {
	t.Parallel()
	s := readSearchText(t, "measuring-fairly")
	rating, err := solver.Rate(s.cells[0].Position)
	s.says(err == nil, "This puzzle is rated %s:", rating.Level)

	pair := s.trials(3)
	plain := experiment.OfMethod(pair, solver.Workbench)
	picked := slices.ContainsFunc(plain, func(t experiment.Trial) bool { return t.Puzzle == s.cells[2].Position.Grid })
	s.says(picked && len(plain) == 30, "That puzzle was picked from thirty")
	tally := experiment.Against(experiment.OfMethod(pair, "search:least-constraining"), plain, experiment.Choices)
	s.says(tally.First == tally.Second, "fewer choices on %d of them, and more on %d. On these puzzles it is a toss of a coin", tally.First, tally.Second)

	four := s.trials(4)
	choices := func(m solver.Method) *experiment.Spread { return experiment.Summarise(four, m).Choices }
	rounded := func(n float64) string { return grouped(math.Round(n)) }
	whole := choices(solver.Workbench)
	s.says(true, "is %s, but the mean is %s, and the dearest puzzle takes %s", rounded(whole.Median), rounded(whole.Mean), rounded(whole.Most))
	s.says(true, "falls to %s with `search:fewest`, and to %s with", rounded(choices("search:fewest").Median), rounded(choices("search:fewest:singles").Median))

	cut := experiment.Summarise(s.trials(5), solver.Workbench)
	s.says(cut.Choices.Mean < whole.Mean, "cuts off %d runs of plain `search`, and the mean of the rest is %s. The method looks better", cut.CutOff, rounded(cut.Choices.Mean))
}
