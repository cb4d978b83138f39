package main

import "testing"

func TestFind(t *testing.T) {
	t.Parallel()
	checkCommands(t, "find", []commandCase{
		{[]string{singlesPuzzle, "--technique=Naked Single"}, 0, "1. naked-single: r5c5 has only one candidate", ""},
		{[]string{singlesPuzzle, "--technique=唯余解法", "--json"}, 0, `"technique":"residual-solution","place":[{"row":5,"col":5,"digit":5}]`, ""},
		{[]string{singlesPuzzle}, 0, ". pointing: ", ""},
		{[]string{singlesPuzzle, "--technique=full-house", "--json"}, 0, "", ""},
		{[]string{singlesPuzzle, "--technique=full-house"}, 0, "", "no instance of full-house"},
		{[]string{blankPuzzle, "--json"}, 0, "", "several solutions"},
		{[]string{unsolvablePuzzle, "--technique=hidden-pair"}, 0, "hidden-pair", "no solution"},
		{[]string{":0000:x:" + singlesPuzzle + ":413::", "--technique=full-house"}, 0, "", "lost the solution"},
		{[]string{clashingPuzzle}, 1, "", "r1c1 and r1c2"},
		{[]string{singlesPuzzle, "--technique=swordfsh"}, 2, "", "did you mean swordfish"},
	})
}
