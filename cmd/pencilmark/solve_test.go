package main

import (
	"strings"
	"testing"
)

func TestSolveAnswersEveryEntryInItsPlace(t *testing.T) {
	t.Parallel()
	const (
		unique     = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n"
		solution   = "534678912672195348198342567859761423426853791713924856961537284287419635345286179\n"
		impossible = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........\n"
	)
	good := unique + impossible + strings.Repeat(".", 81) + "\n"
	const answers = solution + "none\nmany\n"
	for _, jobs := range []string{"1", "4"} {
		got := pencilmark(t, strings.Repeat(good, 200), "solve", "--jobs", jobs)
		if got != (result{0, strings.Repeat(answers, 200), ""}) {
			t.Errorf("--jobs %s gave %.200v", jobs, got)
		}
	}
	got := pencilmark(t, good+"55"+unique[2:]+unique, "solve")
	if got.status != 1 || got.stdout != answers+"invalid\n"+solution || !strings.Contains(got.stderr, "line 4") {
		t.Errorf("a clash on line 4 gave %+v", got)
	}
	if got := pencilmark(t, good, "solve", "--jobs=-1"); got.status != 2 {
		t.Errorf("--jobs=-1 gave %+v", got)
	}
}
