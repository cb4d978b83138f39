package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

const (
	gamesPerPage    = 20
	gamesOnHomePage = 3
)

func init() {
	routes(func(s *Server) {
		s.get("/games", s.showGames)
		s.post("/games/:id/delete", s.deleteGame)
		s.post("/games/:id/restore", s.restoreGame)
	})
	homeParts = append(homeParts, func(s *Server, c echo.Context, home *views.Home) error {
		games, err := s.Store.Games(c.Request().Context(), who(c), store.GameFilter{Status: store.Unfinished, Limit: gamesOnHomePage})
		home.Continue = gameViews(games...)
		return err
	})
}

func (s *Server) showGames(c echo.Context) error {
	at, err := number(c.QueryParams(), "page", 1, 1, 1_000_000)
	if err != nil {
		return err
	}
	list := views.Games{Show: c.QueryParam("show"), Page: at, Deleted: c.QueryParam("deleted")}
	status, ok := map[string]store.Status{"": "", "unfinished": store.Unfinished, "solved": store.Done}[list.Show]
	if !ok {
		return invalid(`"show" must be unfinished or solved, not %.40q.`, list.Show)
	}
	games, err := s.Store.Games(c.Request().Context(), who(c), store.GameFilter{Status: status, Offset: int(at-1) * gamesPerPage, Limit: gamesPerPage + 1})
	if err != nil {
		return err
	}
	list.Games, list.More = gameViews(games[:min(len(games), gamesPerPage)]...), len(games) > gamesPerPage
	return page(c, views.GamesPage(list))
}

func (s *Server) deleteGame(c echo.Context) error {
	game, err := s.findGame(c)
	if err != nil {
		return err
	}
	if err := s.Store.DeleteRun(c.Request().Context(), who(c), game.ID, true); err != nil {
		return err
	}
	return seeOther(c, "/games?deleted="+game.ID)
}

func (s *Server) restoreGame(c echo.Context) error {
	if err := s.Store.RestoreRun(c.Request().Context(), who(c), c.Param("id")); err != nil {
		return err
	}
	return seeOther(c, "/games")
}

// gameViews returns games as the pages show them to their owner.
func gameViews(games ...store.Game) []views.Game {
	shown := make([]views.Game, len(games))
	for i, g := range games {
		shown[i] = views.Game{Run: runView(g.Run, g.Owner), Grid: g.Grid, Time: g.Time, Played: g.Played}
	}
	return shown
}
