package main

import (
	"net/http"
	"os"
	"strings"
	"testing"
)

const (
	netPuzzle      = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
	sueDeCoqPuzzle = "100300760075000000380500009001003004040000070800900100500009012000000490094002003"
)

func TestExplainInWords(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{singlesPuzzle}, 0, "1. Hidden single: "},
		{[]string{singlesPuzzle, "--method", "backtrack", "--summary"}, 0, "Solved: 8,366 steps by backtrack, with 4,208 guesses, 4,157 backtracks and 33,444 eliminations.\nIt made 2,330 choices"},
		{[]string{singlesPuzzle, "--method", "backtrack", "--summary", "--max-steps", "9"}, 0, "Stopped (reached the limit of 9 steps)"},
		{[]string{blankPuzzle, "--method", "intuitive"}, 0, "several solutions"},
		{[]string{"531" + singlesPuzzle[3:], "--summary"}, 0, "No solution"},
		{[]string{"6", "--method", "queens", "--summary"}, 0, "It found 4 solutions."},
		{[]string{"8", "--method", "search:arc:fewest", "--summary", "--json"}, 0, `"guesses":738,"choices":408`},
		{[]string{"4", "--method", "exact-cover"}, 0, "1. Guess: No open item has fewer options than “row 1”, which has 4."},
		{[]string{singlesPuzzle, "--method", "search:singles"}, 0, "Before the first guess, inference removes"},
		{[]string{"33", "--method", "search"}, 1, "from 1 to 32"},
		{[]string{"8", "--method", "search:arc:forward"}, 2, "forward, arc or singles"},
		{[]string{"6.5", "--method", "queens"}, 1, "from 1 to 32"},
		{[]string{netPuzzle}, 0, "\n    (61) Since "},
		{[]string{netPuzzle, "--path", "short"}, 0, "\n    Eureka: ("},
		{[]string{sueDeCoqPuzzle, "--path", "short"}, 0, "\n    Sets: A r7c5 r9c5; B r"},
		{[]string{singlesPuzzle, "--path", "short", "--summary", "--json"}, 0, `"path":"short"`},
		{[]string{singlesPuzzle, "--path", "short", "--method", "intuitive"}, 2, "only the candidates method"},
		{[]string{clashingPuzzle}, 1, "r1c1 and r1c2"},
		{[]string{singlesPuzzle, "--method", "magic"}, 2, "backtrack-fewest"},
		{[]string{singlesPuzzle, "--techniques", "xwng"}, 2, "x-wing"},
		{[]string{singlesPuzzle, "--max-steps", "0"}, 2, "at least 1"},
	} {
		got := pencilmark(t, "", append([]string{"explain"}, tc.args...)...)
		if got.status != tc.status || !strings.Contains(got.stdout+got.stderr, tc.want) {
			t.Errorf("%v: status %d, want %d and %q in\n%.400s%s", tc.args, got.status, tc.status, tc.want, got.stdout, got.stderr)
		}
	}
}

func TestExplainGoesOnAfterABadPuzzle(t *testing.T) {
	t.Parallel()
	got := pencilmark(t, singlesPuzzle+"\n"+clashingPuzzle+"\n"+singlesPuzzle+"\n", "explain", "--json", "--summary")
	if got.status != 1 || strings.Count(got.stdout, `"outcome":"solved"`) != 2 || !strings.Contains(got.stderr, "line 2") {
		t.Errorf("got %+v", got)
	}
}

func TestExplainSavesOnlyWhenAsked(t *testing.T) {
	db := newDatabase(t)
	t.Setenv("PENCILMARK_DB", db)
	plain := strings.Split(strings.TrimSpace(pencilmark(t, singlesPuzzle, "explain", "--json").stdout), "\n")
	if _, err := os.Stat(db); err == nil || fromJSON[apiRun](t, plain[len(plain)-1]).ID != "" {
		t.Fatal("a run was saved without --save")
	}
	saved := strings.Split(strings.TrimSpace(pencilmark(t, singlesPuzzle, "explain", "--json", "--save").stdout), "\n")
	run := fromJSON[apiRun](t, saved[len(saved)-1])
	steps := strings.Join(plain[:len(plain)-1], ",")
	if strings.Join(saved[:len(saved)-1], ",") != steps || run.Kind != "run" || run.Steps != int64(len(plain)-1) {
		t.Errorf("saving changed the steps, or the run is %+v", run)
	}
	if got := serve(t, db).ask(http.MethodGet, "/api/runs/"+run.ID+"/steps", ""); !strings.Contains(got, steps) {
		t.Errorf("the server has other steps: %.300s", got)
	}
}
