package store_test

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/storetest"
)

// collection writes n titled puzzles as they are read.
func collection(n int) io.Reader {
	r, w := io.Pipe()
	go func() {
		for i := range n {
			fmt.Fprintf(w, "%s # Daily puzzle %d from the %s paper\n", relabelled(i), i, [...]string{"morning", "evening", "Sunday"}[i%3])
		}
		w.Close()
	}()
	return r
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// BenchmarkPuzzles measures all that the list asks of the store for one page, among 100,000 puzzles.
func BenchmarkPuzzles(b *testing.B) {
	const total, pageSize = 100_000, 24
	ctx, st := b.Context(), storetest.New(b)
	must(st.ImportPuzzles(ctx, collection(total), store.PuzzleImport{Owner: store.Owner, Tags: "newspaper, 2026"}))
	for {
		_, puzzles, err := st.UnratedPuzzles(ctx, store.Nobody, 200)
		must(0, err)
		if len(puzzles) == 0 {
			break
		}
		ratings := map[int64]solver.Rating{}
		for _, p := range puzzles {
			r := solver.Rating{Level: solver.Easy, Rating: 1.2, Techniques: map[string]int{"naked-single": 20, "hidden-single": 30, "full-house": 9}}
			if p.ID%50 == 0 {
				r.Level, r.Rating, r.Techniques["x-wing"] = solver.Hard, 3.2, 1
			}
			ratings[p.ID] = r
		}
		must(0, st.RatePuzzles(ctx, ratings))
	}
	for i := 0; i < total; i += 1000 {
		givens := must(solver.Parse(relabelled(i))).Givens
		must(0, st.StarPuzzle(ctx, store.Owner, givens, true))
		_, _, err := st.EditPuzzle(ctx, store.Owner, givens, store.PuzzleWords{}, store.PuzzleWords{Notes: strings.Repeat("Stuck on the train. 難しい。", 20)})
		must(0, err)
	}
	yesterday := time.Now().AddDate(0, 0, -1)
	type search struct {
		name   string
		filter store.PuzzleFilter
		found  int
	}
	measure := func(b *testing.B, c search) (ms float64) {
		for b.Loop() {
			ids := must(st.FindPuzzles(ctx, store.Owner, c.filter))
			lastPage := must(st.Puzzles(ctx, store.Owner, ids[max(0, len(ids)-pageSize):]))
			must(st.Tags(ctx, store.Owner, 200))
			must(st.CountUnrated(ctx, store.Owner))
			if len(ids) != c.found || len(lastPage) != min(c.found, pageSize) {
				b.Fatalf("found %d, want %d", len(ids), c.found)
			}
		}
		ms = b.Elapsed().Seconds() * 1000 / float64(b.N)
		b.ReportMetric(ms, "ms")
		return ms
	}
	var slowest search
	var longest float64
	for _, c := range []search{
		{"all", store.PuzzleFilter{}, total},
		{"hardest-first", store.PuzzleFilter{Order: "hardest"}, total},
		{"easiest-first", store.PuzzleFilter{Order: "easiest"}, total},
		{"starred", store.PuzzleFilter{Starred: true}, 100},
		{"level", store.PuzzleFilter{Level: solver.Hard}, 2000},
		{"outcome", store.PuzzleFilter{Outcome: "new"}, total},
		{"date", store.PuzzleFilter{From: yesterday}, total},
		{"rare-technique", store.PuzzleFilter{Technique: "x-wing"}, 2000},
		{"common-technique", store.PuzzleFilter{Technique: "naked-single"}, total},
		{"common-tag", store.PuzzleFilter{Tag: "newspaper"}, total},
		{"absent-word", store.PuzzleFilter{Search: "zebra"}, 0},
		{"rare-word", store.PuzzleFilter{Search: "54321"}, 1},
		{"common-word", store.PuzzleFilter{Search: "daily"}, total},
		{"common-words", store.PuzzleFilter{Search: "daily puzzle from the paper"}, total},
		{"one-character", store.PuzzleFilter{Search: "1"}, 11_111},
		{"unspaced-word", store.PuzzleFilter{Search: "難し"}, 100},
		{"first-cells", store.PuzzleFilter{Search: relabelled(7)[:30]}, 2},
		{"everything", store.PuzzleFilter{Search: "daily paper", Tag: "newspaper", Technique: "naked-single", Level: solver.Easy, Outcome: "new", From: yesterday, Order: "easiest"}, 98_000},
	} {
		b.Run(c.name, func(b *testing.B) {
			if ms := measure(b, c); ms > longest {
				slowest, longest = c, ms
			}
		})
	}
	if longest > 0 {
		b.Run("slowest", func(b *testing.B) { measure(b, slowest) })
	}
}

// BenchmarkImportPuzzles shows that the heap does not grow with the file.
func BenchmarkImportPuzzles(b *testing.B) {
	for _, n := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			var peak uint64
			var size int64
			watch := func(store.ImportReport) error {
				var memory runtime.MemStats
				runtime.ReadMemStats(&memory)
				peak = max(peak, memory.HeapAlloc)
				return nil
			}
			for b.Loop() {
				st := storetest.New(b)
				must(st.ImportPuzzles(b.Context(), collection(n), store.PuzzleImport{Owner: store.Owner, Progress: watch}))
				_, size, _ = st.Usage(b.Context(), store.Owner)
			}
			b.ReportMetric(float64(n*b.N)/b.Elapsed().Seconds(), "puzzles/s")
			b.ReportMetric(float64(peak)/1e6, "peak-heap-MB")
			b.ReportMetric(float64(size)/float64(n), "disk-B/puzzle")
		})
	}
}
