package handlers

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

const (
	// labelTime is how long one request goes on labelling moves. Its reply says
	// how many are saved, and the page sends the rest again.
	labelTime = 2 * time.Second
	maxClock  = 10_000 * time.Hour
)

func init() {
	routes(func(s *Server) {
		s.get("/games/:id", s.showGame)
		s.get("/games/:id/moves", s.listMoves)
		s.post("/games/:id/moves", s.saveMoves)
		s.post("/games/:id/fork", s.forkGame)
	})
}

func (s *Server) findGame(c echo.Context) (store.Game, error) {
	return s.Store.Game(c.Request().Context(), who(c), c.Param("id"))
}

// openGame returns the asker's game that the route names, with its moves.
func (s *Server) openGame(c echo.Context) (store.Game, *coach.Log, error) {
	game, err := s.findGame(c)
	if err != nil {
		return game, nil, err
	}
	log, err := s.Store.Log(c.Request().Context(), game.Run, game.Steps)
	return game, log, err
}

// play is a game, or what is new in it, as it goes between the page and the server.
type play struct {
	Moves    []coach.Move        `json:"moves"`
	Ms       int64               `json:"ms"`
	Settings *store.GameSettings `json:"settings"`
}

func (s *Server) showGame(c echo.Context) error {
	game, log, err := s.openGame(c)
	if err != nil {
		return err
	}
	noStore(c) // Back must not bring an old board
	last := log.Moves[log.Last()]
	return page(c, views.PlayPage(views.Play{
		Game:     gameViews(game)[0],
		Board:    solver.Position{Givens: game.Start.Givens, Grid: last.Grid, Candidates: last.Marks},
		Notes:    last.Notes,
		MaxMoves: store.MaxMoves,
		State:    play{log.Moves, game.Time.Milliseconds(), &game.Settings},
	}))
}

// listMoves gives the moves "after" a number, so that a tab can catch up with another.
func (s *Server) listMoves(c echo.Context) error {
	game, err := s.findGame(c)
	if err != nil {
		return err
	}
	after, err := number(c.QueryParams(), "after", 0, 0, store.MaxMoves)
	if err != nil {
		return err
	}
	moves, err := s.Store.Moves(c.Request().Context(), game.Run, after+1, game.Steps)
	if err != nil {
		return err
	}
	noStore(c)
	return c.JSON(http.StatusOK, play{append([]coach.Move{}, moves...), game.Time.Milliseconds(), &game.Settings})
}

// saveMoves adds moves to a game. Sending a move twice does no harm, since its
// reply may have been lost; another move under the same number is a conflict.
func (s *Server) saveMoves(c echo.Context) error {
	var sent play
	if err := readJSON(c, maxBodyBytes, &sent); err != nil {
		return err
	}
	for _, m := range sent.Moves {
		if m.N < 1 || m.Ms < 0 {
			return invalid("Moves count from 1 and their clock from 0, but one is move %d at %d ms.", m.N, m.Ms)
		}
		sent.Ms = max(sent.Ms, m.Ms)
	}
	if sent.Ms > maxClock.Milliseconds() {
		return invalid("The game's clock is past the limit of %s hours.", views.Number(int(maxClock.Hours())))
	}
	for {
		game, log, err := s.openGame(c)
		if err != nil {
			return err
		}
		for _, m := range sent.Moves {
			if log.Differs(m) {
				return store.ErrGameMovedOn
			}
		}
		switch err := s.addMoves(c.Request().Context(), game, log, sent); {
		case err == nil:
			return c.JSON(http.StatusOK, map[string]int64{"saved": log.Last()})
		case !errors.Is(err, store.ErrGameMovedOn): // else another request saved first, and may have saved the same
			return err
		}
	}
}

func (s *Server) addMoves(ctx context.Context, game store.Game, log *coach.Log, sent play) error {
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
			return invalid("%s", views.AsSentence(err.Error()))
		}
		p.Moves, p.Solved = append(p.Moves, saved), log.Solved()
	}
	if game.Status == store.Done {
		p.Ms = 0 // its clock has stopped
	}
	return s.Store.SavePlay(ctx, game, p)
}

// forkGame copies a game as far as "moves", for a tab whose later moves differ from the saved ones.
func (s *Server) forkGame(c echo.Context) error {
	var body struct {
		Moves int64 `json:"moves"`
	}
	if err := readJSON(c, maxBodyBytes, &body); err != nil {
		return err
	}
	fork, err := s.Store.ForkGame(c.Request().Context(), who(c), c.Param("id"), body.Moves)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusCreated, map[string]string{"id": fork.ID})
}
