package solver_test

import (
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/solvertest"
)

// ranks returns each value's place in the sorted order; equal values share the mean of theirs.
func ranks(values []float64) []float64 {
	sorted, ranked := slices.Sorted(slices.Values(values)), make([]float64, len(values))
	for i, v := range values {
		first, _ := slices.BinarySearch(sorted, v)
		end, _ := slices.BinarySearch(sorted, math.Nextafter(v, math.Inf(1)))
		ranked[i] = float64(first+end-1) / 2
	}
	return ranked
}

// rankCorrelation is Spearman's coefficient.
func rankCorrelation(a, b []float64) float64 {
	a, b = ranks(a), ranks(b)
	var ab, aa, bb float64
	for i, mean := 0, float64(len(a)-1)/2; i < len(a); i++ {
		x, y := a[i]-mean, b[i]-mean
		ab, aa, bb = ab+x*y, aa+x*x, bb+y*y
	}
	return ab / math.Sqrt(aa*bb)
}

// It rates every seventh puzzle, or with PENCILMARK_ALL_DATA=1 all of them.
func TestRatingsFollowSudokuExplainer(t *testing.T) {
	t.Parallel()
	stride, _ := strconv.Atoi(os.Getenv("PENCILMARK_ALL_DATA"))
	if stride < 1 {
		stride = 7
	}
	var ours, theirs []float64
	sameLevel := 0
	for lines := range slices.Chunk(slices.Collect(strings.Lines(solvertest.Shared(t, "data/rated.txt"))), stride) {
		fields := strings.Fields(lines[0])
		want, _ := strconv.ParseFloat(fields[2], 64)
		got, err := solver.Rate(startOf(t, fields[1]))
		if err != nil || got.Guesses > 0 {
			t.Errorf("%s, rated %v: %+v, %v", fields[1], want, got, err)
		}
		ours, theirs = append(ours, got.Rating), append(theirs, want)
		if got.Level == solver.RateSteps(slices.Values([]solver.Step{{Kind: solver.KindDeduction, Rating: want}})).Level {
			sameLevel++
		}
	}
	correlation, share := rankCorrelation(ours, theirs), float64(sameLevel)/float64(len(ours))
	t.Logf("rank correlation %.3f; same level %.1f%% of %d", correlation, 100*share, len(ours))
	if correlation < 0.95 || share < 0.85 {
		t.Error("want a rank correlation of at least 0.95, and the same level for 85%")
	}
}

func TestLevelBoundaries(t *testing.T) {
	t.Parallel()
	for rating, want := range map[float64]solver.Level{
		1.4: solver.Easy, 1.5: solver.Medium, 2.4: solver.Medium, 2.5: solver.Hard,
		4.9: solver.Hard, 5: solver.Expert, 6.9: solver.Expert, 7: solver.Extreme,
	} {
		steps := []solver.Step{{Kind: solver.KindDeduction, Rating: rating}, {Kind: solver.KindGuess}}
		if got := solver.RateSteps(slices.Values(steps[:1])); got.Level != want {
			t.Errorf("%v is %s, want %s", rating, got.Level, want)
		}
		if got := solver.RateSteps(slices.Values(steps)); got.Level != solver.Extreme || got.Guesses != 1 {
			t.Errorf("%v and a guess gave %+v", rating, got)
		}
	}
}

func TestCheckSolvableNamesTheCell(t *testing.T) {
	t.Parallel()
	wrongDigit, lostCandidate := startOf(t, newspaperPuzzle), startOf(t, newspaperPuzzle)
	wrongDigit.Place(solver.CellAt(1, 3), 1)
	lostCandidate.Eliminate(solver.CellAt(1, 3), 4)
	for want, p := range map[string]solver.Position{
		"r1c3 must be 4, not 1":              wrongDigit,
		"r1c3 must be 4, which is no longer": lostCandidate,
		"no solution: r1c9 has no candidate": startOf(t, "12345678.........9"),
		"no solution":                        startOf(t, sparseImpossible),
		"several solutions: r":               startOf(t, ""),
	} {
		if _, err := solver.Rate(p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", p.Grid, err, want)
		}
	}
}

// One operation is the whole file.
func BenchmarkRate(b *testing.B) {
	puzzles := solvertest.Puzzles(b, "data/rated.txt")
	for b.Loop() {
		for _, g := range puzzles {
			if _, err := solver.Rate(solver.NewPosition(g)); err != nil {
				b.Fatal(err)
			}
		}
	}
}

func BenchmarkSlowestExplain(b *testing.B) {
	for _, name := range []string{"top1465", "hardest"} {
		b.Run(name, func(b *testing.B) {
			puzzles := solvertest.Puzzles(b, "data/"+name+".txt")
			var slowest time.Duration
			guessed := 0
			for b.Loop() {
				for _, g := range puzzles {
					start := time.Now()
					steps, err := solver.Explain(b.Context(), solver.NewPosition(g), solver.Options{})
					if err != nil {
						b.Fatal(err)
					}
					var counts solver.Counts
					for step := range steps {
						counts.Add(step)
					}
					slowest = max(slowest, time.Since(start))
					if counts.Solutions != 1 {
						b.Fatalf("%s was not solved", g)
					}
					guessed += int(min(counts.Guesses, 1))
				}
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
			b.ReportMetric(float64(guessed)/float64(b.N), "guessed/op")
		})
	}
}
