package cells

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/player"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

func drawCompareCell(s *Drawer, c echo.Context, cell Live) (templ.Component, error) {
	if cell.ChartsQueens() {
		return QueensWork(cell.N), nil
	}
	comparison, err := s.Players.Compare(c.Request().Context(), cell.Runs, player.EmbeddedAt(c, 0))
	if err != nil {
		return nil, err
	}
	return playerview.SideBySide(comparison), nil
}
