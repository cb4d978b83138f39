// Package experiment serves experiments: several methods on many puzzles.
package experiment

import (
	"bytes"
	"cmp"
	"math"
	"net/http"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/experiment"
	"github.com/pencilmark/pencilmark/store"
	experimentview "github.com/pencilmark/pencilmark/views/experiment"
)

// Handler answers the routes of experiments.
type Handler struct {
	*web.App
	Players *player.Players
}

func (h *Handler) find(c echo.Context) (store.Experiment, error) {
	return h.Store.Experiment(c.Request().Context(), access.Who(c), c.Param("id"))
}

// results returns the experiment that the route names, seen as the query asks.
func (h *Handler) results(c echo.Context) (r experimentview.Results, err error) {
	e, err := h.find(c)
	if err != nil {
		return r, err
	}
	trials, err := h.Store.Trials(c.Request().Context(), e)
	if err != nil {
		return r, err
	}
	measure, err := experiment.ParseMeasure(cmp.Or(c.QueryParam("measure"), string(experiment.Choices)))
	if err != nil {
		return r, web.Invalid("%v", err)
	}
	r = experimentview.NewResults(viewmodel.Experiment(e, access.Who(c)), trials, measure)
	if r.Across, err = methodIndex(e, c.QueryParam("across"), r.Across); err != nil {
		return r, err
	}
	if r.Up, err = methodIndex(e, c.QueryParam("up"), r.Up); err != nil {
		return r, err
	}
	page, err := web.Number(c.QueryParams(), "page", 0, 1, int64((e.Len()-1)/experimentview.PuzzlesPerPage+1))
	r.Page = int(page)
	return r, err
}

func methodIndex(e store.Experiment, name string, fallback int) (int, error) {
	if name == "" {
		return fallback, nil
	}
	method, err := web.ParseMethod(name)
	if err == nil && !slices.Contains(e.Methods, method) {
		err = web.Invalid("This experiment did not run %s.", method)
	}
	return slices.Index(e.Methods, method), err
}

// Show answers GET /experiments/:id.
func (h *Handler) Show(c echo.Context) error {
	results, err := h.results(c)
	if err != nil {
		return err
	}
	results.Page = max(results.Page, 1)
	return web.Page(c, experimentview.Page(results))
}

// Frame is what changes in the results as they come in, or as the reader looks at them another way.
func (h *Handler) Frame(c echo.Context) error {
	results, err := h.results(c)
	if err != nil {
		return err
	}
	return web.Page(c, experimentview.View(results))
}

// Download answers with a row for each puzzle and method.
func (h *Handler) Download(c echo.Context) error {
	results, err := h.results(c)
	if err != nil {
		return err
	}
	file := bytes.NewBufferString(web.ByteOrderMark + experiment.CSVHeader)
	if err := experiment.WriteCSV(file, results.Trials); err != nil {
		return err
	}
	web.NoStore(c)
	return web.SendFile(c, web.FileName("experiment "+results.Title, ".csv"), web.MimeCSV, file.Bytes())
}

// Stop answers POST /experiments/:id/stop.
func (h *Handler) Stop(c echo.Context) error {
	if err := h.Recorder.StopExperiment(c.Request().Context(), access.Who(c), c.Param("id")); err != nil {
		return err
	}
	return goBack(c)
}

// Continue goes on with the puzzles that a stopped experiment has not done.
func (h *Handler) Continue(c echo.Context) error {
	e, err := h.find(c)
	if err != nil {
		return err
	}
	if e.Owner != access.Who(c) {
		return store.Errorf(store.NotFound, "You have no such experiment: only its owner can continue it.")
	}
	if _, err := h.Recorder.ResumeExperiment(c.Request().Context(), e); err != nil {
		return err
	}
	return goBack(c)
}

// Delete answers POST /experiments/:id/delete.
func (h *Handler) Delete(c echo.Context) error {
	ctx, id := c.Request().Context(), c.Param("id")
	if err := h.Store.DeleteExperiment(ctx, access.Who(c), id); err != nil {
		return err
	}
	h.Recorder.Cancel(ctx, id)
	return web.SeeOther(c, "/experiments?deleted="+url.QueryEscape(id))
}

// Restore undoes a deletion.
func (h *Handler) Restore(c echo.Context) error {
	if err := h.Store.RestoreExperiment(c.Request().Context(), access.Who(c), c.Param("id")); err != nil {
		return err
	}
	return goBack(c)
}

// goBack sends a browser to the page that its form names, or else to the experiment's.
func goBack(c echo.Context) error {
	if web.WantsJSON(c) {
		return c.NoContent(http.StatusNoContent)
	}
	form, err := web.ReadForm(c, web.MaxPuzzleBytes)
	if err != nil {
		return err
	}
	return web.SeeOther(c, web.LocalPath(form.Get("back"), "/experiments/"+url.PathEscape(c.Param("id"))))
}

const listedPerPage = 30

// List answers GET /experiments.
func (h *Handler) List(c echo.Context) error {
	page, err := web.Number(c.QueryParams(), "page", 1, 1, math.MaxInt32/listedPerPage)
	if err != nil {
		return err
	}
	saved, err := h.Store.Experiments(c.Request().Context(), access.Who(c), int(page-1)*listedPerPage, listedPerPage+1)
	if err != nil {
		return err
	}
	list := experimentview.List{Page: int(page), More: len(saved) > listedPerPage, Deleted: c.QueryParam("deleted")}
	for _, e := range saved[:min(len(saved), listedPerPage)] {
		list.Experiments = append(list.Experiments, viewmodel.Experiment(e, access.Who(c)))
	}
	return web.Page(c, experimentview.ListPage(list))
}
