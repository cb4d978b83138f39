package main

import (
	"testing"

	"github.com/pencilmark/pencilmark/solver"
)

func TestASmallBoardIsDrawnAtItsOwnSize(t *testing.T) {
	t.Parallel()
	p, err := solver.Parse("..3434122143432.")
	if err != nil {
		t.Fatal(err)
	}
	const want = "r1 | 1     2     | [3]   [4]   | 1234\n" +
		"r2 | [3]   [4]   | [1]   [2]   | 3412\n" +
		"r3 | [2]   [1]   | [4]   [3]   | 2143\n" +
		"r4 | [4]   [3]   | [2]   1     | 4321\n"
	if got := positionText(p); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
