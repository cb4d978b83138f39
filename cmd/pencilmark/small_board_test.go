package main

import (
	"strings"
	"testing"
)

func TestCommandsTakeSmallBoards(t *testing.T) {
	t.Parallel()
	const four = "1..4.4....4.4.21"
	checkCommands(t, "solve", []commandCase{
		{[]string{four}, 0, "1234341221434321\n", ""},
		{[]string{"5" + four[1:]}, 1, "invalid", "4×4"},
		{[]string{strings.Repeat(".", 25)}, 1, "invalid", "5 by 5"},
		{[]string{"2026-12-30-0200.txt"}, 1, "", "no such file"},
	})
	checkCommands(t, "explain", []commandCase{{[]string{four}, 0, "holds 1 to 4 once", ""}})
	checkCommands(t, "rate", []commandCase{{[]string{four}, 0, four + "  easy", ""}})
	checkCommands(t, "find", []commandCase{
		{[]string{four, "--technique=naked-single"}, 0, "the other three digits", ""},
		{[]string{four, "--technique=x-wing"}, 0, "", "only on a 9×9 board"},
	})
	checkCommands(t, "generate", []commandCase{
		{[]string{"--size=5"}, 2, "", "not 5×5"},
		{[]string{"--size=0"}, 2, "", "--size is 0"},
		{[]string{"--size=4", "--level=hard"}, 2, "", "choose gentle or easy"},
	})
	six := pencilmark(t, "", "generate", "--size=6", "--level=medium", "--seed=1").stdout
	if rated := pencilmark(t, six, "rate").stdout; len(six) != 37 || !strings.Contains(rated, "medium") {
		t.Errorf("generate --size=6 made %q, rated %q", six, rated)
	}
}
