package main

import (
	"strings"
	"testing"
)

func TestTheTableMarksWhatFallsShort(t *testing.T) {
	results := readResults("goos: linux\nBenchmarkSolve/17-clue-2   \t 1\t 900 ns/op\t 41.5 x-faster\nBenchmarkPage \t 30\t 12 p95-ms\nPASS\n")
	rows := []figure{
		{"Solving", metric{"Solve/17-clue", "x-faster"}, "%.1f×", atLeast(35)},
		{"Absent", metric{"Class", "ms"}, "%.0f ms", noTarget},
		{"A page", metric{"Page", "p95-ms"}, "%.0f ms", atMost(10)},
	}
	for _, tc := range []struct {
		rows     []figure
		all, met bool
		want     string
	}{
		{rows[:2], false, true, "| Solving | 41.5× | ≥ 35 | `Solve/17-clue` |\n"},
		{rows[:2], true, false, "| Absent | **not measured** |  | `Class` |\n"},
		{rows, false, false, "| A page | **12 ms, missed** | ≤ 10 | `Page` |\n"},
	} {
		var out strings.Builder
		if met := printTable(&out, tc.rows, results, tc.all); met != tc.met || !strings.HasSuffix(out.String(), tc.want) {
			t.Errorf("got %v and\n%s\nwant %v and %s", met, out.String(), tc.met, tc.want)
		}
	}
}
