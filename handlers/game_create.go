package handlers

import (
	"context"
	"math/rand/v2"
	"net/url"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

func init() {
	routes(func(s *Server) { s.post("/games", s.createGame) })
	menuEntries = append(menuEntries, func(_ echo.Context, r *replay) templ.Component {
		if !isSudoku(r.run) || coach.Complete(r.frame.After.Grid) {
			return nil
		}
		return views.PlayFromStep(r.run.ID, r.Step)
	})
}

// createGame starts a game from "run" and "step", from a "level", from the text
// of a "position", or else from the entry form. With "resume", it goes back to the
// position's unfinished game if there is one.
func (s *Server) createGame(c echo.Context) error {
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	game := store.NewGame{Title: form.Get("title")}
	var entry views.Entry
	switch {
	case form.Has("run") || form.Has("level"):
		start := s.gameFromStep
		if form.Has("level") {
			start = s.gameOfLevel
		}
		if game, err = start(c, form); err != nil {
			return err
		}
		return s.startGame(c, game)
	case form.Has("position"):
		entry = views.Entry{Paste: form.Get("position"), Title: game.Title}
		game.Start, err = parsePuzzle(entry.Paste)
		entry.Fill(game.Start.Grid)
		if err == nil && form.Has("resume") {
			return s.resumeGame(c, game)
		}
	default:
		entry, game.Start, err = readEntry(form)
	}
	if err == nil {
		err = s.startGame(c, game)
	}
	if err != nil {
		return s.showEntry(c, entry, err)
	}
	return nil
}

func (s *Server) gameFromStep(c echo.Context, form url.Values) (game store.NewGame, err error) {
	ctx := c.Request().Context()
	run, err := s.Store.Run(ctx, who(c), form.Get("run"))
	if err != nil {
		return game, err
	}
	if !isSudoku(run) {
		return game, invalid("Only a Sudoku can be played, and this run is of N-Queens.")
	}
	step, err := number(form, "step", 0, 0, run.Steps)
	if err != nil {
		return game, err
	}
	frame, err := s.Store.Frame(ctx, run, step)
	if err != nil {
		return game, err
	}
	game = store.NewGame{Title: run.Title, Start: frame.After, Parent: store.Branch{Run: run.ID, Step: step}}
	if isGame(run) {
		log, err := s.Store.Log(ctx, run, step)
		if err != nil {
			return game, err
		}
		game.Notes = log.Moves[step].Notes
	} else if run.Method != solver.Candidates { // the others keep no candidates
		game.Start = withAllCandidates(run.Start.Givens, game.Start.Grid)
	}
	return game, nil
}

// resumeGame sends the browser to the puzzle's unfinished game that was played last, or else starts one.
func (s *Server) resumeGame(c echo.Context, n store.NewGame) error {
	ctx := c.Request().Context()
	puzzle, err := s.Store.Puzzle(ctx, who(c), n.Start.Givens)
	if store.CodeOf(err) == store.NotFound {
		return s.startGame(c, n)
	}
	if err != nil {
		return err
	}
	games, err := s.Store.Games(ctx, who(c), store.GameFilter{Puzzle: puzzle.ID, Status: store.Unfinished, Limit: 1})
	if err != nil {
		return err
	}
	if len(games) == 0 {
		return s.startGame(c, n)
	}
	return seeOther(c, "/games/"+games[0].ID)
}

func (s *Server) gameOfLevel(c echo.Context, form url.Values) (game store.NewGame, err error) {
	level, err := solver.ParseLevel(form.Get("level"))
	if err != nil {
		return game, invalid("%v", err)
	}
	ctx, cancel := context.WithTimeout(c.Request().Context(), generateTime)
	defer cancel()
	givens, err := solver.Generate(ctx, solver.GenerateOptions{Level: level, Seed: rand.Uint64()})
	if err != nil {
		return game, store.Errorf(store.Unavailable, "No %s puzzle turned up within the limit of %.0f seconds: try again.", level, generateTime.Seconds())
	}
	return store.NewGame{Start: solver.NewPosition(givens)}, nil
}

// startGame saves a new game for the asker, and sends the browser to it.
func (s *Server) startGame(c echo.Context, n store.NewGame) error {
	path, err := s.newGame(c, n)
	if err != nil {
		return err
	}
	return seeOther(c, path)
}

// newGame saves a new game for the asker, and returns its address.
func (s *Server) newGame(c echo.Context, n store.NewGame) (string, error) {
	switch {
	case n.Start.Grid.Filled() == 0:
		return "", invalid("The board is empty. Type or paste a puzzle, or choose “New puzzle”.")
	case coach.Complete(n.Start.Grid):
		return "", invalid("This grid is already full and correct, so there is nothing left to play.")
	}
	ctx := c.Request().Context()
	n.Owner = who(c)
	game, err := s.Store.CreateGame(ctx, n)
	if err != nil {
		return "", err
	}
	if game.Puzzle.Solutions == 1 && game.Puzzle.Level == "" {
		rating, err := solver.Rate(solver.NewPosition(n.Start.Givens))
		if err == nil {
			err = s.Store.RatePuzzle(ctx, game.Puzzle.ID, rating)
		}
		if err != nil {
			return "", err
		}
	}
	return "/games/" + game.ID, nil
}
