package entry

import (
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
	"github.com/pencilmark/pencilmark/store"
)

// NewGame saves a new game for the asker, and returns its address.
func (f *Form) NewGame(c echo.Context, n store.NewGame) (string, error) {
	switch {
	case n.Start == solver.NewPosition(n.Start.Shape().EmptyGrid()):
		return "", web.Invalid("The board is empty. Type or paste a puzzle, or choose “New puzzle”.")
	case coach.Complete(n.Start.Grid):
		return "", web.Invalid("This grid is already full and correct, so there is nothing left to play.")
	}
	ctx := c.Request().Context()
	n.Owner = access.Who(c)
	game, err := f.Store.CreateGame(ctx, n)
	if err != nil {
		return "", err
	}
	if game.Puzzle.Solutions == 1 && game.Puzzle.Level == "" {
		rating, err := solver.Rate(solver.NewPosition(n.Start.Givens))
		if err == nil {
			err = f.Store.RatePuzzle(ctx, game.Puzzle.ID, rating)
		}
		if err != nil {
			return "", err
		}
	}
	return "/games/" + game.ID, nil
}
