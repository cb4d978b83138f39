package game

import (
	"context"
	"math/rand/v2"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/entry"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	entryview "github.com/pencilmark/pencilmark/views/entry"
)

// Create starts a game from "run" and "step", from a "level" and "size", from the text
// of a "position", or else from the entry form. With "resume", it goes back to the
// position's unfinished game if there is one.
func (h *Handler) Create(c echo.Context) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	game := store.NewGame{Title: form.Get("title")}
	var typed entryview.Entry
	switch {
	case form.Has("run") || form.Has("level"):
		start := h.gameFromStep
		if form.Has("level") {
			start = h.gameOfLevel
		}
		if game, err = start(c, form); err != nil {
			return err
		}
		return h.startGame(c, game)
	case form.Has("position"):
		typed = entryview.Entry{Paste: form.Get("position"), Title: game.Title}
		game.Start, err = web.ParsePuzzle(typed.Paste)
		typed.Fill(game.Start.Grid)
		if err == nil && form.Has("resume") {
			return h.resumeGame(c, game)
		}
	default:
		typed, game.Start, err = entry.Read(form)
	}
	if err == nil {
		err = h.startGame(c, game)
	}
	if err != nil {
		return h.Entry.Show(c, typed, err)
	}
	return nil
}

func (h *Handler) gameFromStep(c echo.Context, form url.Values) (game store.NewGame, err error) {
	ctx := c.Request().Context()
	run, err := h.Store.Run(ctx, access.Who(c), form.Get("run"))
	if err != nil {
		return game, err
	}
	if !player.IsSudoku(run) {
		return game, web.Invalid("Only a Sudoku can be played, and this run is of N-Queens.")
	}
	step, err := web.Number(form, "step", 0, 0, run.Steps)
	if err != nil {
		return game, err
	}
	frame, err := h.Store.Frame(ctx, run, step)
	if err != nil {
		return game, err
	}
	game = store.NewGame{Title: run.Title, Start: frame.After, Parent: store.Branch{Run: run.ID, Step: step}}
	if player.IsGame(run) {
		log, err := h.Store.Log(ctx, run, step)
		if err != nil {
			return game, err
		}
		game.Notes = log.Moves[step].Notes
	} else if run.Method != solver.Candidates { // the others keep no candidates
		game.Start = player.WithAllCandidates(run.Start.Givens, game.Start.Grid)
	}
	return game, nil
}

// resumeGame sends the browser to the puzzle's unfinished game that was played last, or else starts one.
func (h *Handler) resumeGame(c echo.Context, n store.NewGame) error {
	ctx := c.Request().Context()
	puzzle, err := h.Store.Puzzle(ctx, access.Who(c), n.Start.Givens)
	if store.CodeOf(err) == store.NotFound {
		return h.startGame(c, n)
	}
	if err != nil {
		return err
	}
	games, err := h.Store.Games(ctx, access.Who(c), store.GameFilter{Puzzle: puzzle.ID, Status: store.Unfinished, Limit: 1})
	if err != nil {
		return err
	}
	if len(games) == 0 {
		return h.startGame(c, n)
	}
	return web.SeeOther(c, "/games/"+games[0].ID)
}

func (h *Handler) gameOfLevel(c echo.Context, form url.Values) (game store.NewGame, err error) {
	level, err := solver.ParseLevel(form.Get("level"))
	if err != nil {
		return game, web.Invalid("%v", err)
	}
	shape, err := web.ParseShape(form.Get("size"))
	if err != nil {
		return game, err
	}
	options := solver.GenerateOptions{Size: shape.Size(), Level: level, Seed: rand.Uint64()}
	if err := options.Validate(); err != nil {
		return game, web.Invalid("%v", err)
	}
	ctx, cancel := context.WithTimeout(c.Request().Context(), entry.GenerateTime)
	defer cancel()
	givens, err := entry.Generate(ctx, options, func(int) {})
	if err != nil {
		return game, store.Errorf(store.Unavailable, "No %s puzzle turned up within the limit of %.0f seconds: try again.", level, entry.GenerateTime.Seconds())
	}
	return store.NewGame{Start: solver.NewPosition(givens)}, nil
}

// startGame saves a new game for the asker, and sends the browser to it.
func (h *Handler) startGame(c echo.Context, n store.NewGame) error {
	path, err := h.Entry.NewGame(c, n)
	if err != nil {
		return err
	}
	return web.SeeOther(c, path)
}
