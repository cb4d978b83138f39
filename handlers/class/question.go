package class

import (
	"context"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	classview "github.com/pencilmark/pencilmark/views/class"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// Question asks the class, starts another round, reveals the answer or withdraws the question.
func (h *Handler) Question(c echo.Context, class store.Class) error {
	ctx := c.Request().Context()
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	switch do := form.Get("do"); do {
	case "ask":
		err = h.ask(ctx, class)
	case "again":
		err = h.Store.VoteAgain(ctx, access.Who(c), class.Code)
	case "withdraw":
		err = h.Store.WithdrawQuestion(ctx, access.Who(c), class.Code)
	case "reveal":
		err = h.reveal(ctx, class)
	default:
		err = web.Invalid(`"do" must be ask, again, reveal or withdraw, not %.40q.`, do)
	}
	if err != nil {
		return err
	}
	h.hub.announce(class.Code)
	return backToProjector(c, class)
}

// ask opens the slide's own question, or else asks what its player does next.
func (h *Handler) ask(ctx context.Context, class store.Class) error {
	s, err := h.sceneAt(ctx, class.Owner, class.Screen)
	if err != nil {
		return err
	}
	q, err := h.preparedQuestion(ctx, s)
	if err == nil && q == nil {
		q, err = h.whatHappensNext(ctx, class, s)
	}
	if err != nil {
		return err
	}
	return h.Store.Ask(ctx, class.Owner, class, *q)
}

// preparedQuestion returns a slide's exercise or quiz, if it has one.
func (h *Handler) preparedQuestion(ctx context.Context, s scene) (*store.NewQuestion, error) {
	if s.deck == nil {
		return nil, nil
	}
	sheet := s.deck.Sheet
	q := &store.NewQuestion{Deck: sheet.Ref, DeckTitle: sheet.Title, Cell: cells.QuestionKey(sheet.Ref, s.live.Cell)}
	if q.Cell == "" {
		return nil, nil
	}
	asked := classview.Asked{Lead: s.deck.Lead(s.screen)}
	if s.live.Kind == notebook.Quiz {
		asked.Quiz = &s.live.Quiz
		if asked.Quiz.Right != "" {
			q.Right = []exercise.Move{exercise.Choice(asked.Quiz.Right)}
		}
	} else {
		move, err := h.Cells.QuestionOf(ctx, s.live)
		if err != nil {
			return nil, err
		}
		asked.Move, q.Right = &move, move.Moves()
	}
	q.Title, q.Asked = cells.QuestionTitle(s.deck.Headings[s.screen.Slide-1], s.live.Cell), asked
	return q, nil
}

// whatHappensNext asks for a player's next step. In a comparison it is that of the first method that has one.
func (h *Handler) whatHappensNext(ctx context.Context, class store.Class, s scene) (*store.NewQuestion, error) {
	if !s.live.Plays() {
		return nil, store.Errorf(store.Conflict, "This slide has no player, exercise or quiz, so there is nothing to ask.")
	}
	if _, last := s.live.Steps(); class.Step >= last {
		return nil, store.Errorf(store.Conflict, "This is the last step, so nothing happens next: go back to an earlier one.")
	}
	run := s.live.Runs[slices.IndexFunc(s.live.Runs, func(run store.Run) bool { return run.Steps > class.Step })]
	asked, err := h.Cells.Prediction(ctx, run, class.Step)
	if store.CodeOf(err) == store.Invalid {
		return nil, store.Errorf(store.Conflict, "The next step changes nothing on the board, so there is nothing to predict: ask at another step.")
	}
	if err != nil {
		return nil, err
	}
	title := viewmodel.Run(run, class.Owner).Name()
	if s.deck != nil {
		title = s.deck.Headings[s.screen.Slide-1]
	}
	if len(s.live.Runs) > 1 {
		title += " (" + views.MethodTitle(run.Method) + ")"
	}
	return &store.NewQuestion{Title: title, Right: asked.Moves(), Asked: asked}, nil
}

// reveal goes on to the step that an open question asks for. A slide's own question, or one whose run is gone, just gets its answer.
func (h *Handler) reveal(ctx context.Context, class store.Class) error {
	q, err := h.Store.Question(ctx, class)
	if err != nil || !q.Open() {
		return err
	}
	if q.Cell == "" {
		err = h.Store.MoveClass(ctx, class.Owner, class.Code, store.Spot{Screen: class.Screen, Step: q.Step + 1}, nil)
		if store.CodeOf(err) != store.NotFound {
			return err
		}
	}
	return h.Store.RevealQuestion(ctx, class.Owner, class.Code)
}

// question returns one of a class's questions as it was asked.
func (h *Handler) question(ctx context.Context, class store.Class, q store.Question) (classview.Question, error) {
	shown := classview.Question{ID: q.ID, Round: q.Round, Revealed: q.Revealed, Prepared: q.Cell != ""}
	if shown.Prepared {
		err := h.Store.Asked(ctx, q.ID, &shown.Asked)
		return shown, err
	}
	if err := h.Store.Asked(ctx, q.ID, &shown.Move); err != nil || shown.Move != nil {
		return shown, err
	}
	run, err := h.Store.Run(ctx, class.Owner, class.Run)
	if err != nil {
		return shown, err
	}
	fromRun, err := h.Cells.Prediction(ctx, run, q.Step)
	shown.Move = &fromRun
	return shown, err
}
