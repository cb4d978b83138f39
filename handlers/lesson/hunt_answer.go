package lesson

import (
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/solver/prose"
	exerciseview "github.com/pencilmark/pencilmark/views/exercise"
)

// readPattern takes the pattern that a hunt's form holds. If it is right, the
// exercise goes on to ask for that pattern's move; if not, it returns why.
func readPattern(form url.Values, e *exerciseview.Exercise) (exercise.Verdict, error) {
	e.Hunt.Typed = form.Get("pattern")
	pattern, err := exercise.ParsePattern(e.Hunt.Typed)
	if err != nil {
		return exercise.Verdict{}, err
	}
	found, why := e.Hunt.Hunt.Found(pattern)
	if len(found) > 0 {
		e.Hunt.Found, e.Answers = true, append(found, e.Answers...)
	}
	return why, nil
}

// answerHunt deals with a press that belongs to the search for the pattern, and reports whether it was one.
func (h *Handler) answerHunt(c echo.Context, e *exerciseview.Exercise, form url.Values, onShow int) (bool, error) {
	do := form.Get("do")
	if do == "none" || do == "hint" && form.Has("hunting") {
		e.Hunt.Typed = form.Get("pattern") // not yet offered, so not judged
		if do == "none" {
			return true, h.saveVerdict(c, e, e.Hunt.JudgeNone())
		}
		err := h.hint(c, e, onShow)
		e.Move = exercise.Move{}
		if e.Hints == exercise.Grades && !e.Hunt.LookAlike() {
			e.Hunt.Typed = e.Hunt.Answer()
		}
		return true, err
	}
	why, err := readPattern(form, e)
	switch {
	case err != nil:
		e.Problem = prose.Capital(err.Error()) + "."
	case !e.Hunt.Found:
		e.Move = exercise.Move{}
		return true, h.saveVerdict(c, e, why)
	case do != "pattern":
		return false, nil
	}
	e.Move = exercise.Move{}
	return true, nil
}
