package cells

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
)

func drawCompareCell(d *Drawer, c echo.Context, cell Live) (templ.Component, error) {
	if cell.ChartsQueens() {
		return QueensWork(cell.N), nil
	}
	return drawRunCell(d, c, cell)
}
