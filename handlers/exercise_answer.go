package handlers

import (
	"net/http"
	"net/url"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

func init() {
	routes(func(s *Server) { s.post("/exercises", s.answerExercise) })
}

const maxAnswerBytes = 4 << 10

// answerExercise judges a move or gives the next hint. A script asks for the
// exercise alone, with "part"; a plain form gets a page around it.
func (s *Server) answerExercise(c echo.Context) error {
	form, err := readForm(c, maxAnswerBytes)
	if err != nil {
		return err
	}
	e, whole, err := s.findExercise(c, form.Get("ref"), form.Get("cell"))
	if err != nil {
		return err
	}
	if err := readAnswer(form, e); err != nil {
		return err
	}
	onShow := e.Hints
	if err := s.noteStanding(c, e); err != nil { // hints read in another tab count too
		return err
	}
	status := http.StatusOK
	switch do := form.Get("do"); {
	case do == "again":
		e.Move = exercise.Move{}
	case do == "hint":
		if err := s.hint(c, e, onShow); err != nil {
			return err
		}
	case e.Move.Row == 0 || e.Move.Col == 0:
		status, e.Problem = http.StatusUnprocessableEntity, "First choose where on the board to make the move."
	default:
		if err := s.judge(c, e, form); err != nil {
			return err
		}
	}
	if err := s.noteStanding(c, e); err != nil {
		return err
	}
	if form.Has("part") {
		return render(c, status, views.ExerciseView(e))
	}
	return render(c, status, whole)
}

// readAnswer reads what an exercise's form keeps from one post to the next.
func readAnswer(form url.Values, e *views.Exercise) error {
	e.Move.Action = exercise.Action(form.Get("action"))
	for _, field := range []struct {
		name string
		into *int
		most int
	}{{"hints", &e.Hints, exercise.Grades}, {"row", &e.Move.Row, e.Size()}, {"col", &e.Move.Col, e.Size()}} {
		n, err := number(form, field.name, 0, 0, int64(field.most))
		if err != nil {
			return err
		}
		*field.into = int(n)
	}
	return nil
}

// finishMove completes the move with the button that was pressed.
func finishMove(form url.Values, e *views.Exercise) error {
	switch do := form.Get("do"); {
	case do == "back":
		e.Move.Action = exercise.TakeBack
	case do == "queen" && e.IsQueens():
		e.Move.Action = exercise.Place
	case len(do) == 1 && do >= "1" && do <= "9" && !e.IsQueens():
		e.Move.Digit = solver.Digit(do[0] - '0')
	default:
		return invalid("%.40q is not a move in this exercise.", do)
	}
	if !slices.Contains(e.Actions(), e.Move.Action) {
		return invalid("%.40q is not something that this exercise asks for.", e.Move.Action)
	}
	return nil
}

// hint opens the grade of hint after the one that the reader has on show.
func (s *Server) hint(c echo.Context, e *views.Exercise, onShow int) error {
	if e.Hints = min(min(e.Hints, onShow)+1, exercise.Grades); e.Hints == exercise.Grades {
		e.Move = exercise.MovesOf(e.Answers[0])[0] // chosen, so that one press makes it
	}
	return s.Store.OpenHints(c.Request().Context(), attemptAt(c, e))
}

// judge completes the move, and saves the attempt.
func (s *Server) judge(c echo.Context, e *views.Exercise, form url.Values) error {
	if err := finishMove(form, e); err != nil {
		return err
	}
	verdict := e.Judge(e.Move)
	e.Verdict = &verdict
	return s.Store.SaveAttempt(c.Request().Context(), attemptAt(c, e))
}

// attemptAt returns the record of an exercise as it stands.
func attemptAt(c echo.Context, e *views.Exercise) store.Attempt {
	a := store.Attempt{
		Owner: who(c), Ref: e.Ref, Cell: e.Key, Technique: e.Technique,
		Move: e.Move, Correct: e.Verdict != nil && e.Verdict.Right, Hints: e.Hints,
	}
	switch { // a mixed drill counts for the technique that was used, or else for the simplest that was missed
	case e.Ref == drillsRef && a.Correct:
		a.Technique = e.Verdict.Step.Technique
	case e.Ref == drillsRef:
		a.Technique = e.Answers[0].Technique
	}
	return a
}

// findExercise returns an exercise of a page that the asker may read, and a
// page that shows it alone.
func (s *Server) findExercise(c echo.Context, ref, key string) (*views.Exercise, templ.Component, error) {
	if ref == drillsRef {
		return s.findDrill(c, key)
	}
	sh, err := s.sheetAt(c, ref)
	if err != nil {
		return nil, nil, err
	}
	i := exerciseIndex(sh.cells, key)
	if i < 0 {
		return nil, nil, store.Errorf(store.Conflict, "This exercise is not in the saved page. If you are editing, wait until the notebook is saved; otherwise load the page again.")
	}
	alone := *sh
	alone.cells = sh.cells[i : i+1]
	cells, err := s.runCells(c.Request().Context(), &alone)
	if err != nil {
		return nil, nil, err
	}
	cell := cells[0]
	if cell.Err != nil {
		return nil, nil, cell.Err
	}
	cell.sheet, cell.index = sh, i
	q, err := s.questionOf(c.Request().Context(), cell)
	e := &views.Exercise{Question: q, Ref: sh.ref, Key: key}
	return e, views.ExercisePage(e, sh.title), err
}
