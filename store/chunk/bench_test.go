package chunk

import (
	"math"
	"runtime"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver"
)

// againstBruteForce is Wikipedia's puzzle built against brute force.
const againstBruteForce = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"

const longestSteps = 138_350_569

func sudokuSearch(tb testing.TB, method solver.Method, puzzle string) solver.Search {
	tb.Helper()
	s := solver.Search{Method: method}
	if err := s.Puzzle.UnmarshalText([]byte(puzzle)); err != nil {
		tb.Fatal(err)
	}
	return s
}

func BenchmarkSummariseLongest(b *testing.B) {
	s := sudokuSearch(b, solver.Backtrack, againstBruteForce)
	for b.Loop() {
		if counts, _, _ := summarise(b, s, math.MaxInt64); counts.Steps != longestSteps {
			b.Fatalf("counted %+v", counts)
		}
	}
}

func BenchmarkRecordLongest(b *testing.B) {
	s := sudokuSearch(b, solver.Backtrack, againstBruteForce)
	for b.Loop() {
		var size int
		var last Chunk
		for last = range Record(b.Context(), s, math.MaxInt64) {
			size += len(last.Data)
		}
		if last.Counts.Steps != longestSteps {
			b.Fatalf("counted %+v", last.Counts)
		}
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(size)/longestSteps, "bytes/step")
		b.ReportMetric(float64(memory.HeapSys)/1e6, "peak-heap-MB")
	}
}

func BenchmarkOpenAndSeek(b *testing.B) {
	var chunks []Chunk
	for c := range Record(b.Context(), sudokuSearch(b, solver.Backtrack, againstBruteForce), 200*Steps) {
		chunks = append(chunks, c)
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		c := chunks[i%len(chunks)]
		cursor, err := Open(c.Data)
		if err != nil {
			b.Fatal(err)
		}
		if err := cursor.Seek(c.Start + int64(i*7919%Steps)); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkRecordAgainstBare holds each method's recording against the search
// with its moves thrown away, and against counting them.
func BenchmarkRecordAgainstBare(b *testing.B) {
	const steps = 64 * Steps
	var worst float64
	for _, method := range []solver.Method{
		solver.Backtrack, solver.BacktrackLists, solver.BacktrackFewest, solver.Queens, solver.ExactCover,
		solver.Workbench, "search:forward", "search:arc", "search:fewest:forward", "search:fewest:least-constraining:singles",
	} {
		s := solver.Search{Method: method, N: 14}
		if !method.Info().Queens {
			s = sudokuSearch(b, method, sparseImpossible)
		}
		b.Run(string(method), func(b *testing.B) {
			var bare, counting, recording time.Duration
			var size int
			for b.Loop() {
				bare += timed(func() {
					left := steps
					for range s.Moves(b.Context(), Steps) {
						left -= Steps
						if left == 0 {
							break
						}
					}
				})
				counting += timed(func() {
					if counts, _, _ := summarise(b, s, steps); counts.Steps != steps {
						b.Fatalf("the search ended at step %d", counts.Steps)
					}
				})
				recording += timed(func() {
					for c := range Record(b.Context(), s, steps) {
						size += len(c.Data)
					}
				})
			}
			b.ReportMetric(float64(recording)/float64(bare), "x-bare")
			b.ReportMetric(float64(recording)/float64(counting), "x-counting")
			b.ReportMetric(float64(size)/float64(b.N*steps), "bytes/step")
			worst = max(worst, float64(recording)/float64(counting))
		})
	}
	b.Run("worst", func(b *testing.B) { b.ReportMetric(worst, "x-counting") })
}

// sparseImpossible has no solution, which takes a search long to show.
const sparseImpossible = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."

func timed(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}
