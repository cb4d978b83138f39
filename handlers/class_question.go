package handlers

import (
	"context"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// question asks "What happens next?", reveals it or withdraws it.
func (cl *classes) question(c echo.Context, class store.Class) error {
	ctx := c.Request().Context()
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	switch do := form.Get("do"); do {
	case "ask":
		err = cl.ask(ctx, class)
	case "withdraw":
		err = cl.Store.WithdrawQuestion(ctx, who(c), class.Code)
	case "reveal":
		err = cl.reveal(ctx, class)
	default:
		err = invalid(`"do" must be ask, reveal or withdraw, not %.40q.`, do)
	}
	if err != nil {
		return err
	}
	cl.hub.announce(class.Code)
	return backToProjector(c, class)
}

func (cl *classes) ask(ctx context.Context, class store.Class) error {
	run, err := cl.Store.Run(ctx, class.Owner, class.Run)
	if err != nil {
		return err
	}
	if class.Step >= run.Steps {
		return store.Errorf(store.Conflict, "This is the last step, so nothing happens next: go back to an earlier one.")
	}
	asked, err := cl.prediction(ctx, run, class.Step)
	if store.CodeOf(err) == store.Invalid {
		return store.Errorf(store.Conflict, "The next step changes nothing on the board, so there is nothing to predict: ask at another step.")
	}
	if err != nil {
		return err
	}
	return cl.Store.Ask(ctx, class.Owner, class, runView(run, class.Owner).Name(), asked)
}

// reveal goes on to the step that an open question asks for, or without the run just gives the answer.
func (cl *classes) reveal(ctx context.Context, class store.Class) error {
	q, err := cl.Store.Question(ctx, class)
	if err != nil || !q.Open() {
		return err
	}
	err = cl.Store.MoveClass(ctx, class.Owner, class.Code, class.Run, store.Spot{Step: q.Step + 1})
	if store.CodeOf(err) == store.NotFound {
		return cl.Store.RevealQuestion(ctx, class.Owner, class.Code)
	}
	return err
}

// openQuestion returns a class's open question, as an exercise.
func (cl *classes) openQuestion(ctx context.Context, class store.Class, q store.Question) (*views.Exercise, error) {
	asked, err := cl.Store.Asked(ctx, class)
	if err != nil {
		return nil, err
	}
	if asked != nil {
		return &views.Exercise{Question: *asked}, nil
	}
	run, err := cl.Store.Run(ctx, class.Owner, class.Run)
	if err != nil {
		return nil, err
	}
	fromRun, err := cl.prediction(ctx, run, q.Step)
	return &views.Exercise{Question: fromRun}, err
}

// readPrediction reads a whole answer from an exercise's form.
func readPrediction(form url.Values, e *views.Exercise) error {
	if err := readAnswer(form, e); err != nil {
		return err
	}
	if e.Move.Row == 0 || e.Move.Col == 0 {
		return invalid("First choose where on the board it happens.")
	}
	if err := finishMove(form, e); err != nil {
		return err
	}
	if err := e.Check(e.Move); err != nil {
		return invalid("%v.", err)
	}
	return nil
}

// answer saves a student's prediction. A script gets the question again, with the answer drawn on it.
func (cl *classes) answer(c echo.Context) error {
	ctx := c.Request().Context()
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	class, _, err := cl.attending(c)
	if err != nil {
		return err
	}
	q, err := cl.Store.Question(ctx, class)
	if err != nil {
		return err
	}
	if !q.Open() || form.Get("question") != decimal(q.ID) {
		return store.Errorf(store.Conflict, "That question is closed, so your answer was not counted.")
	}
	e, err := cl.openQuestion(ctx, class, q)
	if err != nil {
		return err
	}
	if err = readPrediction(form, e); err == nil {
		err = cl.Store.Predict(ctx, who(c), class.Code, q.ID, e.Move, e.Judge(e.Move))
	}
	switch {
	case err != nil && !wantsJSON(c):
		return cl.showFollower(c, "", err)
	case err != nil:
		return err
	case wantsJSON(c):
		return page(c, views.AnswerForm(joinPath(class.Code), q.ID, e))
	}
	return seeOther(c, joinPath(class.Code))
}
