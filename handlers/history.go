package handlers

import (
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/views"
)

const historyPageSize = 20

func init() {
	routes(func(s *Server) {
		s.get("/history", s.showHistory)
		s.get("/runs", func(c echo.Context) error { return seeOther(c, "/history") })
	})
}

func (s *Server) showHistory(c echo.Context) error {
	cursor := c.QueryParam("cursor")
	runs, next, err := s.Store.Runs(c.Request().Context(), who(c), cursor, historyPageSize)
	if err != nil {
		return err
	}
	history := views.History{Runs: runViews(runs), Path: "/history", Next: next, Paged: cursor != "", Deleted: c.QueryParam("deleted")}
	if history.Paged {
		history.Path += "?cursor=" + url.QueryEscape(cursor)
	}
	return page(c, views.HistoryPage(history))
}
