package technique_test

import (
	"slices"
	"testing"

	"github.com/pencilmark/pencilmark/solver/internal/technique"
	"github.com/pencilmark/pencilmark/solver/prose"
)

func TestLinkedCases(t *testing.T) {
	const (
		skyscraper = "row1:1@r1c1,r1c5 row4:1@r4c1,r4c6"
		turbot     = "box1:1@r1c1,r2c2 row5:1@r5c2,r5c7"
		threeRows  = "row1:1@r1c1,r1c4 row4:1@r4c4,r4c7 row7:1@r7c7,r7c2"
		oneDigit   = "col1:1@r1c1,r5c1 row5:1@r5c1,r5c5 col5:1@r5c5,r2c5"
		corner     = "row1:1@r1c1,r1c5 col5:2@r1c5,r5c5 row5:3@r5c5,r5c1 "
	)
	for _, c := range []struct {
		technique, name, position string
		want                      []string // the conclusion of each instance, in order
	}{
		{"skyscraper", "rows", skyscraper, []string{"r2c6, r3c6, r5c5 and r6c5 are not 1"}},
		{"skyscraper", "an X-Wing is none", "row1:1@r1c1,r1c5 row4:1@r4c1,r4c5", nil},
		{"two-string-kite", "dual", "row1:1@r1c2,r1c7 col1:1@r2c1,r7c1 row2:1@r2c1,r2c5 col2:1@r1c2,r5c2", []string{"r7c7 is not 1", "r5c5 is not 1"}},
		{"two-string-kite", "a skyscraper is none", skyscraper, nil},
		{"turbot-fish", "box and row", turbot, []string{"r1c7 is not 1"}},
		{"empty-rectangle", "full cross", "box5:1@r4c5,r5c4,r5c5,r5c6,r6c5 col8:1@r5c8,r2c8", []string{"r2c5 is not 1"}},
		{"empty-rectangle", "corner", "box5:1@r4c5,r5c4,r5c5 col8:1@r5c8,r2c8", []string{"r2c5 is not 1"}},
		{"empty-rectangle", "two candidates", turbot, []string{"r1c7 is not 1"}},
		{"xy-wing", "row and box", "r1c1=12 r1c5=13 r2c2=23", []string{"r1c2, r1c3, r2c4, r2c5 and r2c6 are not 3"}},
		{"w-wing", "linked by a row", "r1c1=12 r5c5=12 row9:2@r9c1,r9c5", []string{"r1c5 and r5c1 are not 1"}},
		{"w-wing", "unlike pincers", "r1c1=12 r5c5=23 row9:2@r9c1,r9c5", nil},
		{"simple-colouring", "trap", oneDigit, []string{"r1c4, r1c6, r2c2 and r2c3 are not 1"}},
		{"simple-colouring", "wrap", "row1:1@r1c1,r1c5 col5:1@r1c5,r5c5 row5:1@r5c5,r5c2 col2:1@r5c2,r2c2", []string{"r1c1, r2c2 and r5c5 are not 1", "r2c4, r2c6, r4c1 and r6c1 are not 1"}},
		{"multi-colouring", "wing", skyscraper, []string{"r2c6, r3c6, r5c5 and r6c5 are not 1"}},
		{"medusa", "trap", "r1c1=12 r1c5=23 r5c5=13 row1:2@r1c1,r1c5 col5:3@r1c5,r5c5", []string{"r5c1 is not 1"}},
		{"medusa", "emptied cell", "r1c1=12 row1:2@r1c1,r1c5 r5c5=12 col1:1@r1c1,r9c1 row9:1@r9c1,r9c5", []string{"r1c1 and r9c5 are not 1; r1c5 is not 2"}},
		{"medusa", "one digit is none", oneDigit, nil},
		{"remote-pair", "four cells", "r1c1=12 r1c5=12 r5c5=12 r5c9=12", []string{"r1c9 and r5c1 are not 1 or 2"}},
		{"remote-pair", "three cells are none", "r1c1=12 r1c5=12 r5c5=12 r9c9=12", nil},
		{"x-chain", "three rows", threeRows, []string{"r2c2, r3c2, r8c1 and r9c1 are not 1"}},
		{"xy-chain", "four cells", "r1c1=12 r1c5=23 r5c5=34 r5c9=14", []string{"r1c9 and r5c1 are not 1"}},
		{"aic", "ends of two digits", "row1:1@r1c1,r1c5 r5c5=12 row9:2@r9c5,r9c1", []string{"r1c1 is not 2; r9c1 is not 1"}},
		{"aic", "discontinuous loop", corner + "col1:1@r5c1,r1c1", []string{"r1c1 is not 2; r1c5 is not 1", "r1c1 is not 3; r5c1 is not 1", "r1c1 is 1"}},
		{"aic", "continuous loop", corner + "col1:4@r5c1,r1c1 r1c1=145 r1c5=125 r5c5=235 r5c1=345", []string{"r1c1, r1c5, r5c1 and r5c5 are not 5"}},
		{"grouped-aic", "two groups", "row1:1@r1c1,r1c2,r1c7 col3:1@r2c3,r3c3,r7c3", []string{"r7c7 is not 1"}},
		{"grouped-aic", "a chain without a group is none", threeRows, nil},
		{"als-aic", "a set of two cells", "r1c1=123 r1c4=23 col9:3@r1c9,r5c9 row5:1@r5c9,r5c2", []string{"r1c2, r2c2, r3c2, r4c1 and r6c1 are not 1"}},
		{"als-aic", "a bent set", "r1c1=123 r1c2=123 r1c3=567 r2c3=234 row7:4@r7c3,r7c7 col7:1@r7c7,r3c7", []string{"r1c8, r1c9, r3c1, r3c2 and r3c3 are not 1"}},
	} {
		t.Run(c.technique+"/"+c.name, func(t *testing.T) {
			tech, _ := technique.Named(c.technique)
			var got []string
			for found := range tech.Steps(technique.NewBoard(sketch(t, c.position), false)) {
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
