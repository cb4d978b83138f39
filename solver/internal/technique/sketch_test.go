package technique_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver/internal/technique"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// sketch draws a pattern on an otherwise open board. "r1c2=345" leaves a cell
// those candidates, "r1c2+3" enters a digit, "r1c2!3" gives one, and
// "row1:3@r1c2,r1c5" confines a digit of a house to some cells.
func sketch(t *testing.T, strokes string) sudoku.Position {
	t.Helper()
	p := sudoku.NewPosition(sudoku.Grid{})
	for stroke := range strings.FieldsSeq(strokes) {
		digit := sudoku.Digit(stroke[5] - '0')
		if stroke[4] == ':' {
			var h sudoku.House
			if err := h.UnmarshalText([]byte(stroke[:4])); err != nil {
				t.Fatal(err)
			}
			for _, c := range h.Cells() {
				if !strings.Contains(stroke, c.String()) {
					p.Eliminate(c, digit)
				}
			}
			continue
		}
		switch c := sudoku.CellAt(int(stroke[1]-'0'), int(stroke[3]-'0')); stroke[4] {
		case '=':
			p.Candidates[c] = 0
			for _, char := range []byte(stroke[5:]) {
				p.Candidates[c] = p.Candidates[c].With(sudoku.Digit(char - '0'))
			}
		case '!':
			p.Givens[c] = digit
			fallthrough
		default:
			p.Place(c, digit)
		}
	}
	return p
}

func TestSketchedPatterns(t *testing.T) {
	const floor = "r1c1=12 r1c2=12 "
	const forks = "r1c4=12 r4c1=13 r4c4=234 r1c7=15 r4c7=345"
	for _, c := range []struct{ technique, variant, strokes, want string }{
		{"xyz-wing", "", "r1c1=123 r1c5=13 r2c2=23", "r1c2 and r1c3 are not 3"},
		{"xyz-wing", "", "r1c1=123 r1c5=13 r4c1=23", ""},
		{"wxyz-wing", "", "r1c1=1234 r1c5=24 r1c6=34 r2c2=14", "r1c2 and r1c3 are not 4"},
		{"wxyz-wing", "doubly linked", "r1c1=123 r1c2=124 r1c5=34 r2c2=12",
			"r1c3 is not 1, 2, 3 or 4; r1c4, r1c6, r1c7, r1c8 and r1c9 are not 3 or 4; r2c1, r2c3, r3c1, r3c2 and r3c3 are not 1 or 2"},
		{"unique-rectangle", "type 1", floor + "r4c1=12 r4c2=1234", "r4c2 is not 1 or 2"},
		{"unique-rectangle", "type 1", floor + "r4c1=12 r4c2=134", "r4c2 is not 1"},
		{"unique-rectangle", "", "r1c1=12 r1c4=12 r4c1=12 r4c4=1234", ""}, // four boxes
		{"unique-rectangle", "type 2", "r1c1=12 r2c1=12 r1c4=123 r2c4=123 col4:3@r1c4,r2c4,r9c4 box2:3@r1c4,r2c4", "r9c4 is not 3"},
		{"unique-rectangle", "type 3", floor + "r4c1=123 r4c2=124 r4c9=34", "r4c3, r4c4, r4c5, r4c6, r4c7 and r4c8 are not 3 or 4"},
		{"unique-rectangle", "type 4", floor + "row4:1@r4c1,r4c2", "r4c1 and r4c2 are not 2"},
		{"unique-rectangle", "type 5", "r1c1=12 r4c2=12 r1c2=123 r4c1=123", "r2c1, r3c1, r5c2 and r6c2 are not 3"},
		{"unique-rectangle", "type 6", "r1c1=12 r4c2=12 row1:1@r1c1,r1c2 row4:1@r4c1,r4c2", "r1c2 and r4c1 are not 1"},
		{"hidden-rectangle", "", "r1c1=12 row4:1@r4c1,r4c2 col2:1@r1c2,r4c2", "r4c2 is not 2"},
		{"hidden-rectangle", "", "r1c1=12 row4:1@r4c1,r4c2", ""},
		{"avoidable-rectangle", "type 1", "r1c1+1 r1c2+2 r4c1+2", "r4c2 is not 1"},
		{"avoidable-rectangle", "", "r1c1!1 r1c2+2 r4c1+2", ""},
		{"avoidable-rectangle", "type 2", "r1c1+1 r1c2+2 r4c1=23 r4c2=13 row4:3@r4c1,r4c2,r4c9 box4:3@r4c1,r4c2", "r4c9 is not 3"},
		{"sue-de-coq", "", "r1c1=1234 r1c2=1234 r1c5=12 r2c2=34",
			"r1c3 is not 1, 2, 3 or 4; r1c4, r1c6, r1c7, r1c8 and r1c9 are not 1 or 2; r2c1, r2c3, r3c1, r3c2 and r3c3 are not 3 or 4"},
		{"sue-de-coq", "", "r1c1=1234 r1c2=1234 r1c5=125 r1c6=125 r2c2=34",
			"r1c3 is not 1, 2, 3, 4 or 5; r1c4, r1c7, r1c8 and r1c9 are not 1, 2 or 5; r2c1, r2c3, r3c1, r3c2 and r3c3 are not 3 or 4"},
		{"als-xz", "singly linked", "r1c1=12 r1c5=23 r5c1=14 r5c9=34", "r1c9 and r5c5 are not 3"},
		{"als-xz", "doubly linked", "r1c1=12 r1c5=23 r5c1=14 r5c5=34 row1:2@r1c1,r1c5 row5:4@r5c1,r5c5 col1:1@r1c1,r5c1 col5:3@r1c5,r5c5,r9c5", "r9c5 is not 3"},
		{"als-xy-wing", "", "r1c1=12 r1c5=145 r1c9=459 r1c8=45 r5c1=29", "r5c9 is not 9"},
		{"als-chain", "", "r1c1=19 r1c4=12 r4c4=23 r4c7=34 r7c7=45 r7c5=56 r9c5=69", "r1c5 and r9c1 are not 9"},
		{"death-blossom", "", "r5c5=123 r5c1=19 r1c5=29 r4c4=34 r4c1=49", "r1c1 is not 9"},
		{"template", "", "row1:5@r1c1,r1c5 row5:5@r5c1,r5c5 col1:5@r1c1,r5c1 col5:5@r1c5,r5c5,r9c5", "r9c5 is not 5"},
		{"forcing-chain", "", "r5c5=123 r5c1=19 r1c5=29 r4c4=34 r4c1=49", "r1c1 is not 9"},
		{"forcing-chain", "", forks, ""},
		{"forcing-net", "", forks, "r1c1 is not 1"},
	} {
		t.Run(c.technique+" "+c.variant, func(t *testing.T) {
			tech, _ := technique.Named(c.technique)
			p := sketch(t, c.strokes)
			var got []string
			for found := range tech.Steps(technique.NewBoard(p, true)) {
				if found.Evidence.Variant == c.variant || c.want == "" {
					got = append(got, prose.Eliminated(found.Eliminate))
				}
			}
			if c.want == "" && got != nil || c.want != "" && !slices.Contains(got, c.want) {
				t.Errorf("%s\n got %q\nwant %q", c.strokes, got, c.want)
			}
			if tech.Family == "uniqueness" {
				for found := range tech.Steps(technique.NewBoard(p, false)) {
					t.Errorf("without one solution, found %q", found.Text)
				}
			}
		})
	}
}
