package technique

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Each of these patterns is two strong links on one digit. An end of one sees an
// end of the other, so those two cannot both be true, and one of the far ends is.
var singleDigitFamily = family("single digit",
	Technique{Name: "skyscraper", Title: "Skyscraper", Rating: 4.0, Find: twoPairs(isSkyscraper).find},
	Technique{
		Name: "two-string-kite", Title: "Two-string kite", Aliases: []string{"2-string-kite", "kite", "dual-two-string-kite"},
		Rating: 4.1, Find: twoPairs(isKite).find,
	},
	Technique{
		Name: "turbot-fish", Title: "Turbot fish", Aliases: []string{"turbot", "turbot-crane"},
		Rating: 4.2, Find: twoPairs(func(chain) bool { return true }).find,
	},
	Technique{
		Name: "empty-rectangle", Title: "Empty rectangle", Aliases: []string{"er", "dual-empty-rectangle"},
		Rating: 4.3, Find: emptyRectanglePattern.find,
	},
)

func twoPairs(matches func(chain) bool) linkPattern {
	return linkPattern{houseLink, []linkKind{houseLink, houseLink}, trace.Pattern, matches, describeTwoPairs}
}

var emptyRectanglePattern = linkPattern{
	houseLink | boxGroupLink, []linkKind{houseLink | boxGroupLink, houseLink}, trace.Pattern, isEmptyRectangle, describeEmptyRectangle,
}

// The shapes of house, in the order of Cell.Houses.
const (
	alongRow = iota
	alongCol
	withinBox
)

// shares reports whether claims i and j stand in one house of a shape.
func (c chain) shares(i, j, shape int) bool {
	return c.claims[i].cells.Or(c.claims[j].cells).Within(sudoku.Shape9.In(c.cell(i).Houses()[shape]))
}

// runs reports whether strong link i is that of a house of this shape.
func (c chain) runs(i, shape int) bool {
	return c.strongLinks[i].house == c.cell(2 * i).Houses()[shape]
}

// A skyscraper's strong links are parallel, and stand on one line. If their
// tops were level too, it would be an X-Wing.
func isSkyscraper(c chain) bool {
	stands := func(along, across int) bool {
		return c.runs(0, along) && c.runs(1, along) && c.shares(1, 2, across) && !c.shares(0, 3, across)
	}
	return stands(alongRow, alongCol) || stands(alongCol, alongRow)
}

// A kite's strings are a row and a column, tied in a box.
func isKite(c chain) bool {
	return c.runs(0, alongRow) && c.runs(1, alongCol) && c.shares(1, 2, withinBox)
}

// In an empty rectangle, a box's places make a cross of one row and one column.
// One arm points at an end of a strong link that runs parallel to the other arm.
func isEmptyRectangle(c chain) bool {
	box := c.cell(0).Houses()[withinBox]
	if _, straight := lineOver(c.strongLinks[0].cells); straight || c.strongLinks[0].house != box {
		return false
	}
	points := func(arm, other int) bool {
		beside := sudoku.Shape9.In(c.cell(3).Houses()[arm]).Or(sudoku.Shape9.In(c.strongLinks[1].house))
		// The middle of the cross counts with the arm that points.
		return c.shares(1, 2, arm) && c.shares(0, 0, other) && !c.first().cells.Meets(sudoku.Shape9.In(c.cell(2).Houses()[arm])) &&
			c.runs(1, other) && !beside.Meets(sudoku.Shape9.In(box))
	}
	return points(alongRow, alongCol) || points(alongCol, alongRow)
}

func describeTwoPairs(c chain) string {
	shared, _ := houseOver(sudoku.CellsOf(c.cell(1), c.cell(2)))
	return fmt.Sprintf("In %s, the digit %d can only go in %s or %s; in %s, only in %s or %s. As %[3]s and %[6]s share %[8]s, they cannot both be %[2]d.",
		c.strongLinks[0].house, c.first().digit, c.cell(1), c.cell(0), c.strongLinks[1].house, c.cell(2), c.cell(3), shared)
}

func describeEmptyRectangle(c chain) string {
	arm, _ := lineOver(c.claims[1].cells.With(c.cell(2)))
	return fmt.Sprintf("In %s, the digit %d must go in %s, or else in %s. If it is in %[4]s, then %[5]s is not %[2]d, so the %[2]d of %[6]s must go in %[7]s.",
		c.strongLinks[0].house, c.first().digit, prose.Or(c.first().cells.All()), arm, c.cell(2), c.strongLinks[1].house, c.cell(3))
}
