package handlers

import (
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store/recorder"
	"github.com/pencilmark/pencilmark/views"
)

func init() {
	menuEntries = append(menuEntries, func(_ echo.Context, r *replay) templ.Component {
		if r.run.N > 0 {
			return nil
		}
		return views.MenuLink(views.PuzzlePath(r.run.Start.Givens), "This puzzle’s page")
	})
	decorators = append(decorators, func(r *replay) error {
		if r.Query.Has("again") && r.Step == 0 && r.Run.Mine && r.run.N == 0 && r.Extra == nil {
			r.Extra = views.KnownPuzzle(views.PuzzlePath(r.run.Start.Givens))
		}
		return nil
	})
}

// knownPuzzle returns the address of a puzzle's page if the asker has the puzzle, and otherwise "".
func (s *Server) knownPuzzle(c echo.Context, givens solver.Grid) string {
	if _, err := s.Store.Puzzle(c.Request().Context(), who(c), givens); err != nil || givens.Filled() == 0 {
		return ""
	}
	return views.PuzzlePath(givens)
}

// solveEntered shows the run that the entry form asks for. For a puzzle that was
// entered before, the replay points to its page, and the same run is not recorded twice.
func (s *Server) solveEntered(c echo.Context, req recorder.Request) error {
	if s.knownPuzzle(c, req.Start.Givens) == "" {
		return s.recordAndShow(c, req)
	}
	run, err := s.Store.SameRun(c.Request().Context(), who(c), req.Spec)
	if title := strings.TrimSpace(req.Title); err != nil || title != "" && title != run.Title {
		if run, err = s.record(c, req); err != nil {
			return err
		}
	}
	return seeOther(c, "/runs/"+run.ID+"?again=1")
}
