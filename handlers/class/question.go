package class

import (
	"context"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	classview "github.com/pencilmark/pencilmark/views/class"
	exerciseview "github.com/pencilmark/pencilmark/views/exercise"
)

// Question asks "What happens next?", reveals it or withdraws it.
func (h *Handler) Question(c echo.Context, class store.Class) error {
	ctx := c.Request().Context()
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	switch do := form.Get("do"); do {
	case "ask":
		err = h.ask(ctx, class)
	case "withdraw":
		err = h.Store.WithdrawQuestion(ctx, access.Who(c), class.Code)
	case "reveal":
		err = h.reveal(ctx, class)
	default:
		err = web.Invalid(`"do" must be ask, reveal or withdraw, not %.40q.`, do)
	}
	if err != nil {
		return err
	}
	h.hub.announce(class.Code)
	return backToProjector(c, class)
}

func (h *Handler) ask(ctx context.Context, class store.Class) error {
	run, err := h.Store.Run(ctx, class.Owner, class.Run)
	if err != nil {
		return err
	}
	if class.Step >= run.Steps {
		return store.Errorf(store.Conflict, "This is the last step, so nothing happens next: go back to an earlier one.")
	}
	asked, err := h.Cells.Prediction(ctx, run, class.Step)
	if store.CodeOf(err) == store.Invalid {
		return store.Errorf(store.Conflict, "The next step changes nothing on the board, so there is nothing to predict: ask at another step.")
	}
	if err != nil {
		return err
	}
	return h.Store.Ask(ctx, class.Owner, class, viewmodel.Run(run, class.Owner).Name(), asked)
}

// reveal goes on to the step that an open question asks for, or without the run just gives the answer.
func (h *Handler) reveal(ctx context.Context, class store.Class) error {
	q, err := h.Store.Question(ctx, class)
	if err != nil || !q.Open() {
		return err
	}
	err = h.Store.MoveClass(ctx, class.Owner, class.Code, class.Run, store.Spot{Step: q.Step + 1})
	if store.CodeOf(err) == store.NotFound {
		return h.Store.RevealQuestion(ctx, class.Owner, class.Code)
	}
	return err
}

// openQuestion returns a class's open question, as an exercise.
func (h *Handler) openQuestion(ctx context.Context, class store.Class, q store.Question) (*exerciseview.Exercise, error) {
	asked, err := h.Store.Asked(ctx, class)
	if err != nil {
		return nil, err
	}
	if asked != nil {
		return &exerciseview.Exercise{Question: *asked}, nil
	}
	run, err := h.Store.Run(ctx, class.Owner, class.Run)
	if err != nil {
		return nil, err
	}
	fromRun, err := h.Cells.Prediction(ctx, run, q.Step)
	return &exerciseview.Exercise{Question: fromRun}, err
}

// readPrediction reads a whole answer from an exercise's form.
func readPrediction(form url.Values, e *exerciseview.Exercise) error {
	if err := cells.ReadAnswer(form, e); err != nil {
		return err
	}
	if e.Move.Row == 0 || e.Move.Col == 0 {
		return web.Invalid("First choose where on the board it happens.")
	}
	if err := cells.FinishMove(form, e); err != nil {
		return err
	}
	if err := e.Check(e.Move); err != nil {
		return web.Invalid("%v.", err)
	}
	return nil
}

// Answer saves a student's prediction. A script gets the question again, with the answer drawn on it.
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
	e, err := h.openQuestion(ctx, class, q)
	if err != nil {
		return err
	}
	if err = readPrediction(form, e); err == nil {
		err = h.Store.Predict(ctx, access.Who(c), class.Code, q.ID, e.Move, e.Judge(e.Move))
	}
	switch {
	case err != nil && !web.WantsJSON(c):
		return h.showFollower(c, "", err)
	case err != nil:
		return err
	case web.WantsJSON(c):
		return web.Page(c, classview.AnswerForm(JoinPath(class.Code), q.ID, e))
	}
	return web.SeeOther(c, JoinPath(class.Code))
}
