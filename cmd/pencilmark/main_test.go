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

// result is what one command line did.
type result struct {
	status         int
	stdout, stderr string
}

// pencilmark runs a command line in this process.
func pencilmark(t *testing.T, stdin string, args ...string) result {
	t.Helper()
	var stdout, stderr strings.Builder
	status := run(&env{t.Context(), strings.NewReader(stdin), &stdout, &stderr}, args)
	return result{status, stdout.String(), stderr.String()}
}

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

// wantOutput fails the test unless a command ended with a status, and said every text on either stream.
func wantOutput(t *testing.T, got result, status int, texts ...string) {
	t.Helper()
	for _, text := range append(texts, "") {
		if got.status != status || !strings.Contains(got.stdout+got.stderr, text) {
			t.Fatalf("got %.600v, want status %d and %q", got, status, text)
		}
	}
}

func TestHelpVersionAndWrongUsage(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		arg    string
		status int
		want   string
	}{
		{"--help", 0, "pencilmark explain puzzle.txt"},
		{"--version", 0, "pencilmark "},
		{"slove", 2, `there is no command "slove": start with one of backup, compare, convert, explain,`},
		{"export", 2, "FILE"},
		{"--nonsense", 2, "--nonsense"},
	} {
		got := pencilmark(t, "", tc.arg)
		if got.status != tc.status || !strings.Contains(got.stdout+got.stderr, tc.want) {
			t.Errorf("%s gave %+v, want status %d and %q", tc.arg, got, tc.status, tc.want)
		}
	}
}
