// Package program serves the editor for people's own solvers, and takes their traces. It never runs one.
package program

import (
	"math"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/judge"
	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// Handler answers this package's routes.
type Handler struct {
	*web.App
	Cells *cells.Drawer
}

func namesHomework(c echo.Context) bool { return c.QueryParams().Has("notebook") }

// askedAssignment reads "notebook" and "cell", or else "n" or any number of "puzzle", with "guesses".
func (h *Handler) askedAssignment(c echo.Context) (a cells.Assignment, err error) {
	query := c.QueryParams()
	if namesHomework(c) {
		return h.Cells.AskedHomework(c)
	}
	if a.MostGuesses, err = web.Number(query, "guesses", 0, 1, math.MaxInt32); err != nil {
		return a, err
	}
	if query.Has("n") {
		n, err := web.ParseQueens(query.Get("n"))
		a.Problems = []solver.Problem{problem.Queens(n)}
		return a, err
	}
	if strings.TrimSpace(query.Get("puzzle")) == "" {
		return a, web.Invalid(`Give "puzzle" for a Sudoku, or "n" for queens.`)
	}
	for _, text := range query["puzzle"] {
		problems, err := notebook.ReadProblems(text)
		if err != nil {
			return a, err
		}
		for _, p := range problems {
			if !slices.Contains(a.Problems, p) {
				a.Problems = append(a.Problems, p)
			}
		}
		if len(a.Problems) > judge.MaxProblems {
			return a, web.Invalid("The puzzles are over the limit of %d for one program.", judge.MaxProblems)
		}
	}
	return a, nil
}
