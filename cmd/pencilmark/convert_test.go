package main

import (
	"strings"
	"testing"
)

func TestConvert(t *testing.T) {
	t.Parallel()
	const line = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9\n"
	dashes := strings.ReplaceAll(line[:81], ".", "-")
	for _, tc := range []struct {
		stdin string
		args  []string
		want  result
	}{
		{"", []string{dashes, "--to", "line"}, result{0, line, ""}},
		{"", []string{"-6" + dashes[2:]}, result{0, ".6" + line[2:], ""}},
		{line[1:] + line, nil, result{1, line, "line 1: 80 cells"}},
		{"", []string{"absent.txt"}, result{1, "", "absent.txt: no such file"}},
		{"", []string{"--bogus"}, result{2, "", "unknown flag --bogus"}},
		{line, []string{"--to", "pdf"}, result{2, "", "choose line, sdm, rows"}},
	} {
		got := pencilmark(t, tc.stdin, append([]string{"convert"}, tc.args...)...)
		if got.status != tc.want.status || got.stdout != tc.want.stdout || !strings.Contains(got.stderr, tc.want.stderr) {
			t.Errorf("%q gave %+v, want %+v", tc.args, got, tc.want)
		}
	}
}
