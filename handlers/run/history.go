package run

import (
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	runview "github.com/pencilmark/pencilmark/views/run"
)

const historyPageSize = 20

// History answers GET /history.
func (h *Handler) History(c echo.Context) error {
	cursor := c.QueryParam("cursor")
	runs, next, err := h.Store.Runs(c.Request().Context(), access.Who(c), cursor, historyPageSize)
	if err != nil {
		return err
	}
	history := runview.History{Runs: viewmodel.Runs(runs), Path: "/history", Next: next, Paged: cursor != "", Deleted: c.QueryParam("deleted")}
	if history.Paged {
		history.Path += "?cursor=" + url.QueryEscape(cursor)
	}
	return web.Page(c, runview.HistoryPage(history))
}

// ToHistory leads from the address above a run's to the list of runs.
func ToHistory(c echo.Context) error { return web.SeeOther(c, "/history") }
