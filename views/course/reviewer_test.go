package course

import (
	"strings"
	"testing"
)

const searchLesson = "# Queens\n\nA test.\n\n```queens n=4 to=2\n```\n\n" +
	"It makes 16 guesses, with 2 guesses so far. Step 2 places a queen on r2c3, and step 3 takes back the queen on r2c3.\n\n" +
	"| Queens | Rejected tries | Solutions |\n|-|-|-|\n| 8 | 13,664 | 92 |\n\n" +
	"```compare\n53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n```\n\n" +
	"The search with lists makes 621 guesses, and in the fewest-first search step 52 is the solution.\n\n" +
	"```exercise n=4 step=3\n```\n"

// Each case makes one thing in a sound lesson false, which the review must catch.
func TestTheReviewCatchesFalsehoods(t *testing.T) {
	t.Parallel()
	sources := map[string]string{"four-queens": searchLesson}
	if faults := review(t, newLesson("four-queens", searchLesson)); faults != nil {
		t.Fatal(faults)
	}
	for _, c := range []struct{ lesson, truth, falsehood, fault string }{
		{"x-wing", "**r9c9 is not 1**", "**r9c9 is not 4**", "no conclusion of the step"},
		{"x-wing", "**r9c9 is not 1**", "**r9c9 loses its 1**", "names a cell in bold"},
		{"x-wing", "only go in r2c2 or r2c9", "only go in r2c2 or r2c3", "is false"},
		{"x-wing", "The 1 in r9c9", "The 2 in r9c9", "is false"},
		{"x-wing", "must use r7c9", "must use r8c9", "no part in the step"},
		{"x-wing", "r7c2 is not 1,", "r7c9 is not 1,", "is false"},
		{"x-wing", "**r7c2 is 8**", "**r7c2 is 3**", "the solution has 8"},
		{"x-wing", "remove 8 from r7c2", "remove 5 from r7c2", "is false"},
		{"x-wing", "Look at the 2s", "Look at the 4s", "fits no instance"},
		{"x-wing", ":245 865", ":245 212 865", "needs one solution"},
		{"x-wing", "exercise technique=x-wing", "exercise technique=full-house", "has no instance"},
		{"x-wing", "sudoku to=1", "sudoku to=999", "ends before step 999"},
		{"x-wing", "sudoku to=1", "sudoku techniques=x-wing to=1", "goes on by guessing"},
		{"x-wing", "sudoku to=1", "sudoku", "no sudoku cell ends"},
		{"x-wing", "marks=all", "marks=some", "neither all nor none"},
		{"x-wing", "## Why it works", "## Proof", "no heading matches"},
		{"x-wing", "A look-alike", "Beware", "no board cell"},
		{"candidate-list", "holds only 2, 6, 7 and 8", "holds only 2, 6 and 8", "is false"},
		{"candidate-list", "now holds only 2 and 4", "now holds only 2, 4 and 9", "is false"},
		{"candidate-list", "adds 1 and 9", "adds 1 and 2", "is false"},
		{"unique-solution", "lacks only 3", "lacks only 4", "is false"},
		{"unique-solution", "only r6c3 empty", "only r6c2 empty", "is false"},
		{"residual-solution", "can still be 1 or 3", "can still be 1 or 2", "is false"},
		{"residual-solution", "does not see r6c1", "sees r6c1", "is false"},
		{"rules", "r4c7 is in box 6", "r4c7 is in box 5", "is false"},
		{"rules", "r4c4 is in box 4", "r4c4 is in box 5", "is false"},
		{"rules", "Box 2 lacks only 3", "Box 2 lacks only 3 and 5", "is false"},
		{"rules", "so r1c4 cannot", "so r1c5 cannot", "not on the 4×4 board"},
		{"rules", "/lessons/two-methods", "/lessons/three-methods", "leads nowhere"},
		{"two-methods", "sudoku method=candidates", "sudoku method=intuitive", `"needs no guess" is false`},
		{"two-methods", "puzzle, and needs no guess", "puzzle, and gets stuck", `"gets stuck" is false`},
		{"four-queens", "16 guesses", "17 guesses", "is false"},
		{"four-queens", "2 guesses so far", "3 guesses so far", "is false"},
		{"four-queens", "a queen on r2c3", "a queen on r2c4", "is false"},
		{"four-queens", "step 3 takes", "step 4 takes", "is false"},
		{"four-queens", "13,664", "13,665", "is false"},
		{"four-queens", "search with lists", "recursive search", "is false"},
		{"four-queens", "step 52", "step 51", "is false"},
	} {
		if l, ok := Named(c.lesson); ok && sources[c.lesson] == "" {
			sources[c.lesson] = l.Source
		}
		spoilt := newLesson(c.lesson, strings.Replace(sources[c.lesson], c.truth, c.falsehood, 1))
		if faults := strings.Join(review(t, spoilt), "\n"); !strings.Contains(faults, c.fault) {
			t.Errorf("%s with %q: want a fault with %q, got %q", c.lesson, c.falsehood, c.fault, faults)
		}
	}
}
