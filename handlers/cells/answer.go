package cells

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
	exerciseview "github.com/pencilmark/pencilmark/views/exercise"
)

// ReadAnswer reads what an exercise's form keeps from one post to the next.
func ReadAnswer(form url.Values, e *exerciseview.Exercise) error {
	e.Move.Action = exercise.Action(form.Get("action"))
	for _, field := range []struct {
		name string
		into *int
		most int
	}{{"hints", &e.Hints, exercise.Grades}, {"row", &e.Move.Row, e.Size()}, {"col", &e.Move.Col, e.Size()}} {
		n, err := web.Number(form, field.name, 0, 0, int64(field.most))
		if err != nil {
			return err
		}
		*field.into = int(n)
	}
	return nil
}

// FinishMove completes the move with the button that was pressed.
func FinishMove(form url.Values, e *exerciseview.Exercise) error {
	switch do := form.Get("do"); {
	case do == "back":
		e.Move.Action = exercise.TakeBack
	case do == "queen" && e.IsQueens():
		e.Move.Action = exercise.Place
	case len(do) == 1 && do >= "1" && do <= strconv.Itoa(e.Size()) && !e.IsQueens():
		e.Move.Digit = solver.Digit(do[0] - '0')
	default:
		return web.Invalid("%.40q is not a move in this exercise.", do)
	}
	if !slices.Contains(e.Actions(), e.Move.Action) {
		return web.Invalid("%.40q is not something that this exercise asks for.", e.Move.Action)
	}
	return nil
}
