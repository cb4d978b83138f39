package handlers

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
)

func init() { cellDrawers[notebook.Exercise] = drawExerciseCell }

// exerciseKey names what a cell asks, whatever is edited around it. Attempts are saved under it.
func exerciseKey(cell notebook.Cell) string {
	p := &cell.Position
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%s %s %d %d %s %s %d", cell.Technique, cell.Methods, cell.Step, cell.N, p.Givens, p.Grid, p.Candidates)))
}

// exerciseIndex returns where the exercise with a key is among some cells, or -1.
func exerciseIndex(cells []notebook.Cell, key string) int {
	return slices.IndexFunc(cells, func(cell notebook.Cell) bool {
		return cell.Kind == notebook.Exercise && cell.Err == nil && exerciseKey(cell) == key
	})
}

func drawExerciseCell(s *Server, c echo.Context, cell liveCell) (templ.Component, error) {
	q, err := s.questionOf(c.Request().Context(), cell)
	if err != nil {
		return nil, err
	}
	e := &views.Exercise{Question: q, Ref: cell.sheet.ref, Key: exerciseKey(cell.Cell)}
	return views.ExerciseView(e), s.noteStanding(c, e)
}

// noteStanding fills in whether the asker has solved an exercise, the hints that are open, and whether a class set it.
func (s *Server) noteStanding(c echo.Context, e *views.Exercise) (err error) {
	if e.Solved, e.SolvedHints, err = s.Store.Solved(c.Request().Context(), who(c), e.Ref, e.Key); err != nil {
		return err
	}
	if e.Task, err = s.isTask(c, e.Ref, e.Key); err != nil {
		return err
	}
	e.Hints, err = s.Store.HintsOpen(c.Request().Context(), who(c), e.Ref, e.Key)
	return err
}

// questionOf returns what an exercise cell asks.
func (s *Server) questionOf(ctx context.Context, cell liveCell) (exercise.Question, error) {
	if cell.Technique == "" {
		return s.prediction(ctx, cell.runs[0], cell.Step)
	}
	q, err := exercise.Spot(cell.Position, cell.Technique)
	if err != nil {
		return q, invalid("%v", err)
	}
	if cell.index > 0 && cell.sheet.cells[cell.index-1].Kind == notebook.Text {
		text := strings.TrimSpace(cell.sheet.cells[cell.index-1].Source)
		q = q.Following(text[strings.LastIndex(text, "\n")+1:])
	}
	return q, nil
}

// prediction asks for the step of a saved run that follows step n.
func (s *Server) prediction(ctx context.Context, run store.Run, n int64) (q exercise.Question, err error) {
	switch {
	case n >= run.Steps && run.Status == store.Running:
		return q, store.Errorf(store.Unavailable, "The run has not reached step %s yet: load the page again in a moment.", views.Number(n))
	case n >= run.Steps:
		return q, invalid("The run has %s, so step=%d leaves nothing to predict.", views.Count(run.Steps, "step", "steps"), n)
	}
	now, err := s.Store.Frame(ctx, run, n)
	if err != nil {
		return q, err
	}
	next, err := s.Store.Frame(ctx, run, n+1)
	if err != nil {
		return q, err
	}
	scene := exercise.Scene{Position: now.After, Marks: showsCandidates(run), Queens: run.N, Guesses: now.Guesses}
	if now.Search != nil {
		scene.Columns, scene.Guesses = now.Search.Queens(), standingGuesses(now.Search)
	}
	if q, err = exercise.Predict(run.Method, scene, now.Step, next.Step); err != nil {
		return q, invalid("%v", err)
	}
	return q, nil
}
