package solver_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver"
)

func isSymmetric(g solver.Grid) bool {
	for c, d := range g {
		if (d == 0) != (g[len(g)-1-c] == 0) {
			return false
		}
	}
	return true
}

func TestGenerateByLevel(t *testing.T) {
	t.Parallel()
	for _, level := range solver.Levels() {
		for seed := range uint64(4) {
			o := solver.GenerateOptions{Level: level, Seed: seed, Asymmetric: seed == 0}
			g, _ := solver.Generate(t.Context(), o)
			again, _ := solver.Generate(t.Context(), o)
			rating, err := solver.Rate(solver.NewPosition(g))
			if err != nil || rating.Level != level || again != g || isSymmetric(g) == o.Asymmetric {
				t.Errorf("%+v gave %s and then %s: %+v, %v", o, g, again, rating, err)
			}
		}
	}
}

func TestGenerateByTechnique(t *testing.T) {
	t.Parallel()
	for name, method := range map[string]solver.Method{
		"naked-single": solver.Candidates, "hidden-pair": solver.Candidates, "x-wing": solver.Candidates, "unit-elimination": solver.Intuitive,
	} {
		g, err := solver.Generate(t.Context(), solver.GenerateOptions{Technique: name, Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		steps, end := explained(t, solver.NewPosition(g), solver.Options{Method: method})
		if rating := solver.RateSteps(slices.Values(steps)); rating.Techniques[name] == 0 || rating.Guesses > 0 || solver.Solve(g) != (solver.Solutions{Count: 1, First: end.Grid}) {
			t.Errorf("asked for %s and got %s: %+v", name, g, rating)
		}
	}
}

func TestGenerateReportsProgressAndStops(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	last := 0
	_, err := solver.Generate(ctx, solver.GenerateOptions{Technique: "hidden-quad", Progress: func(tried int) {
		last = tried
		if tried == 3 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || last != 3 {
		t.Errorf("stopped after %d with %v", last, err)
	}
	late, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	if _, err := solver.Generate(late, solver.GenerateOptions{}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("past its deadline it gave %v", err)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, level := range solver.Levels() {
		b.Run(string(level), func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				start := time.Now()
				if _, err := solver.Generate(b.Context(), solver.GenerateOptions{Level: level, Seed: uint64(len(times))}); err != nil {
					b.Fatal(err)
				}
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
		})
	}
}

// Tries stand for time here; BenchmarkGenerateByTechnique has the clock.
func TestRareTechniquesComeFromTheBank(t *testing.T) {
	t.Parallel()
	for i, name := range []string{"hidden-quad", "jellyfish", "avoidable-rectangle", "x-chain", "death-blossom", "forcing-net"} {
		tried := 0
		o := solver.GenerateOptions{Technique: name, Seed: 3, Asymmetric: i%3 == 1, Progress: func(n int) { tried = n }}
		g, err := solver.Generate(t.Context(), o)
		again, _ := solver.Generate(t.Context(), o)
		rating, _ := solver.Rate(solver.NewPosition(g))
		if err != nil || rating.Techniques[name] == 0 || rating.Guesses > 0 || again != g || isSymmetric(g) == o.Asymmetric || tried > 150 {
			t.Errorf("%s gave %s after %d tries, and then %s: %+v, %v", name, g, tried, again, rating, err)
		}
	}
}

// One operation is five puzzles for each technique.
func BenchmarkGenerateByTechnique(b *testing.B) {
	var slowest time.Duration
	for b.Loop() {
		for _, technique := range solver.Techniques() {
			for seed := range uint64(5) {
				start := time.Now()
				if _, err := solver.Generate(b.Context(), solver.GenerateOptions{Technique: technique.Name, Seed: seed}); err != nil {
					b.Fatal(err)
				}
				slowest = max(slowest, time.Since(start))
			}
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}
