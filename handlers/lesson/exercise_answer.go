package lesson

import (
	"net/http"
	"net/url"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	exerciseview "github.com/pencilmark/pencilmark/views/exercise"
	lessonview "github.com/pencilmark/pencilmark/views/lesson"
)

// MaxAnswerBytes is the limit on an exercise's form.
const MaxAnswerBytes = 4 << 10

// Answer judges a move or gives the next hint. A script asks for the
// exercise alone, with "part"; a plain form gets a page around it.
func (h *Handler) Answer(c echo.Context) error {
	form, err := web.ReadForm(c, MaxAnswerBytes)
	if err != nil {
		return err
	}
	e, whole, err := h.findExercise(c, form.Get("ref"), form.Get("cell"))
	if err != nil {
		return err
	}
	if err := h.Store.CheckNotInVote(c.Request().Context(), access.Who(c), e.Ref, e.Key); err != nil {
		return err
	}
	if err := cells.ReadAnswer(form, e); err != nil {
		return err
	}
	onShow := e.Hints
	if err := h.Cells.NoteStanding(c, e); err != nil { // hints read in another tab count too
		return err
	}
	hunted := false
	if e.Hunt != nil {
		if hunted, err = h.answerHunt(c, e, form, onShow); err != nil {
			return err
		}
	}
	status := http.StatusOK
	switch do := form.Get("do"); {
	case e.Problem != "":
		status = http.StatusUnprocessableEntity
	case hunted:
	case do == "again":
		e.Move = exercise.Move{}
	case do == "hint" && e.NoHints:
		status, e.Problem = http.StatusForbidden, "Your teacher set this exercise with no hints."
	case do == "hint":
		if err := h.hint(c, e, onShow); err != nil {
			return err
		}
	case e.Move.Row == 0 || e.Move.Col == 0:
		status, e.Problem = http.StatusUnprocessableEntity, "First choose where on the board to make the move."
	default:
		if err := h.judge(c, e, form); err != nil {
			return err
		}
	}
	if err := h.Cells.NoteStanding(c, e); err != nil {
		return err
	}
	if form.Has("part") {
		return web.Render(c, status, exerciseview.View(e))
	}
	return web.Render(c, status, whole)
}

// hint opens the grade of hint after the one that the reader has on show.
func (h *Handler) hint(c echo.Context, e *exerciseview.Exercise, onShow int) error {
	e.Hints = min(min(e.Hints, onShow)+1, exercise.Grades)
	if e.Hints == exercise.Grades {
		e.Move = exercise.MovesOf(e.Answers[0])[0] // chosen, so that one press makes it
	}
	return h.Store.OpenHints(c.Request().Context(), attemptAt(c, e))
}

// judge completes the move, and saves the attempt.
func (h *Handler) judge(c echo.Context, e *exerciseview.Exercise, form url.Values) error {
	if err := cells.FinishMove(form, e); err != nil {
		return err
	}
	return h.saveVerdict(c, e, e.Judge(e.Move))
}

func (h *Handler) saveVerdict(c echo.Context, e *exerciseview.Exercise, verdict exercise.Verdict) error {
	e.Verdict = &verdict
	return h.Store.SaveAttempt(c.Request().Context(), attemptAt(c, e))
}

// attemptAt returns the record of an exercise as it stands.
func attemptAt(c echo.Context, e *exerciseview.Exercise) store.Attempt {
	a := store.Attempt{
		Owner: access.Who(c), Ref: e.Ref, Cell: e.Key, Technique: e.Technique,
		Move: e.Move, Correct: e.Verdict != nil && e.Verdict.Right, Hints: e.Hints,
	}
	switch { // a mixed drill counts for the technique that was used, or else for the simplest that was missed
	case e.Ref != drillsRef || e.Technique != "":
	case a.Correct:
		a.Technique = e.Verdict.Step.Technique
	default:
		a.Technique = e.Answers[0].Technique
	}
	return a
}

// findExercise returns an exercise of a page that the asker may read, and a
// page that shows it alone.
func (h *Handler) findExercise(c echo.Context, ref, key string) (*exerciseview.Exercise, templ.Component, error) {
	if ref == drillsRef {
		return h.findDrill(c, key)
	}
	if ref == practiceRef || ref == placementRef {
		round, err := h.roundAt(c, ref)
		if err != nil {
			return nil, nil, err
		}
		e, err := h.exerciseOf(c, round, key)
		return e, lessonview.RoundPositionPage(round, e), err
	}
	sh, err := h.Cells.SheetAt(c, ref)
	if err != nil {
		return nil, nil, err
	}
	i := cells.ExerciseIndex(sh.Cells, key)
	if i < 0 {
		return nil, nil, store.Errorf(store.Conflict, "This exercise is not in the saved page. If you are editing, wait until the notebook is saved; otherwise load the page again.")
	}
	cell, err := h.Cells.RunCell(c.Request().Context(), sh, i)
	if err != nil {
		return nil, nil, err
	}
	if cell.Err != nil {
		return nil, nil, cell.Err
	}
	q, err := h.Cells.QuestionOf(c.Request().Context(), cell)
	e := &exerciseview.Exercise{Question: q, Ref: sh.Ref, Key: key}
	return e, exerciseview.Page(e, sh.Title), err
}
