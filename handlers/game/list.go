package game

import (
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	gameview "github.com/pencilmark/pencilmark/views/game"
)

const gamesPerPage = 20

// List answers GET /games.
func (h *Handler) List(c echo.Context) error {
	at, err := web.Number(c.QueryParams(), "page", 1, 1, 1_000_000)
	if err != nil {
		return err
	}
	list := gameview.Games{Show: c.QueryParam("show"), Page: at, Deleted: c.QueryParam("deleted")}
	status, ok := map[string]store.Status{"": "", "unfinished": store.Unfinished, "solved": store.Done}[list.Show]
	if !ok {
		return web.Invalid(`"show" must be unfinished or solved, not %.40q.`, list.Show)
	}
	games, err := h.Store.Games(c.Request().Context(), access.Who(c), store.GameFilter{Status: status, Offset: int(at-1) * gamesPerPage, Limit: gamesPerPage + 1})
	if err != nil {
		return err
	}
	list.Games, list.More = viewmodel.Games(games[:min(len(games), gamesPerPage)]...), len(games) > gamesPerPage
	return web.Page(c, gameview.ListPage(list))
}

// Start answers GET /play.
func (h *Handler) Start(c echo.Context) error {
	unfinished, err := h.Entry.UnfinishedGames(c)
	if err != nil {
		return err
	}
	return web.Page(c, gameview.StartPage(unfinished))
}

// Delete answers POST /games/:id/delete.
func (h *Handler) Delete(c echo.Context) error {
	game, err := h.findGame(c)
	if err != nil {
		return err
	}
	if err := h.Store.DeleteRun(c.Request().Context(), access.Who(c), game.ID, true); err != nil {
		return err
	}
	return web.SeeOther(c, "/games?deleted="+game.ID)
}

// Restore answers POST /games/:id/restore.
func (h *Handler) Restore(c echo.Context) error {
	if err := h.Store.RestoreRun(c.Request().Context(), access.Who(c), c.Param("id")); err != nil {
		return err
	}
	return web.SeeOther(c, "/games")
}
