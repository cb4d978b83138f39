package technique

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// These wings are chains of three strong links. At each end stands a pincer: a
// cell with two candidates, one of which the pincers share and one must hold.
var linkedWingFamily = family("wings",
	Technique{Name: "xy-wing", Title: "XY-Wing", Aliases: []string{"y-wing"}, Rating: 4.2, Find: xyWingPattern.find},
	Technique{Name: "w-wing", Title: "W-Wing", Aliases: []string{"semi-remote-pair"}, Rating: 6.4, Find: wWingPattern.find},
)

var (
	xyWingPattern = linkPattern{cellLink, []linkKind{cellLink, cellLink, cellLink}, trace.Pivot, isXYWing, describeXYWing}
	wWingPattern  = linkPattern{plainLinks, []linkKind{cellLink, houseLink, cellLink}, trace.Pattern, isWWing, describeWWing}
)

// wingGroups makes the whole of each end cell a pincer, and gives the role of
// middle to the link between them.
func (c chain) wingGroups(middle trace.Role) []trace.Group {
	return []trace.Group{
		c.g.b.group(trace.Pincer, sudoku.CellsOf(c.cell(0), c.cell(5))),
		{Role: middle, Marks: append(c.claims[2].marks(), c.claims[3].marks()...)},
	}
}

// fromPivot retells an XY-Wing as its sentence does: a branch to each pincer.
func (c chain) fromPivot() []trace.Link {
	k := c.claims
	return []trace.Link{
		weakLink(k[2], k[1]), c.g.strongLink(k[1], k[0], c.strongLinks[0], 0),
		weakLink(k[3], k[4]), c.g.strongLink(k[4], k[5], c.strongLinks[2], 0),
	}
}

// Whichever digit the pivot takes, one pincer loses it and is left with the third.
func isXYWing(c chain) bool { return !c.g.b.Candidates[c.cell(2)].Has(c.first().digit) }

func describeXYWing(c chain) string {
	return fmt.Sprintf("The pivot %s is %[7]s. If it is %[2]d, the pincer %[4]s, which sees it, is left with %[6]d. If it is %[3]d, the pincer %[5]s is left with %[6]d.",
		c.cell(2), c.claims[2].digit, c.claims[3].digit, c.cell(0), c.cell(5), c.first().digit, prose.Or(c.g.b.Candidates[c.cell(2)].All()))
}

// The pincers have the same two candidates. If both took the linking digit, a
// house would have no place left for it.
func isWWing(c chain) bool { return c.cell(0) != c.cell(5) }

func describeWWing(c chain) string {
	return fmt.Sprintf("The pincers %s and %s can each be only %s. In %s, %d must go in %s, which sees the first, or in %s, which sees the second, so they cannot both be %[5]d.",
		c.cell(0), c.cell(5), prose.Or(c.g.b.Candidates[c.cell(0)].All()), c.strongLinks[1].house, c.claims[2].digit, c.cell(2), c.cell(3))
}
