package main

import (
	"image/png"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver/picture/sketch"
	"github.com/pencilmark/pencilmark/solver/solvertest"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

func TestAPictureIsAnyCommandsInput(t *testing.T) {
	t.Parallel()
	const (
		givens   = "37.9......1..7.2.9....587....6.....5...5.4...2.....3....389....8.2.1..4......2.81"
		solution = "375926418618473259924158736486239175731564892259781364143895627892617543567342981"
	)
	screenshot := func(entered sudoku.Digit) string {
		board := sketch.Board{Givens: solvertest.Grid(t, givens), Grid: solvertest.Grid(t, givens)}
		board.Grid[sudoku.CellAt(1, 3)] = entered
		var file strings.Builder
		if err := png.Encode(&file, sketch.Draw(board, sketch.Plain())); err != nil {
			t.Fatal(err)
		}
		return file.String()
	}
	right, wrong, clashing := screenshot(5), screenshot(4), screenshot(3)
	for _, tc := range []struct {
		input, command string
		want           result
	}{
		{right, "solve", result{0, solution, ""}},
		{right, "convert", result{0, givens, "entered digits are left out"}},
		{right, "explain --summary --json", result{0, `"solved"`, ""}},
		{wrong, "solve", result{0, "none", "4 in r1c3"}},
		{clashing, "convert --to library", result{0, "37+39", "3 in r1c3"}},
		{right[:len(right)/2], "rate", result{1, "", "cut short"}},
	} {
		got := pencilmark(t, tc.input, strings.Fields(tc.command)...)
		if got.status != tc.want.status || !strings.Contains(got.stdout, tc.want.stdout) || !strings.Contains(got.stderr, tc.want.stderr) {
			t.Errorf("%s gave %+v, want %+v", tc.command, got, tc.want)
		}
	}
}
