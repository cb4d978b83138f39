package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
)

func TestRateSaysWhyThereIsNoRating(t *testing.T) {
	t.Parallel()
	checkCommands(t, "rate", []commandCase{
		{[]string{singlesPuzzle}, 0, "easy     1.2  hidden-single", ""},
		{[]string{blankPuzzle}, 0, "several solutions", ""},
		{[]string{unsolvablePuzzle, "--json"}, 0, `"error":"the puzzle has no solution"`, ""},
		{[]string{":0000:x:" + singlesPuzzle + ":413::"}, 0, "lost the solution: r1c3 must be 4", ""},
		{[]string{clashingPuzzle}, 1, "invalid", "r1c1 and r1c2"},
		{[]string{singlesPuzzle, "--jobs=-1"}, 2, "", "--jobs"},
	})
}

func TestRateKeepsOrderPastABadPuzzle(t *testing.T) {
	t.Parallel()
	puzzles := strings.Fields(pencilmark(t, "", "generate", "--count=20", "--seed=1", "--level=medium").stdout)
	puzzles[3] = clashingPuzzle
	got := pencilmark(t, strings.Join(puzzles, "\n"), "rate", "--json")
	lines := strings.Split(strings.TrimSpace(got.stdout), "\n")
	if got.status != 1 || !strings.Contains(got.stderr, "line 4") || len(lines) != 20 {
		t.Fatalf("got %+v", got)
	}
	for i, line := range lines {
		var rated ratedPuzzle
		if err := json.Unmarshal([]byte(line), &rated); err != nil {
			t.Fatal(err)
		}
		if i != 3 && (rated.Puzzle != puzzles[i] || rated.Level != solver.Medium || rated.Techniques[rated.Hardest] == 0 || !strings.Contains(line, `"guesses":0`)) {
			t.Errorf("line %d is %s", i+1, line)
		}
	}
}
