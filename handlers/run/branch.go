package run

import (
	"math"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
)

// Branch saves a new run that sets off from a step with another move.
func (h *Handler) Branch(c echo.Context) error {
	run, form, err := h.runForm(c)
	if err != nil {
		return err
	}
	if !player.IsReasoned(run) {
		return web.Invalid("Only a run of the intuitive or the candidate method can branch.")
	}
	step, err := web.Number(form, "step", 0, 0, math.MaxInt64)
	if err != nil {
		return err
	}
	r, err := h.Players.Open(c.Request().Context(), run, player.EmbeddedAt(c, step))
	if err != nil {
		return err
	}
	if r.OnTrial() {
		return web.Invalid("This step is made under a guess, so a run that branched here could not be trusted. Branch before the guess.")
	}
	name, _, _ := strings.Cut(form.Get("instead"), ".")
	moves, err := r.MovesAt(name)
	if err != nil {
		return err
	}
	move, _, err := player.ChosenMove(form.Get("instead"), moves)
	if err != nil {
		return err
	}
	return h.Players.RecordAndShow(c, recorder.Request{Opening: &move, NewRun: store.NewRun{
		Spec:  store.Spec{Method: run.Method, Start: r.Frame.Before, Techniques: run.Techniques, Path: run.Path},
		Title: run.Title, Parent: store.Branch{Run: run.ID, Step: max(r.Step-1, 0)},
	}})
}
