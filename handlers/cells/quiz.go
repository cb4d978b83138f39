package cells

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/views/notebook"
	quizview "github.com/pencilmark/pencilmark/views/quiz"
)

// QuizKey names what a quiz of the page at ref asks. It tells nothing of the
// answer. A copy's differs, so nobody scores by marking a copy of their own.
func QuizKey(ref string, q notebook.Question) string {
	asked := []string{ref, q.Prompt.Source}
	for _, option := range q.Options {
		asked = append(asked, option.Source)
	}
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(nil, "%q", asked)))
}

// QuizAt returns the sheet's quiz with a key, with its answer, for judging.
func (sh *Sheet) QuizAt(key string) (notebook.Question, bool) {
	cells := sh.whole
	if sh.IsWhole() {
		cells = sh.Cells
	}
	for _, cell := range cells {
		if cell.Kind == notebook.Quiz && cell.Err == nil && QuizKey(sh.Ref, cell.Quiz) == key {
			return cell.Quiz, true
		}
	}
	return notebook.Question{}, false
}

func drawQuizCell(d *Drawer, c echo.Context, cell Live) (templ.Component, error) {
	q := &quizview.Quiz{Question: cell.Quiz, Ref: cell.Sheet.Ref, Key: QuizKey(cell.Sheet.Ref, cell.Quiz)}
	return quizview.View(q), d.NoteQuizStanding(c, q)
}

// NoteQuizStanding fills in whether the asker has answered a quiz rightly, and whether a class set it.
func (d *Drawer) NoteQuizStanding(c echo.Context, q *quizview.Quiz) (err error) {
	if q.Solved, _, err = d.Store.Solved(c.Request().Context(), access.Who(c), q.Ref, q.Key); err != nil {
		return err
	}
	q.Task, err = d.IsTask(c, q.Ref, q.Key)
	return err
}

// ReadChoice reads a quiz's form: the option that was pressed, or those that were ticked.
func ReadChoice(form url.Values, q notebook.Question) (exercise.Move, error) {
	numbers := []string{form.Get("do")}
	if q.Several {
		numbers = form["option"]
	}
	var letters string
	for i := range q.Options {
		if slices.Contains(numbers, strconv.Itoa(i+1)) {
			letters += notebook.Letters[i : i+1]
		}
	}
	if letters == "" || len(letters) != len(numbers) {
		return exercise.Move{}, web.Invalid("First choose among the options, A to %c.", notebook.Letters[len(q.Options)-1])
	}
	return exercise.Choice(letters), nil
}
