package main

import (
	"strings"
	"testing"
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
