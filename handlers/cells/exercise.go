package cells

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	exerciseview "github.com/pencilmark/pencilmark/views/exercise"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// ExerciseKey names what a cell asks, whatever is edited around it. Attempts are saved under it.
func ExerciseKey(cell notebook.Cell) string {
	p := &cell.Position
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%s %s %d %d %s %s %d", cell.Technique, cell.Methods, cell.Step, cell.N, p.Givens, p.Grid, p.Candidates)))
}

// ExerciseIndex returns where the exercise with a key is among some cells, or -1.
func ExerciseIndex(cells []notebook.Cell, key string) int {
	return slices.IndexFunc(cells, func(cell notebook.Cell) bool {
		return cell.Kind == notebook.Exercise && cell.Err == nil && ExerciseKey(cell) == key
	})
}

func drawExerciseCell(d *Drawer, c echo.Context, cell Live) (templ.Component, error) {
	q, err := d.QuestionOf(c.Request().Context(), cell)
	if err != nil {
		return nil, err
	}
	e := &exerciseview.Exercise{Question: q, Ref: cell.Sheet.Ref, Key: ExerciseKey(cell.Cell)}
	return exerciseview.View(e), d.NoteStanding(c, e)
}

// NoteStanding fills in whether the asker has solved an exercise, the hints that are open, and whether a class set it.
func (d *Drawer) NoteStanding(c echo.Context, e *exerciseview.Exercise) (err error) {
	if e.Solved, e.SolvedHints, err = d.Store.Solved(c.Request().Context(), access.Who(c), e.Ref, e.Key); err != nil {
		return err
	}
	if e.Task, err = d.IsTask(c, e.Ref, e.Key); err != nil {
		return err
	}
	if e.Task {
		if e.NoHints, err = d.Store.BarsHints(c.Request().Context(), access.Who(c), e.Ref, e.Key); err != nil {
			return err
		}
	}
	e.Hints, err = d.Store.HintsOpen(c.Request().Context(), access.Who(c), e.Ref, e.Key)
	return err
}

// QuestionOf returns what an exercise cell asks.
func (d *Drawer) QuestionOf(ctx context.Context, cell Live) (exercise.Question, error) {
	if cell.Technique == "" {
		return d.Prediction(ctx, cell.Runs[0], cell.Step)
	}
	q, err := exercise.Spot(cell.Position, cell.Technique)
	if err != nil {
		return q, web.Invalid("%v", err)
	}
	return q.AimedAt(cell.Aim), nil
}

// Prediction asks for the step of a saved run that follows step n.
func (d *Drawer) Prediction(ctx context.Context, run store.Run, n int64) (q exercise.Question, err error) {
	switch {
	case n >= run.Steps && run.Status == store.Running:
		return q, store.Errorf(store.Unavailable, "The run has not reached step %s yet: load the page again in a moment.", views.Number(n))
	case n >= run.Steps:
		return q, web.Invalid("The run has %s, so step=%d leaves nothing to predict.", views.Count(run.Steps, "step", "steps"), n)
	}
	now, err := d.Store.Frame(ctx, run, n)
	if err != nil {
		return q, err
	}
	next, err := d.Store.Frame(ctx, run, n+1)
	if err != nil {
		return q, err
	}
	scene := exercise.Scene{Position: now.After, Marks: player.ShowsCandidates(run), Queens: run.N, Guesses: now.Guesses}
	if now.Search != nil {
		scene.Columns, scene.Guesses = now.Search.Queens(), player.StandingGuesses(now.Search)
		scene.Inferred = player.InferredSquares(now.Search)
	}
	if q, err = exercise.Predict(run.Method, scene, now.Step, next.Step); err != nil {
		return q, web.Invalid("%v", err)
	}
	return q, nil
}
