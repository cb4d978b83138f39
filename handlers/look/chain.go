// Package look checks the chains that people draw on a game's or an exercise's board.
package look

import (
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
	lookview "github.com/pencilmark/pencilmark/views/look"
)

// CheckChain answers GET /chain. The query has a board's "size", each cell's
// "candidates" with commas between, and a "chain" such as "5r1c2,5r1c8".
func CheckChain(c echo.Context) error {
	shape, err := web.ParseShape(c.QueryParam("size"))
	if err != nil {
		return err
	}
	p, err := readCandidates(shape, c.QueryParam("candidates"))
	if err != nil {
		return err
	}
	var nodes []solver.Mark
	for name := range strings.SplitSeq(c.QueryParam("chain"), ",") {
		if name == "" || name[0] < '1' || name[0] > '9' {
			return web.Invalid("%.20q is not a candidate, such as 5r1c2.", name)
		}
		square, err := web.ParseSquare(name[1:], shape.Size())
		if err != nil {
			return err
		}
		nodes = append(nodes, square.Cell().Mark(solver.Digit(name[0]-'0')))
	}
	chain, err := exercise.CheckChain(p, nodes)
	if err != nil {
		return web.Invalid("%v", err)
	}
	return web.Page(c, lookview.Chain(p, chain))
}

func readCandidates(shape solver.Shape, text string) (solver.Position, error) {
	p, cells := solver.NewPosition(shape.EmptyGrid()), strings.Split(text, ",")
	if len(cells) != shape.CellCount() {
		return p, web.Invalid("A %s board has candidates for %d cells, not %d.", shape, shape.CellCount(), len(cells))
	}
	for i, c := range shape.Cells() {
		p.Candidates[c] = 0
		for _, digit := range cells[i] {
			if digit < '1' || int(digit-'0') > shape.Size() {
				return p, web.Invalid("%s cannot have the candidate %q.", c, digit)
			}
			p.Candidates[c] = p.Candidates[c].With(solver.Digit(digit - '0'))
		}
	}
	return p, nil
}
