package solver_test

import (
	"context"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/internal/deal"
	"github.com/pencilmark/pencilmark/solver/solvertest"
)

const (
	oneRectanglePuzzle = "100064020020000600000000904200130050010000090030086007602000000001000080080740003"
	largeNetPuzzle     = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
)

var short = solver.Options{Path: solver.ShortPath}

func keyMoves(steps []solver.Step) (techniques []string) {
	for _, step := range steps {
		if solver.IsKeyMove(step) {
			techniques = append(techniques, step.Technique)
		}
	}
	return techniques
}

func TestTheShortPathFindsTheOneMoveThatMatters(t *testing.T) {
	t.Parallel()
	simplest, _ := explained(t, startOf(t, oneRectanglePuzzle), solver.Options{})
	steps, _ := explained(t, startOf(t, oneRectanglePuzzle), short)
	if got := keyMoves(steps); len(keyMoves(simplest)) != 13 || !slices.Equal(got, []string{"unique-rectangle"}) {
		t.Errorf("the short path takes %v, and the simplest %v", got, keyMoves(simplest))
	}
}

// checkShortPath holds a short path to all that is promised of it, and counts its key moves and the simplest path's.
func checkShortPath(t *testing.T, start solver.Position, only []string) (shortest, simplest int) {
	t.Helper()
	options := solver.Options{Path: solver.ShortPath, Techniques: only}
	plain, solved := explained(t, start, solver.Options{Techniques: only})
	steps, end := explained(t, start, options)
	again, _ := explained(t, start, options)
	shortest, simplest = len(keyMoves(steps)), len(keyMoves(plain))
	if end.Grid != solved.Grid || shortest > simplest || !reflect.DeepEqual(steps, again) {
		t.Fatalf("%s: %v, then %v, against the simplest %v", start.Grid, keyMoves(steps), keyMoves(again), keyMoves(plain))
	}
	rating, r := solver.RateSteps(slices.Values(plain)), solver.Replay{Position: start}
	for _, step := range steps {
		if step.Kind != solver.KindDeduction {
			r.Apply(step)
			continue
		}
		instances, _ := solver.Find(r.Position, step.Technique)
		found := slices.ContainsFunc(instances, func(instance solver.Step) bool {
			instance.N = step.N
			return reflect.DeepEqual(instance, step)
		})
		if !found || step.Rating > rating.Rating || only != nil && !slices.Contains(only, step.Technique) {
			t.Fatalf("%s, rated %v: found in its position: %t; %+v", start.Grid, rating.Rating, found, step)
		}
		r.Apply(step)
	}
	return shortest, simplest
}

func TestEveryStepOfAShortPathIsAnInstanceInItsOwnPosition(t *testing.T) {
	t.Parallel()
	shortest, simplest := 0, 0
	for shape, puzzles := range map[solver.Shape]int{solver.Shape9: 25, solver.Shape6: 40, solver.Shape4: 3} {
		dealer := deal.New(16, false).For(shape)
		for range puzzles {
			start := solver.NewPosition(dealer.Puzzle().Givens)
			for _, only := range [][]string{nil, {"hidden-single", "pointing", "naked-pair", "hidden-pair"}, {"naked-single", "claiming", "naked-triple"}} {
				few, many := checkShortPath(t, start, only)
				if only == nil {
					shortest, simplest = shortest+few, simplest+many
				}
			}
		}
	}
	if 3*shortest > 2*simplest || simplest < 50 {
		t.Errorf("%d key moves, against the simplest paths' %d", shortest, simplest)
	}
}

func TestAShortPathEndsAsTheSimplestDoesWithoutOneSolution(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"", "12345678.........9", oneRectanglePuzzle[:60]} {
		want, _ := explained(t, startOf(t, line), solver.Options{Techniques: onlySingles})
		got, _ := explained(t, startOf(t, line), solver.Options{Techniques: onlySingles, Path: solver.ShortPath})
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%q took %d steps, and the simplest path %d", line, len(got), len(want))
		}
	}
}

func TestAShortPathIsShortAfterTheLastGuess(t *testing.T) {
	t.Parallel()
	if shortest, simplest := checkShortPath(t, startOf(t, largeNetPuzzle), nil); 3*shortest > 2*simplest {
		t.Errorf("%d key moves, against the simplest path's %d", shortest, simplest)
	}
}

func TestAWWingComesBeforeAnAlmostLockedSet(t *testing.T) {
	t.Parallel()
	// settled returns the candidates after a move and the singles that follow it.
	settled := func(p solver.Position, move solver.Step) [solver.CellCount]solver.Digits {
		r := solver.Replay{Position: p}
		for ok := true; ok; ok = ok && !solver.IsKeyMove(move) {
			r.Apply(move)
			move, ok = solver.Hint(r.Position)
		}
		return r.Position.Candidates
	}
	rivalOf := map[string]string{"w-wing": "als-xz", "als-xz": "w-wing"}
	preferred := map[string]int{} // to a rival that leads to the same position
	for _, line := range []string{
		"8.2.1.....7.3.....3.6..4.5.2...35...18.....65...16...4.2.7..1.8.....2.7.....9.6.2",
		".1..3..9.....64.....2.9.5.81...4.9....59.17....4.7...63.7.5.8.....72.....8..1..5.",
		"2.....891....9.....1...65....245.....538.246.....672....16...8.....2....564.....3",
		"..8......36.7.89..9.5.1..6...3..7....2.8.5.3....1..8...1..8.6.4..26.9.53......7..",
	} {
		p, _ := solver.Parse(line)
		rating, _ := solver.Rate(p)
		steps, _ := explained(t, p, short)
		r := solver.Replay{Position: p}
		for _, step := range steps {
			if rival, ok := rivalOf[step.Technique]; ok {
				found, _ := solver.Find(r.Position, rival)
				if slices.ContainsFunc(found, func(other solver.Step) bool {
					return other.Rating <= rating.Rating && settled(r.Position, other) == settled(r.Position, step)
				}) {
					preferred[step.Technique]++
				}
			}
			r.Apply(step)
		}
	}
	if preferred["w-wing"] == 0 || preferred["als-xz"] > 0 {
		t.Errorf("where either would do, the short paths take %v", preferred)
	}
}

func TestAShortPathStopsWithItsContext(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	steps, err := solver.Explain(ctx, startOf(t, largeNetPuzzle), short)
	if err != nil || len(slices.Collect(steps)) > 0 {
		t.Errorf("it went on, or gave %v", err)
	}
}

func TestABadPathIsRefused(t *testing.T) {
	t.Parallel()
	for want, o := range map[string]solver.Options{
		`no path "shortest": choose simplest or short`: {Path: "shortest"},
		"only the candidates method":                   {Path: solver.ShortPath, Method: solver.Intuitive},
	} {
		if _, err := solver.Explain(t.Context(), startOf(t, newspaperPuzzle), o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v", o, err)
		}
	}
}

// One operation is a whole set: of rated, those from 2.6 to 8.5.
func BenchmarkShortPath(b *testing.B) {
	sets := map[string][]solver.Grid{"top1465": solvertest.Puzzles(b, "data/top1465.txt")}
	for line := range strings.Lines(solvertest.Shared(b, "data/rated.txt")) {
		fields := strings.Fields(line)
		if rating, _ := strconv.ParseFloat(fields[2], 64); rating >= 2.6 && rating <= 8.5 {
			sets["rated"] = append(sets["rated"], solvertest.Grid(b, fields[1]))
		}
	}
	for _, name := range []string{"rated", "top1465"} {
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			shortest, simplest := 0, 0
			for b.Loop() {
				for _, g := range sets[name] {
					start := time.Now()
					steps, _ := explained(b, solver.NewPosition(g), short)
					times = append(times, time.Since(start))
					plain, _ := explained(b, solver.NewPosition(g), solver.Options{})
					shortest, simplest = shortest+len(keyMoves(steps)), simplest+len(keyMoves(plain))
				}
			}
			slices.Sort(times)
			b.ReportMetric(100*float64(shortest)/float64(simplest), "%-of-simplest")
			b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
			b.ReportMetric(slices.Max(times).Seconds()*1000, "slowest-ms")
		})
	}
}
