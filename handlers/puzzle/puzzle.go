package puzzle

import (
	"context"
	"math"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
	"github.com/pencilmark/pencilmark/views"
	puzzleview "github.com/pencilmark/pencilmark/views/puzzle"
)

// workPageSize is how many runs, and how many games, a puzzle's page lists at once.
const workPageSize = 20

// WithGivens hands a handler the puzzle that its route names, and reads its form.
func WithGivens(handle func(echo.Context, solver.Grid) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		var givens solver.Grid
		if givens.UnmarshalText([]byte(strings.ReplaceAll(c.Param("givens"), "0", "."))) != nil {
			return store.Errorf(store.NotFound, "There is no such page: a puzzle's address ends in its 16, 36 or 81 digits, with 0 for a blank.")
		}
		if err := givens.Validate(); err != nil {
			return err
		}
		if _, err := web.ReadForm(c, web.MaxBodyBytes); err != nil {
			return err
		}
		return handle(c, givens)
	}
}

// Show answers GET /puzzles/:givens.
func (h *Handler) Show(c echo.Context, givens solver.Grid) error {
	details, err := h.puzzleDetails(c, givens)
	if err != nil {
		return err
	}
	details.Deleted = c.QueryParam("deleted")
	details.Notice = map[string]string{"1": "Saved.", "both": bothNotesKept}[c.QueryParam("saved")]
	return web.Page(c, puzzleview.Page(details))
}

// puzzleDetails gathers what the asker has done with a puzzle, which may be nothing.
func (h *Handler) puzzleDetails(c echo.Context, givens solver.Grid) (puzzleview.Details, error) {
	at, err := web.Number(c.QueryParams(), "page", 1, 1, math.MaxInt32/workPageSize)
	details := puzzleview.Details{Solved: solver.Solve(givens), Page: int(at)}
	if err != nil {
		return details, err
	}
	ctx, offset := c.Request().Context(), (details.Page-1)*workPageSize
	p, err := h.ratedPuzzle(ctx, access.Who(c), givens)
	if store.CodeOf(err) == store.NotFound {
		details.Givens, details.Solutions = givens, details.Solved.Count
		return details, nil
	} else if err != nil {
		return details, err
	}
	details.Puzzle = puzzleView(p)
	details.Was, details.Typed = details.Words, details.Words
	games, err := h.Store.Games(ctx, access.Who(c), store.GameFilter{Puzzle: p.ID, Offset: offset, Limit: workPageSize + 1})
	if err != nil {
		return details, err
	}
	runs, err := h.Store.PuzzleRuns(ctx, access.Who(c), p.ID, offset, workPageSize+1)
	details.More = max(len(games), len(runs)) > workPageSize
	details.Games = viewmodel.Games(games[:min(len(games), workPageSize)]...)
	details.Runs = viewmodel.Runs(runs[:min(len(runs), workPageSize)])
	return details, err
}

// ratedPuzzle returns the owner's puzzle, with its level if a moment is enough to find it.
func (h *Handler) ratedPuzzle(ctx context.Context, owner store.ProfileID, givens solver.Grid) (store.LibraryPuzzle, error) {
	p, err := h.Store.Puzzle(ctx, owner, givens)
	if err != nil || p.Solutions != 1 || p.Level != "" {
		return p, err
	}
	waiting, cancel := context.WithTimeout(ctx, player.Patience)
	defer cancel()
	h.Recorder.Rate(waiting, p.Puzzle)
	return h.Store.Puzzle(ctx, owner, givens)
}

const bothNotesKept = "Saved. The notes had also been changed somewhere else, so both versions are kept."

// Edit answers POST /puzzles/:givens.
func (h *Handler) Edit(c echo.Context, givens solver.Grid) error {
	words := func(prefix string) store.PuzzleWords {
		return store.PuzzleWords{Title: c.FormValue(prefix + "title"), Tags: c.FormValue(prefix + "tags"), Notes: c.FormValue(prefix + "notes")}
	}
	saved, merged, refusal := h.Store.EditPuzzle(c.Request().Context(), access.Who(c), givens, words("was-"), words(""))
	notice, mark := "Saved.", "1"
	if merged {
		notice, mark = bothNotesKept, "both"
	}
	switch {
	case refusal == nil && web.WantsJSON(c):
		return c.JSON(http.StatusOK, map[string]any{"saved": saved, "merged": merged, "notice": notice})
	case refusal == nil:
		return web.SeeOther(c, views.PuzzlePath(givens)+"?saved="+mark+"#notes")
	case web.WantsJSON(c):
		return refusal
	}
	details, err := h.puzzleDetails(c, givens)
	if err != nil {
		return err
	}
	p := web.ProblemOf(c, refusal)
	details.Was, details.Typed, details.Problem = puzzleview.Words(words("was-")), puzzleview.Words(words("")), p.Message
	return web.Render(c, p.Status, puzzleview.Page(details))
}

// Star answers POST /puzzles/:givens/star.
func (h *Handler) Star(c echo.Context, givens solver.Grid) error {
	if err := h.Store.StarPuzzle(c.Request().Context(), access.Who(c), givens, c.FormValue("starred") == "1"); err != nil {
		return err
	}
	return web.SeeOther(c, web.LocalPath(c.FormValue("back"), views.PuzzlePath(givens)))
}

// Solve answers POST /puzzles/:givens/solve.
func (h *Handler) Solve(c echo.Context, givens solver.Grid) error {
	method, err := web.ParseMethod(c.FormValue("method"))
	if err != nil {
		return err
	}
	spec := store.Spec{Method: method, Path: web.PagePath(method, c.FormValue("path")), Start: solver.NewPosition(givens)}
	run, err := h.Players.RecordOnce(c, recorder.Request{NewRun: store.NewRun{Spec: spec, Title: c.FormValue("title")}})
	if err != nil {
		return err
	}
	return web.SeeOther(c, "/runs/"+run.ID)
}

// Delete answers POST /puzzles/:givens/delete.
func (h *Handler) Delete(c echo.Context, givens solver.Grid) error {
	p, err := h.Store.Puzzle(c.Request().Context(), access.Who(c), givens)
	if err != nil {
		return err
	}
	return h.deletePuzzles(c, []int64{p.ID})
}

var workStates = []struct {
	work store.Work
	puzzleview.State
}{
	{store.GameSolved, puzzleview.State{Class: "solved", Words: "Solved by me"}},
	{store.GameUnfinished, puzzleview.State{Class: "running", Words: "Game in progress"}},
	{store.RunSolved, puzzleview.State{Words: "Solved by a method"}},
	{store.RunStuck, puzzleview.State{Class: "stuck", Words: "A method got stuck"}},
	{store.RunRunning, puzzleview.State{Class: "running", Words: "Recording"}},
	{store.RunStopped, puzzleview.State{Class: "stopped", Words: "A run was stopped"}},
}

func puzzleView(p store.LibraryPuzzle) puzzleview.Puzzle {
	view := puzzleview.Puzzle{
		Words: puzzleview.Words(p.Words()), ID: p.ID, Givens: p.Givens, RunTitle: p.RunTitle, TagList: p.Tags, Starred: p.Starred,
		Solutions: p.Solutions, Level: p.Level, Rating: p.Rating, Needs: p.Techniques, Added: p.Added, Used: p.Used,
		Playing: p.Work&store.GameUnfinished != 0,
	}
	for _, state := range workStates {
		if p.Work&state.work != 0 {
			view.States = append(view.States, state.State)
		}
	}
	return view
}
