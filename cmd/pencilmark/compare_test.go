package main

import (
	"strings"
	"testing"
)

func TestCompare(t *testing.T) {
	t.Parallel()
	const small = "...4.4....2.3...\n"
	const nine = "search,search:arc,search:forward,search:singles,search:fewest,search:fewest:arc,search:fewest:forward,exact-cover,queens"
	for _, tc := range []struct {
		stdin, args string
		want        result
	}{
		{"", "4 --methods search,search:arc --csv", result{0, "\n4,search:arc,solved,10,4,10,", ""}},
		{"", "5 --methods search --max-steps 40", result{0, "leave out 1 run cut off at 40 steps", ""}},
		{small + small, "--methods exact-cover --json", result{0, `"puzzles":2,"finished":2`, ""}},
		{small + "11" + small[2:], "--methods search", result{1, "1 of 1", "line 2"}},
		{strings.Repeat(small, 1001), "--methods search", result{1, "", "limited to 1,000 puzzles"}},
		{"", "4 --methods " + nine, result{2, "", "limited to 8 methods"}},
		{"", "4 --methods backtrack", result{2, "", "does not place queens"}},
		{"", "4 --methods search:mrv", result{2, "", "forward, arc and singles"}},
	} {
		got := pencilmark(t, tc.stdin, strings.Fields("compare "+tc.args)...)
		if got.status != tc.want.status || !strings.Contains(got.stdout, tc.want.stdout) || !strings.Contains(got.stderr, tc.want.stderr) {
			t.Errorf("compare %s gave %+v, want %+v", tc.args, got, tc.want)
		}
	}
}
