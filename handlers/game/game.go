package game

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	gameview "github.com/pencilmark/pencilmark/views/game"
)

const (
	// labelTime is how long one request goes on labelling moves. Its reply says
	// how many are saved, and the page sends the rest again.
	labelTime = 2 * time.Second
	// MaxClock is the longest time that a game's clock may show.
	MaxClock = 10_000 * time.Hour
)

func (h *Handler) findGame(c echo.Context) (store.Game, error) {
	return h.Store.Game(c.Request().Context(), access.Who(c), c.Param("id"))
}

// moveBytes is about what a log takes for each move.
const moveBytes = 800

// openGame returns the asker's game that the route names, with its moves. Putting
// the log back in logs, once it has only saved moves, spares the next request reading them all.
func (h *Handler) openGame(c echo.Context) (store.Game, *coach.Log, error) {
	game, err := h.findGame(c)
	if err != nil {
		return game, nil, err
	}
	earlier, _ := h.logs.Take(game.ID)
	log, err := h.Store.CatchUp(c.Request().Context(), game.Run, earlier)
	return game, log, err
}

// Play is a game, or what is new in it, as it goes between the page and the server.
type Play struct {
	Moves    []coach.Move        `json:"moves"`
	Ms       int64               `json:"ms"`
	Settings *store.GameSettings `json:"settings"`
}

// Show answers GET /games/:id.
func (h *Handler) Show(c echo.Context) error {
	game, log, err := h.openGame(c)
	if err != nil {
		return err
	}
	defer h.logs.Put(game.ID, log)
	web.NoStore(c) // Back must not bring an old board
	last := log.Moves[log.Last()]
	return web.Page(c, gameview.PlayPage(gameview.Play{
		Game:     viewmodel.Games(game)[0],
		Board:    solver.Position{Givens: game.Start.Givens, Grid: last.Grid, Candidates: last.Marks},
		Notes:    last.Notes,
		MaxMoves: store.MaxMoves,
		State:    Play{log.Moves, game.Time.Milliseconds(), &game.Settings},
	}))
}

// ListMoves gives the moves "after" a number, so that a tab can catch up with another.
func (h *Handler) ListMoves(c echo.Context) error {
	game, err := h.findGame(c)
	if err != nil {
		return err
	}
	after, err := web.Number(c.QueryParams(), "after", 0, 0, store.MaxMoves)
	if err != nil {
		return err
	}
	moves, err := h.Store.Moves(c.Request().Context(), game.Run, after+1, game.Steps)
	if err != nil {
		return err
	}
	web.NoStore(c)
	return c.JSON(http.StatusOK, Play{append([]coach.Move{}, moves...), game.Time.Milliseconds(), &game.Settings})
}

// SaveMoves adds moves to a game. Sending a move twice does no harm, since its
// reply may have been lost; another move under the same number is a conflict.
func (h *Handler) SaveMoves(c echo.Context) error {
	var sent Play
	if err := web.ReadJSON(c, web.MaxBodyBytes, &sent); err != nil {
		return err
	}
	for _, m := range sent.Moves {
		if m.N < 1 || m.Ms < 0 {
			return web.Invalid("Moves count from 1 and their clock from 0, but one is move %d at %d ms.", m.N, m.Ms)
		}
		sent.Ms = max(sent.Ms, m.Ms)
	}
	if sent.Ms > MaxClock.Milliseconds() {
		return web.Invalid("The game's clock is past the limit of %s hours.", views.Number(int(MaxClock.Hours())))
	}
	for {
		game, log, err := h.openGame(c)
		if err != nil {
			return err
		}
		for _, m := range sent.Moves {
			if log.Differs(m) {
				return store.ErrGameMovedOn
			}
		}
		switch err := h.addMoves(c.Request().Context(), game, log, sent); {
		case err == nil:
			defer h.logs.Put(game.ID, log)
			return c.JSON(http.StatusOK, map[string]int64{"saved": log.Last()})
		case !errors.Is(err, store.ErrGameMovedOn): // else another request saved first, and may have saved the same
			return err
		}
	}
}

func (h *Handler) addMoves(ctx context.Context, game store.Game, log *coach.Log, sent Play) error {
	p := store.Play{Ms: sent.Ms, Settings: sent.Settings}
	began := time.Now()
	for _, m := range sent.Moves {
		if m.N <= game.Steps {
			continue
		}
		// Those within the limit are saved, so that only the first one past it is refused.
		if len(p.Moves) > 0 && (time.Since(began) > labelTime || m.N > store.MaxMoves) {
			break
		}
		saved, err := log.Add(m)
		if err != nil {
			return web.Invalid("%s", views.AsSentence(err.Error()))
		}
		p.Moves, p.Solved = append(p.Moves, saved), log.Solved()
	}
	if game.Status == store.Done {
		p.Ms = 0 // its clock has stopped
	}
	return h.Store.SavePlay(ctx, game, p)
}

// Fork copies a game as far as "moves", for a tab whose later moves differ from the saved ones.
func (h *Handler) Fork(c echo.Context) error {
	var body struct {
		Moves int64 `json:"moves"`
	}
	if err := web.ReadJSON(c, web.MaxBodyBytes, &body); err != nil {
		return err
	}
	fork, err := h.Store.ForkGame(c.Request().Context(), access.Who(c), c.Param("id"), body.Moves)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusCreated, map[string]string{"id": fork.ID})
}
