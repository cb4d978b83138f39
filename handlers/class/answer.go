package class

import (
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	classview "github.com/pencilmark/pencilmark/views/class"
	exerciseview "github.com/pencilmark/pencilmark/views/exercise"
)

// Answer saves a student's vote. A script gets the question again, with the answer drawn on it.
func (h *Handler) Answer(c echo.Context) error {
	ctx := c.Request().Context()
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	class, _, err := h.attending(c)
	if err != nil {
		return err
	}
	q, err := h.Store.Question(ctx, class)
	if err != nil {
		return err
	}
	if !q.Open() || form.Get("question") != web.Decimal(q.ID) {
		return store.Errorf(store.Conflict, "That question is closed, so your answer was not counted.")
	}
	asked, err := h.question(ctx, class, q)
	if err != nil {
		return err
	}
	move, verdict, err := judgeAnswer(form, asked.Asked)
	if err == nil {
		err = h.Store.Predict(ctx, access.Who(c), class.Code, q.ID, move, verdict)
	}
	switch {
	case err != nil && !web.WantsJSON(c):
		return h.showFollower(c, "", err)
	case err != nil:
		return err
	case web.WantsJSON(c):
		return web.Page(c, classview.FollowedQuestion(JoinPath(class.Code), asked, move))
	}
	return web.SeeOther(c, JoinPath(class.Code))
}

// judgeAnswer reads an answer from a question's form, and judges it.
func judgeAnswer(form url.Values, asked classview.Asked) (move exercise.Move, verdict exercise.Verdict, err error) {
	if asked.Quiz != nil {
		move, err = cells.ReadChoice(form, *asked.Quiz)
		return move, exercise.Verdict{Right: move.Options == asked.Quiz.Right}, err
	}
	e := &exerciseview.Exercise{Question: *asked.Move}
	if err := cells.ReadAnswer(form, e); err != nil {
		return move, verdict, err
	}
	if e.Move.Row == 0 || e.Move.Col == 0 {
		return move, verdict, web.Invalid("First choose where on the board it happens.")
	}
	if err := cells.FinishMove(form, e); err != nil {
		return move, verdict, err
	}
	if err := e.Check(e.Move); err != nil {
		return move, verdict, web.Invalid("%v.", err)
	}
	return e.Move, e.Judge(e.Move), nil
}
