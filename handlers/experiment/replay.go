package experiment

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
	experimentview "github.com/pencilmark/pencilmark/views/experiment"
)

// trial returns the results that the route names, and the index of one trial among them.
func (h *Handler) trial(c echo.Context) (experimentview.Results, int, error) {
	results, err := h.results(c)
	if err != nil {
		return results, 0, err
	}
	number, err := strconv.Atoi(c.Param("number"))
	if err != nil || number < 1 || number > len(results.Trials) {
		return results, 0, store.Errorf(store.NotFound, "This experiment has no run %.40q: it has made %d.", c.Param("number"), len(results.Trials))
	}
	return results, number - 1, nil
}

// ShowTrial offers the replays of one puzzle. It is where a point leads without JavaScript.
func (h *Handler) ShowTrial(c echo.Context) error {
	results, i, err := h.trial(c)
	if err != nil {
		return err
	}
	return web.Page(c, experimentview.TrialPage(results, i))
}

// Replay records one of an experiment's runs for the asker, unless they have it already.
func (h *Handler) Replay(c echo.Context) error {
	results, i, err := h.trial(c)
	if err != nil {
		return err
	}
	trial := results.Trials[i]
	asked := store.NewRun{Spec: store.Spec{Method: trial.Method, N: trial.N}}
	if !results.IsQueens() {
		asked.Start, asked.Title = solver.NewPosition(trial.Puzzle), results.TrialName(i)
	}
	run, err := h.Players.RecordOnce(c, recorder.Request{NewRun: asked})
	if err != nil {
		return err
	}
	return web.SeeOther(c, "/runs/"+run.ID)
}
