package lesson

import (
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	quizview "github.com/pencilmark/pencilmark/views/quiz"
)

// AnswerQuiz judges a choice among a quiz's options. A script asks for the
// quiz alone, with "part"; a plain form gets a page around it.
func (h *Handler) AnswerQuiz(c echo.Context) error {
	form, err := web.ReadForm(c, MaxAnswerBytes)
	if err != nil {
		return err
	}
	sh, err := h.Cells.SheetAt(c, form.Get("ref"))
	if err != nil {
		return err
	}
	asked, ok := sh.QuizAt(form.Get("cell"))
	if !ok {
		return store.Errorf(store.Conflict, "This quiz is not in the saved page. If you are editing, wait until the notebook is saved; otherwise load the page again.")
	}
	q := &quizview.Quiz{Question: asked, Ref: sh.Ref, Key: form.Get("cell")}
	if err := h.Cells.NoteQuizStanding(c, q); err != nil {
		return err
	}
	if form.Get("do") != "again" {
		if err := h.judgeChoice(c, q, form); err != nil {
			return err
		}
	}
	if form.Has("part") {
		return web.Page(c, quizview.View(q))
	}
	return web.Page(c, quizview.Page(q, sh.Title))
}

func (h *Handler) judgeChoice(c echo.Context, q *quizview.Quiz, form url.Values) error {
	ctx := c.Request().Context()
	if err := h.Store.CheckNotInVote(ctx, access.Who(c), q.Ref, q.Key); err != nil {
		return err
	}
	choice, err := cells.ReadChoice(form, q.Question)
	if err != nil {
		return err
	}
	q.Chosen = choice.Options
	if q.Right == "" {
		return nil
	}
	q.Solved = q.Solved || q.Correct()
	return h.Store.SaveAttempt(ctx, store.Attempt{Owner: access.Who(c), Ref: q.Ref, Cell: q.Key, Move: choice, Correct: q.Correct()})
}
