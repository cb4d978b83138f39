// Package try serves a search by hand. Nothing is saved: the address holds the moves.
package try

import (
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/hand"
	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/views"
	tryview "github.com/pencilmark/pencilmark/views/try"
)

const defaultQueens = "8"

// Show answers GET /try.
func Show(c echo.Context) error {
	query := c.QueryParams()
	if !query.Has("n") && !query.Has("puzzle") {
		query.Set("n", defaultQueens)
	}
	attempt, err := askedAttempt(c, query)
	if err != nil {
		p := web.ProblemOf(c, err)
		return web.Render(c, p.Status, tryview.Page(nil, query, p.Message))
	}
	return web.Page(c, tryview.Page(attempt, query, ""))
}

// Frame is the board and the tree alone, after a move.
func Frame(c echo.Context) error {
	attempt, err := askedAttempt(c, c.QueryParams())
	if err != nil {
		return err
	}
	attempt.Embedded = c.QueryParams().Has("bare")
	return web.Page(c, tryview.View(attempt))
}

// askedAttempt plays the "moves" made so far, and then one more "move". A move
// that is refused ends the search there, and what came before it stands.
func askedAttempt(c echo.Context, query url.Values) (*tryview.Attempt, error) {
	p, err := askedProblem(query)
	if err != nil {
		return nil, err
	}
	state, err := player.ReadTreeState(query)
	if err != nil {
		return nil, err
	}
	search, err := hand.New(p)
	if err != nil {
		return nil, web.Invalid("%s", views.AsSentence(err.Error()))
	}
	refusal := ""
	for move := range strings.FieldsFuncSeq(query.Get("moves")+"."+query.Get("move"), func(c rune) bool { return c == '.' }) {
		if err := search.Play(move); err != nil {
			refusal = views.AsSentence(err.Error())
			break
		}
	}
	attempt, err := cells.AttemptOf(c.Request().Context(), search, state)
	if err != nil {
		return nil, err
	}
	attempt.Refusal = refusal
	return attempt, nil
}

func askedProblem(query url.Values) (problem.Problem, error) {
	switch {
	case query.Has("n") && query.Has("puzzle"):
		return problem.Problem{}, web.Invalid("Give a number of queens or a puzzle, not both.")
	case query.Has("puzzle"):
		position, err := web.ParsePuzzle(query.Get("puzzle"))
		return problem.Sudoku(position.Grid), err
	}
	n, err := web.ParseQueens(query.Get("n"))
	return problem.Queens(n), err
}
