package handlers

import (
	"context"
	"math"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
	"github.com/pencilmark/pencilmark/views"
)

func init() {
	routes(func(s *Server) {
		s.get("/puzzles/:givens", withGivens(s.showPuzzle))
		s.post("/puzzles/:givens", withGivens(s.editPuzzle))
		s.post("/puzzles/:givens/star", withGivens(s.starPuzzle))
		s.post("/puzzles/:givens/solve", withGivens(s.solvePuzzle))
		s.post("/puzzles/:givens/delete", withGivens(s.deletePuzzle))
	})
}

// withGivens hands a handler the puzzle that its route names, and reads its form.
func withGivens(handle func(echo.Context, solver.Grid) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		var givens solver.Grid
		if givens.UnmarshalText([]byte(strings.ReplaceAll(c.Param("givens"), "0", "."))) != nil {
			return store.Errorf(store.NotFound, "There is no such page: a puzzle's address ends in its 81 digits, with 0 for a blank.")
		}
		if err := givens.Validate(); err != nil {
			return err
		}
		if _, err := readForm(c, maxBodyBytes); err != nil {
			return err
		}
		return handle(c, givens)
	}
}

func (s *Server) showPuzzle(c echo.Context, givens solver.Grid) error {
	details, err := s.puzzleDetails(c, givens)
	if err != nil {
		return err
	}
	details.Deleted = c.QueryParam("deleted")
	details.Notice = map[string]string{"1": "Saved.", "both": bothNotesKept}[c.QueryParam("saved")]
	return page(c, views.PuzzlePage(details))
}

// puzzleDetails gathers what the asker has done with a puzzle, which may be nothing.
func (s *Server) puzzleDetails(c echo.Context, givens solver.Grid) (views.PuzzleDetails, error) {
	at, err := number(c.QueryParams(), "page", 1, 1, math.MaxInt32/historyPageSize)
	details := views.PuzzleDetails{Solved: solver.Solve(givens), Page: int(at)}
	if err != nil {
		return details, err
	}
	ctx, offset := c.Request().Context(), (details.Page-1)*historyPageSize
	p, err := s.ratedPuzzle(ctx, who(c), givens)
	if store.CodeOf(err) == store.NotFound {
		details.Givens, details.Solutions = givens, details.Solved.Count
		return details, nil
	} else if err != nil {
		return details, err
	}
	details.Puzzle = puzzleView(p)
	details.Was, details.Typed = details.PuzzleWords, details.PuzzleWords
	games, err := s.Store.Games(ctx, who(c), store.GameFilter{Puzzle: p.ID, Offset: offset, Limit: historyPageSize + 1})
	if err != nil {
		return details, err
	}
	runs, err := s.Store.PuzzleRuns(ctx, who(c), p.ID, offset, historyPageSize+1)
	details.More = max(len(games), len(runs)) > historyPageSize
	details.Games = gameViews(games[:min(len(games), historyPageSize)]...)
	details.Runs = runViews(runs[:min(len(runs), historyPageSize)])
	return details, err
}

// ratedPuzzle returns the owner's puzzle, with its level if a moment is enough to find it.
func (s *Server) ratedPuzzle(ctx context.Context, owner store.ProfileID, givens solver.Grid) (store.LibraryPuzzle, error) {
	p, err := s.Store.Puzzle(ctx, owner, givens)
	if err != nil || p.Solutions != 1 || p.Level != "" {
		return p, err
	}
	waiting, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	s.Recorder.Rate(waiting, p.Puzzle)
	return s.Store.Puzzle(ctx, owner, givens)
}

const bothNotesKept = "Saved. The notes had also been changed somewhere else, so both versions are kept."

func (s *Server) editPuzzle(c echo.Context, givens solver.Grid) error {
	words := func(prefix string) store.PuzzleWords {
		return store.PuzzleWords{Title: c.FormValue(prefix + "title"), Tags: c.FormValue(prefix + "tags"), Notes: c.FormValue(prefix + "notes")}
	}
	saved, merged, refusal := s.Store.EditPuzzle(c.Request().Context(), who(c), givens, words("was-"), words(""))
	notice, mark := "Saved.", "1"
	if merged {
		notice, mark = bothNotesKept, "both"
	}
	switch {
	case refusal == nil && wantsJSON(c):
		return c.JSON(http.StatusOK, map[string]any{"saved": saved, "merged": merged, "notice": notice})
	case refusal == nil:
		return seeOther(c, views.PuzzlePath(givens)+"?saved="+mark+"#notes")
	case wantsJSON(c):
		return refusal
	}
	details, err := s.puzzleDetails(c, givens)
	if err != nil {
		return err
	}
	p := problemOf(c, refusal)
	details.Was, details.Typed, details.Problem = views.PuzzleWords(words("was-")), views.PuzzleWords(words("")), p.Message
	return render(c, p.status, views.PuzzlePage(details))
}

func (s *Server) starPuzzle(c echo.Context, givens solver.Grid) error {
	if err := s.Store.StarPuzzle(c.Request().Context(), who(c), givens, c.FormValue("starred") == "1"); err != nil {
		return err
	}
	return seeOther(c, localPath(c.FormValue("back"), views.PuzzlePath(givens)))
}

func (s *Server) solvePuzzle(c echo.Context, givens solver.Grid) error {
	method, err := parseMethod(c.FormValue("method"))
	if err != nil {
		return err
	}
	spec := store.Spec{Method: method, Start: solver.NewPosition(givens)}
	if run, err := s.Store.SameRun(c.Request().Context(), who(c), spec); err == nil {
		return seeOther(c, "/runs/"+run.ID)
	}
	return s.recordAndShow(c, recorder.Request{NewRun: store.NewRun{Spec: spec, Title: c.FormValue("title")}})
}

func (s *Server) deletePuzzle(c echo.Context, givens solver.Grid) error {
	p, err := s.Store.Puzzle(c.Request().Context(), who(c), givens)
	if err != nil {
		return err
	}
	return s.deletePuzzles(c, []int64{p.ID})
}

var workStates = []struct {
	work store.Work
	views.PuzzleState
}{
	{store.GameSolved, views.PuzzleState{Class: "solved", Words: "Solved by me"}},
	{store.GameUnfinished, views.PuzzleState{Class: "running", Words: "Game in progress"}},
	{store.RunSolved, views.PuzzleState{Words: "Solved by a method"}},
	{store.RunStuck, views.PuzzleState{Class: "stuck", Words: "A method got stuck"}},
	{store.RunRunning, views.PuzzleState{Class: "running", Words: "Recording"}},
	{store.RunStopped, views.PuzzleState{Class: "stopped", Words: "A run was stopped"}},
}

func puzzleView(p store.LibraryPuzzle) views.Puzzle {
	view := views.Puzzle{
		PuzzleWords: views.PuzzleWords(p.Words()), ID: p.ID, Givens: p.Givens, RunTitle: p.RunTitle, TagList: p.Tags, Starred: p.Starred,
		Solutions: p.Solutions, Level: p.Level, Rating: p.Rating, Needs: p.Techniques, Added: p.Added, Used: p.Used,
		Playing: p.Work&store.GameUnfinished != 0,
	}
	for _, state := range workStates {
		if p.Work&state.work != 0 {
			view.States = append(view.States, state.PuzzleState)
		}
	}
	return view
}
