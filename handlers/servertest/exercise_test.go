package servertest

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/handlers/lesson"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/views/course"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// sitting is a person at one exercise, using its plain form.
type sitting struct {
	person
	ref, cell string
}

// sitAt opens a page, and takes its first exercise.
func (p person) sitAt(path string) sitting {
	p.app.tb.Helper()
	page := p.GET(path).want(http.StatusOK)
	return sitting{p, page.match(`name="ref" value="([^"]+)"`), page.match(`name="cell" value="([^"]+)"`)}
}

// sitAtCell writes a notebook of one exercise, and takes it.
func (p person) sitAtCell(options, body string) sitting {
	p.app.tb.Helper()
	source := "# Practice\n\n```exercise " + options + "\n" + body + "\n```\n"
	return p.sitAt(p.recordNotebook(source).page())
}

func (s sitting) press(button string, fields ...string) reply {
	s.app.tb.Helper()
	return s.post("/exercises", append(fields, "ref", s.ref, "cell", s.cell, "do", button)...)
}

func (s sitting) at(row, col int, action exercise.Action, button string) reply {
	s.app.tb.Helper()
	return s.press(button, "row", strconv.Itoa(row), "col", strconv.Itoa(col), "action", string(action))
}

func (s sitting) make(m exercise.Move) reply {
	s.app.tb.Helper()
	return s.at(m.Row, m.Col, m.Action, m.Digit.String())
}

// says fails the test unless the exercise's answer holds every text.
func (r reply) says(texts ...string) reply {
	r.tb.Helper()
	said := strings.NewReplacer(" ,", ",", " .", ".").Replace(textOf(r.want(http.StatusOK).match(`(?s)aria-live="polite">(.*?)</div>`)))
	for _, text := range texts {
		if !strings.Contains(said, text) {
			r.tb.Fatalf("%s says %q, want %q", r.asked, said, text)
		}
	}
	return r
}

// lessonMove returns a right answer to a lesson's first exercise.
func lessonMove(tb testing.TB, name string) exercise.Move {
	tb.Helper()
	lesson, _ := course.Named(name)
	for _, cell := range lesson.Notebook().Cells {
		if cell.Kind == notebook.Exercise {
			q, err := exercise.Spot(cell.Position, cell.Technique)
			if err != nil {
				tb.Fatal(err)
			}
			return q.Moves()[0]
		}
	}
	tb.Fatal(name, "has no exercise")
	return exercise.Move{}
}

func TestAnExerciseJudgesEachMove(t *testing.T) {
	t.Parallel()
	s := person{app: newApp(t)}.sitAtCell("technique=hidden-single", easyPuzzle)
	s.at(1, 3, exercise.Place, "7").says("Not quite.", "clashes with the given 7 at r1c5").lacks("✓ Solved")
	s.at(7, 9, exercise.Place, "4").says("True, but not the move.", "Naked single").lacks("✓ Solved")
	s.at(1, 6, exercise.Place, "8").says("Right.", "r1c6 is 8").want(http.StatusOK, "✓ Solved<", "Back to the text")
	s.at(3, 7, exercise.Place, "5").says("Right.", "r3c7 is 5")
	s.GET(s.ref).want(http.StatusOK, "✓ Solved<")
}

func TestPredictingASearch(t *testing.T) {
	t.Parallel()
	owner := person{app: newApp(t)}
	guess := owner.sitAtCell("method=backtrack step=1", easyPuzzle)
	guess.at(1, 3, exercise.Place, "back").says("This is not a dead end.")
	guess.at(1, 4, exercise.Place, "6").says("reaches a smaller one that fits first")
	guess.at(1, 4, exercise.Place, "2").says("Right.")

	back := owner.sitAtCell("n=4 step=2", "")
	back.at(3, 2, exercise.Place, "queen").says("attacked by the queen on r2c3, along a diagonal")
	back.at(1, 1, exercise.Place, "back").says("not so far")
	back.at(3, 2, exercise.Place, "5").want(http.StatusBadRequest, "is not a move in this exercise")
	back.at(2, 3, exercise.Place, "back").says("Right.")
}

func TestHintsComeInGradesAndOutlastThePage(t *testing.T) {
	t.Parallel()
	s, move := person{app: newApp(t)}.sitAt("/lessons/x-wing"), lessonMove(t, "x-wing")
	s.press("hint").says("Hint 1. Look at").lacks("Hint 2.")
	s.GET("/lessons").want(http.StatusOK, "Worth another try", `href="/drills/x-wing"`)
	s.press("hint", "hints", "1").says("Hint 2. The pattern").lacks("Hint 3.")
	s.press("hint", "hints", "2").says("Hint 3.", "make the move yourself: strike out")
	s.GET(s.ref).says("Hint 3.")

	s.make(move).says("Right.").want(http.StatusOK, "Answer shown") // though this form owns up to none
	s.GET("/lessons").want(http.StatusOK, "exercises, 1 with hints")
	s.GET(s.ref).lacks("Hint 1.")

	s.make(move).want(http.StatusOK, "Answer shown") // a retry is made knowing the answer
	s.GET("/lessons").want(http.StatusOK, "Worth another try", "1 with hints")
}

func TestABadAnswerIsRefusedAndNotCounted(t *testing.T) {
	t.Parallel()
	s := person{app: newApp(t)}.sitAt("/lessons/rules")
	s.press("3").want(http.StatusUnprocessableEntity, "First choose where")
	s.at(10, 1, exercise.Place, "3").want(http.StatusBadRequest, "from 0 to 4")
	s.at(1, 3, exercise.Place, "5").want(http.StatusBadRequest, "is not a move")
	s.at(1, 3, exercise.Place, "0").want(http.StatusBadRequest, "is not a move")
	s.at(1, 3, exercise.Strike, "3").want(http.StatusBadRequest, "is not something that this exercise asks for")
	s.press("hint", "padding", strings.Repeat("x", lesson.MaxAnswerBytes)).want(http.StatusRequestEntityTooLarge, "4 KB")
	sitting{s.person, s.ref, "changed"}.press("hint").want(http.StatusConflict, "load the page again")
	sitting{s.person, "/lessons/nothing", s.cell}.press("hint").want(http.StatusNotFound)
	s.GET("/lessons").want(http.StatusOK).lacks("Worth another try")
}

func TestEachStudentHasTheirOwnProgress(t *testing.T) {
	t.Parallel()
	teacher := newClassroom(t)
	ann, bob := teacher.student(), teacher.student()
	s := ann.sitAt("/lessons/x-wing")
	s.press("hint").says("Hint 1.")
	ann.post("/lessons/x-wing/read").want(http.StatusSeeOther)
	ann.GET("/lessons").want(http.StatusOK, "Worth another try", "✓ Read")
	for _, other := range []person{bob, teacher, teacher.stranger()} {
		other.GET("/lessons").want(http.StatusOK, "Start here").lacks("Worth another try")
		other.GET(s.ref).want(http.StatusOK).lacks("Hint 1.")
	}
	private := ann.sitAtCell("technique=hidden-single", easyPuzzle)
	sitting{bob, private.ref, private.cell}.press("hint").want(http.StatusNotFound)
}

func TestAnExerciseLeadsToItsTechniquesLesson(t *testing.T) {
	t.Parallel()
	a := newApp(t)
	const link = `<strong class="step-name"><a href="/lessons/naked-single"`
	a.GET(person{app: a}.sitAtCell("technique=naked-single", easyPuzzle).ref).want(http.StatusOK, link)
	a.GET("/lessons/naked-single").want(http.StatusOK).lacks(link)
}
