package main

import (
	"slices"
	"strings"
	"testing"
)

func TestGenerateRepeatsFromASeed(t *testing.T) {
	t.Parallel()
	generate := func(args ...string) []string {
		return strings.Fields(pencilmark(t, "", append([]string{"generate", "--count=4"}, args...)...).stdout)
	}
	first := generate("--seed=0")
	if again := generate("--seed=0", "--jobs=1"); len(first) != 4 || !slices.Equal(first, again) {
		t.Errorf("one seed gave %v and then %v", first, again)
	}
	all := slices.Concat(first, generate("--seed=1"), generate(), generate())
	if distinct := slices.Compact(slices.Sorted(slices.Values(all))); len(distinct) != 16 {
		t.Errorf("four runs made %d different puzzles, want 16", len(distinct))
	}
}

func TestGenerateRefusals(t *testing.T) {
	t.Parallel()
	checkCommands(t, "generate", []commandCase{
		{[]string{"--count=0"}, 2, "", "--count"},
		{[]string{"--time-limit=0"}, 2, "", "--time-limit"},
		{[]string{"--level=fiendish"}, 2, "", "easy, medium, hard, expert or extreme"},
		{[]string{"--technique=xwng"}, 2, "", "did you mean x-wing"},
		{[]string{"--technique=x-wing", "--level=easy"}, 2, "", "at least hard"},
		{[]string{"--technique=hidden-quad", "--time-limit=1ns"}, 1, "", "needs hidden-quad within the time limit"},
	})
}
