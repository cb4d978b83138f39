package main

import (
	"strings"
	"testing"
)

const (
	singlesPuzzle    = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	expertPuzzle     = "6.4..........39.87.9.48........75..375.....282..96........14.7.12.79..........8.9"
	unsolvablePuzzle = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
)

var (
	blankPuzzle    = strings.Repeat(".", 81)
	clashingPuzzle = "55" + singlesPuzzle[2:]
)

// commandCase is a command line, its exit status, and some of what it must print.
type commandCase struct {
	args           []string
	status         int
	stdout, stderr string // "" means that nothing is printed there
}

func checkCommands(t *testing.T, command string, cases []commandCase) {
	t.Helper()
	holds := func(got, want string) bool { return strings.Contains(got, want) && (want != "" || got == "") }
	for _, tc := range cases {
		got := pencilmark(t, "", append([]string{command}, tc.args...)...)
		if got.status != tc.status || !holds(got.stdout, tc.stdout) || !holds(got.stderr, tc.stderr) {
			t.Errorf("%s gave %+v, want %+v", command, got, tc)
		}
	}
}

func TestFind(t *testing.T) {
	t.Parallel()
	checkCommands(t, "find", []commandCase{
		{[]string{singlesPuzzle, "--technique=Naked Single"}, 0, "1. naked-single: r5c5 has only one candidate", ""},
		{[]string{singlesPuzzle, "--technique=唯余解法", "--json"}, 0, `"technique":"residual-solution","place":[{"row":5,"col":5,"digit":5}]`, ""},
		{[]string{singlesPuzzle}, 0, ". pointing: ", ""},
		{[]string{singlesPuzzle, "--technique=full-house", "--json"}, 0, "", ""},
		{[]string{singlesPuzzle, "--technique=full-house"}, 0, "", "no instance of full-house"},
		{[]string{blankPuzzle, "--json"}, 0, "", "several solutions"},
		{[]string{unsolvablePuzzle, "--technique=hidden-pair"}, 0, "hidden-pair", "no solution"},
		{[]string{":0000:x:" + singlesPuzzle + ":413::", "--technique=full-house"}, 0, "", "lost the solution"},
		{[]string{clashingPuzzle}, 1, "", "r1c1 and r1c2"},
		{[]string{singlesPuzzle, "--technique=swordfsh"}, 2, "", "did you mean swordfish"},
	})
}
