package format

import (
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

func TestSmallBoards(t *testing.T) {
	const four, six = "1..4.4.2.1.33..1", "1.3..6.5.1..2..5.4.6..3.3..6.5.4.3.2"
	rows := func(line, between string) string {
		var text string
		shape, _ := sudoku.ShapeOfCells(len(line))
		for row := range slices.Chunk(strings.Split(line, ""), shape.Size()) {
			text += strings.Join(row, between) + "\n"
		}
		return text
	}
	empty := func(text string) string { return strings.ReplaceAll(text, ".", "") }
	var narrow string
	for _, row := range strings.Fields(sample(t, "good/rows.txt")) {
		narrow += row[:6] + "\n"
	}
	for text, want := range map[string][]string{
		four + " # Monday\n" + six + " 1.2\n" + example:              {four, six, example},
		"1..4 .4.2 .1.3 3..1":                                        {four},
		"Monday\n" + rows(four, "") + "Tuesday\n" + rows(six, " "):   {four, six},
		"Title,,,\n,,,\n" + empty(rows(four, ",")):                   {four},
		empty(rows(six, "\t")) + "\n" + sample(t, "good/rows.txt"):   {six, example},
		sample(t, "good/rows.txt") + "\n" + rows(four, ""):           {example, four},
		"1.|.4\n.4|.2\n--+--\n.1|.3\n3.|.1":                          {four},
		"| 1   |   4 |\n|   4 |   2 |\n|   1 |   3 |\n| 3   |   1 |": {four},
		"[[1,0,0,4],[0,4,0,2],[0,1,0,3],[3,0,0,1]]":                  {four},
		"g = [1,0,0,4,0,4,0,2,0,1,0,3,3,0,0,1]":                      {four},
		`{"puzzle": "` + six + `", "grid2": 1}`:                      {six},
		`["1..4", ".4.2", ".1.3", "3..1"]`:                           {four},
		"puzzle,title\n" + four + ",Small\n" + example + ",Large":    {four, example},
		example[:36] + "\n" + example[36:72] + "\n" + example[72:]:   {example},
		"5" + four[1:]: {"the digit 5, at r1c1, is too large for a 4×4 board"},
		example[:36]:   {"the digit 9, at r2c3, is too large for a 6×6 board"},
		example + "\n" + example[:7] + ".........":                         {example, "16 cells were found and 81 are needed"},
		strings.Join(strings.Fields(sample(t, "good/rows.txt"))[:4], "\n"): {"4 rows were found and 9 are needed"},
		narrow:                           {"row 1 has 6 cells and 9 are needed"},
		four[1:]:                         {"15 cells were found"},
		"1..4\n.4.\n.1.3\n3..1":          {"line 2: row 2 has 3 cells and 4 are needed"},
		strings.Repeat("1.2..3..\n", 8):  {"the grid is 8 by 8"},
		strings.Repeat("1.A..G..", 32):   {"the grid is 16 by 16"},
		strings.Repeat("A..B.C..D\n", 9): {"written in letters"},
	} {
		if got := outcomes(strings.NewReader(text)); !slices.EqualFunc(got, want, strings.Contains) {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}
