package handlers

import (
	"cmp"
	"context"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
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
		var q store.Question
		if q, err = cl.Store.Question(ctx, class); q.Open() {
			err = cl.Store.MoveClass(ctx, who(c), class.Code, class.Run, store.Spot{Step: q.Step + 1})
		}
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
	var right []store.Prediction
	for _, move := range asked.Moves() {
		right = append(right, predictionOf(move))
	}
	return cl.Store.Ask(ctx, class.Owner, class, runView(run, class.Owner).Name(), right)
}

var (
	savedActions = map[exercise.Action]string{exercise.Place: store.WillPlace, exercise.Strike: store.WillEliminate, exercise.TakeBack: store.WillRemove}
	moveActions  = map[string]exercise.Action{store.WillPlace: exercise.Place, store.WillEliminate: exercise.Strike, store.WillRemove: exercise.TakeBack}
)

func predictionOf(m exercise.Move) store.Prediction {
	return store.Prediction{Mark: m.Mark, Action: savedActions[m.Action]}
}

func moveOf(p store.Prediction) exercise.Move {
	return exercise.Move{Mark: p.Mark, Action: moveActions[p.Action]}
}

func movesOf(all []store.Prediction) []exercise.Move {
	var moves []exercise.Move
	for _, p := range all {
		moves = append(moves, moveOf(p))
	}
	return moves
}

// questionAt returns what is asked after a replay's step, as an exercise without its answers.
func questionAt(r *replay) (*views.Exercise, error) {
	next, err := r.store.Frame(r.ctx, r.run, r.Step+1)
	q := exercise.Question{Last: r.frame.Step}
	q.Scene = exercise.Scene{Position: r.frame.After, Marks: r.Board.Marks, Queens: r.Board.Queens, Columns: r.Board.Columns}
	for _, guess := range r.Board.Guesses {
		if !slices.Contains(r.frame.Step.Remove, guess) {
			q.Guesses = append(q.Guesses, guess)
		}
	}
	if next.Step.Kind != solver.KindDeduction {
		q.Method = r.run.Method
	}
	return &views.Exercise{Question: q}, err
}

// openQuestion returns a class's open question, as an exercise without its answers.
func (cl *classes) openQuestion(ctx context.Context, class store.Class, q store.Question) (*views.Exercise, error) {
	r, err := cl.classReplay(ctx, class, q, spotQuery(store.Spot{Step: q.Step}))
	if err != nil {
		return nil, err
	}
	return questionAt(r)
}

// checkMove refuses an answer that is no move on its board, and so surely a slip of the finger.
func checkMove(scene exercise.Scene, m exercise.Move) error {
	filled := m.Row <= len(scene.Columns) && scene.Columns[m.Row-1] == m.Col
	if scene.Queens == 0 {
		filled = scene.Position.Grid[m.Cell()] != 0
	}
	switch {
	case scene.Queens == 0 && scene.Position.Givens[m.Cell()] != 0:
		return invalid("%s is a given, which never changes: choose another cell.", m.Mark)
	case m.Action == exercise.TakeBack && !filled:
		return invalid("%s is empty, so there is nothing to take back from it.", m.Mark)
	case m.Action != exercise.TakeBack && filled:
		return invalid("%s is already filled: choose an empty cell.", m.Mark)
	}
	return nil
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
	return checkMove(e.Scene, e.Move)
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
		err = cl.Store.Predict(ctx, who(c), class.Code, q.ID, predictionOf(e.Move))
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

// tally counts the answers to a class's present question, the commonest first.
func (cl *classes) tally(ctx context.Context, class store.Class) (views.Poll, error) {
	answers, err := cl.Store.Answers(ctx, class)
	t := views.Poll{Answers: len(answers)}
	at := map[store.Prediction]int{}
	for _, a := range answers {
		if _, seen := at[a.Prediction]; !seen {
			at[a.Prediction] = len(t.Votes)
			t.Votes = append(t.Votes, views.Vote{Move: moveOf(a.Prediction), Correct: a.Correct})
		}
		t.Votes[at[a.Prediction]].Count++
		if a.Correct {
			t.Correct++
		}
	}
	slices.SortFunc(t.Votes, func(a, b views.Vote) int {
		return cmp.Or(b.Count-a.Count, a.Row-b.Row, a.Col-b.Col, cmp.Compare(a.Digit, b.Digit), cmp.Compare(a.Action, b.Action))
	})
	return t, err
}
