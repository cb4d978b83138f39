//go:build linux

package main

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"
)

// fiftyCells has ten cells of each kind, no two of which share a run, with text between them.
func fiftyCells() string {
	var source strings.Builder
	for i := range 10 {
		// Relabelling the digits makes another puzzle of the same difficulty.
		relabel := func(puzzle string) string {
			return strings.Map(func(r rune) rune {
				switch {
				case r == '.':
					return r
				case i == 9:
					return '1' + '9' - r
				}
				return '1' + (r-'1'+rune(i))%9
			}, puzzle) + "\n"
		}
		for _, cell := range []string{
			"board marks=all highlight=r1c1,box5\n" + relabel(expertPuzzle),
			"sudoku from=20\n" + relabel(expertPuzzle),
			fmt.Sprintf("queens n=%d first=true from=5\n", 4+i),
			"compare methods=backtrack,backtrack-fewest\n" + relabel(expertPuzzle),
			"exercise technique=hidden-single\n" + relabel(singlesPuzzle),
		} {
			fmt.Fprintf(&source, "## Part %d\n\n%s\n\n```%s```\n\n", i, strings.Repeat("Look at **r4c7**, and then along its row. ", 10), cell)
		}
	}
	return source.String()
}

func BenchmarkOpenNotebook(b *testing.B) {
	s := serveBuilt(b, built(b), newDatabase(b))
	var posting timings
	var made apiNotebook
	posting.time(func() { made = s.addNotebook(fiftyCells()) })
	for _, id := range made.Runs {
		for s.runOf(id).Status == "running" {
			time.Sleep(10 * time.Millisecond)
		}
	}
	page := "/notebooks/" + made.ID
	if drawn := strings.Count(s.ask(http.MethodGet, page, ""), `"cell cell-live`); drawn != 50 {
		b.Fatalf("%d cells are drawn, want 50", drawn)
	}
	var reading, editing timings
	for b.Loop() {
		for range 15 {
			reading.time(func() { s.ask(http.MethodGet, page, "") })
			editing.time(func() { s.ask(http.MethodGet, page+"/edit", "") })
		}
	}
	b.ReportMetric(reading.percentile(50), "median-ms")
	b.ReportMetric(editing.percentile(50), "editor-ms")
	b.ReportMetric(posting[0], "first-run-ms")
}
