//go:build linux

package main

import (
	"testing"

	"github.com/pencilmark/pencilmark/store"
)

func BenchmarkTracePython(b *testing.B) {
	needPython(b)
	const (
		solver  = "testdata/recursive.py"
		million = "....9528..........3...27..4..........1758....8..73...22.4...1.3.3....5....9....7."
		tenth   = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
	)
	command, input, db := built(b), fileOf(b, []byte(million+"\n")), newDatabase(b)
	trace := func(puzzle string) cost {
		return costOf(b, input, command, "trace", "--summary", "--save", "--db", db, "--time-limit", "10m", puzzle, solver)
	}
	for b.Loop() {
		var long cost
		b.ReportMetric(medianOfThree(func() float64 {
			long = trace(million)
			return long.seconds / costOf(b, input, "python3", solver).seconds
		}), "x-time")
		b.ReportMetric(long.peakMB/trace(tenth).peakMB, "x-memory")
	}
	st, err := store.Open(b.Context(), db)
	if err != nil {
		b.Fatal(err)
	}
	defer st.Close()
	runs, _, err := st.Runs(b.Context(), store.Owner, "", 2)
	if err != nil || runs[1].Steps < 1_000_000 || runs[1].Outcome != store.Solved {
		b.Fatal(runs, err)
	}
	b.ReportMetric(float64(runs[1].Bytes)/float64(runs[1].Steps), "bytes/step")
}
