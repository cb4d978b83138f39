package technique_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver/internal/prose"
	"github.com/pencilmark/pencilmark/solver/internal/sudoku"
	"github.com/pencilmark/pencilmark/solver/internal/technique"
)

// sketched returns the empty grid, narrowed by clauses such as "r1c1 12" (the
// cell has just those candidates) and "5 row1 r1c2 r1c7" (the digit has just
// those places in the house).
func sketched(t *testing.T, clauses string) sudoku.Position {
	t.Helper()
	p := sudoku.NewPosition(sudoku.Grid{})
	for clause := range strings.SplitSeq(clauses, "; ") {
		words := strings.Fields(clause)
		for c := range sudoku.CellCount {
			for d := range sudoku.AllDigits.All() {
				if words[0] == c.String() && !strings.Contains(words[1], d.String()) {
					p.Eliminate(c, d)
				}
				if words[0] != d.String() {
					continue
				}
				var h sudoku.House
				if err := h.UnmarshalText([]byte(words[1])); err != nil {
					t.Fatal(err)
				}
				if sudoku.In(h).Has(c) && !slices.Contains(words[2:], c.String()) {
					p.Eliminate(c, d)
				}
			}
		}
	}
	return p
}

func TestLinkedCases(t *testing.T) {
	const (
		skyscraper = "1 row1 r1c1 r1c5; 1 row4 r4c1 r4c6"
		turbot     = "1 box1 r1c1 r2c2; 1 row5 r5c2 r5c7"
		threeRows  = "1 row1 r1c1 r1c4; 1 row4 r4c4 r4c7; 1 row7 r7c7 r7c2"
		oneDigit   = "1 col1 r1c1 r5c1; 1 row5 r5c1 r5c5; 1 col5 r5c5 r2c5"
		corner     = "1 row1 r1c1 r1c5; 2 col5 r1c5 r5c5; 3 row5 r5c5 r5c1; "
	)
	for _, c := range []struct {
		technique, name, position string
		want                      []string // the conclusion of each instance, in order
	}{
		{"skyscraper", "rows", skyscraper, []string{"r2c6, r3c6, r5c5 and r6c5 are not 1"}},
		{"skyscraper", "an X-Wing is none", "1 row1 r1c1 r1c5; 1 row4 r4c1 r4c5", nil},
		{"two-string-kite", "dual", "1 row1 r1c2 r1c7; 1 col1 r2c1 r7c1; 1 row2 r2c1 r2c5; 1 col2 r1c2 r5c2", []string{"r7c7 is not 1", "r5c5 is not 1"}},
		{"two-string-kite", "a skyscraper is none", skyscraper, nil},
		{"turbot-fish", "box and row", turbot, []string{"r1c7 is not 1"}},
		{"empty-rectangle", "full cross", "1 box5 r4c5 r5c4 r5c5 r5c6 r6c5; 1 col8 r5c8 r2c8", []string{"r2c5 is not 1"}},
		{"empty-rectangle", "corner", "1 box5 r4c5 r5c4 r5c5; 1 col8 r5c8 r2c8", []string{"r2c5 is not 1"}},
		{"empty-rectangle", "two candidates", turbot, []string{"r1c7 is not 1"}},
		{"xy-wing", "row and box", "r1c1 12; r1c5 13; r2c2 23", []string{"r1c2, r1c3, r2c4, r2c5 and r2c6 are not 3"}},
		{"w-wing", "linked by a row", "r1c1 12; r5c5 12; 2 row9 r9c1 r9c5", []string{"r1c5 and r5c1 are not 1"}},
		{"w-wing", "unlike pincers", "r1c1 12; r5c5 23; 2 row9 r9c1 r9c5", nil},
		{"simple-colouring", "trap", oneDigit, []string{"r1c4, r1c6, r2c2 and r2c3 are not 1"}},
		{"simple-colouring", "wrap", "1 row1 r1c1 r1c5; 1 col5 r1c5 r5c5; 1 row5 r5c5 r5c2; 1 col2 r5c2 r2c2", []string{"r1c1, r2c2 and r5c5 are not 1", "r2c4, r2c6, r4c1 and r6c1 are not 1"}},
		{"multi-colouring", "wing", skyscraper, []string{"r2c6, r3c6, r5c5 and r6c5 are not 1"}},
		{"medusa", "trap", "r1c1 12; r1c5 23; r5c5 13; 2 row1 r1c1 r1c5; 3 col5 r1c5 r5c5", []string{"r5c1 is not 1"}},
		{"medusa", "emptied cell", "r1c1 12; 2 row1 r1c1 r1c5; r5c5 12; 1 col1 r1c1 r9c1; 1 row9 r9c1 r9c5", []string{"r1c1 and r9c5 are not 1; r1c5 is not 2"}},
		{"medusa", "one digit is none", oneDigit, nil},
		{"remote-pair", "four cells", "r1c1 12; r1c5 12; r5c5 12; r5c9 12", []string{"r1c9 and r5c1 are not 1 or 2"}},
		{"remote-pair", "three cells are none", "r1c1 12; r1c5 12; r5c5 12; r9c9 12", nil},
		{"x-chain", "three rows", threeRows, []string{"r2c2, r3c2, r8c1 and r9c1 are not 1"}},
		{"xy-chain", "four cells", "r1c1 12; r1c5 23; r5c5 34; r5c9 14", []string{"r1c9 and r5c1 are not 1"}},
		{"aic", "ends of two digits", "1 row1 r1c1 r1c5; r5c5 12; 2 row9 r9c5 r9c1", []string{"r1c1 is not 2; r9c1 is not 1"}},
		{"aic", "discontinuous loop", corner + "1 col1 r5c1 r1c1", []string{"r1c1 is not 2; r1c5 is not 1", "r1c1 is not 3; r5c1 is not 1", "r1c1 is 1"}},
		{"aic", "continuous loop", corner + "4 col1 r5c1 r1c1; r1c1 145; r1c5 125; r5c5 235; r5c1 345", []string{"r1c1, r1c5, r5c1 and r5c5 are not 5"}},
		{"grouped-aic", "two groups", "1 row1 r1c1 r1c2 r1c7; 1 col3 r2c3 r3c3 r7c3", []string{"r7c7 is not 1"}},
		{"grouped-aic", "a chain without a group is none", threeRows, nil},
		{"als-aic", "a set of two cells", "r1c1 123; r1c4 23; 3 col9 r1c9 r5c9; 1 row5 r5c9 r5c2", []string{"r1c2, r2c2, r3c2, r4c1 and r6c1 are not 1"}},
		{"als-aic", "a bent set", "r1c1 123; r1c2 123; r1c3 567; r2c3 234; 4 row7 r7c3 r7c7; 1 col7 r7c7 r3c7", []string{"r1c8, r1c9, r3c1, r3c2 and r3c3 are not 1"}},
	} {
		t.Run(c.technique+"/"+c.name, func(t *testing.T) {
			tech, _ := technique.Named(c.technique)
			var got []string
			for found := range tech.Find(technique.NewBoard(sketched(t, c.position), false)) {
				conclusion := prose.Eliminated(found.Eliminate)
				for _, m := range found.Place {
					conclusion += m.String() + " is " + m.Digit.String()
				}
				got = append(got, conclusion)
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestSpecialChainsComeFirst(t *testing.T) {
	place := func(name string) int {
		return slices.IndexFunc(technique.All(), func(tech technique.Technique) bool { return tech.Name == name })
	}
	for _, order := range [][]string{
		{"remote-pair", "skyscraper", "two-string-kite", "turbot-fish", "simple-colouring", "multi-colouring", "x-chain", "aic"},
		{"remote-pair", "xy-wing", "w-wing", "xy-chain", "medusa", "aic"},
		{"empty-rectangle", "aic", "grouped-aic", "als-aic"},
	} {
		if !slices.IsSortedFunc(order, func(x, y string) int { return place(x) - place(y) }) {
			t.Errorf("techniques are not tried in the order %v", order)
		}
	}
}
