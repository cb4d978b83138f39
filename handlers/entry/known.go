package entry

import (
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
	"github.com/pencilmark/pencilmark/views"
)

// KnownPuzzle returns the address of a puzzle's page if the asker has the puzzle, and otherwise "".
func (f *Form) KnownPuzzle(c echo.Context, givens solver.Grid) string {
	if _, err := f.Store.Puzzle(c.Request().Context(), access.Who(c), givens); err != nil || givens.Filled() == 0 {
		return ""
	}
	return views.PuzzlePath(givens)
}

// Solve shows the run that the entry form asks for. For a puzzle that was
// entered before, the replay points to its page, and the same run is not recorded twice.
func (f *Form) Solve(c echo.Context, req recorder.Request) error {
	if f.KnownPuzzle(c, req.Start.Givens) == "" {
		return f.Players.RecordAndShow(c, req)
	}
	run, err := f.Players.RecordOnce(c, req)
	if err != nil {
		return err
	}
	title, err := store.CleanTitle(req.Title)
	if err == nil && title != "" && title != run.Title {
		run, err = f.Players.Record(c, req)
	}
	if err != nil {
		return err
	}
	return web.SeeOther(c, "/runs/"+run.ID+"?again=1")
}
