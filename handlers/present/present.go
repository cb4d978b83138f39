package present

import (
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/course"
	playerview "github.com/pencilmark/pencilmark/views/player"
	presentview "github.com/pencilmark/pencilmark/views/present"
)

// Show answers GET /present.
func (h *Handler) Show(c echo.Context) error {
	switch query := c.QueryParams(); {
	case query.Has("run"):
		r, err := h.presentedRun(c)
		if err != nil {
			return err
		}
		stage := presentview.Stage{Title: r.Run.Name() + " · " + views.MethodTitle(r.Saved.Method), Exit: r.Run.Path() + "?step=" + web.Decimal(r.Step)}
		return web.Page(c, presentview.Presenter(stage, playerview.View(r.Player)))
	case query.Has("runs"):
		comparison, err := h.Players.AskedComparison(c)
		if err != nil {
			return err
		}
		stage := presentview.Stage{Title: comparison.Lanes[0].Run.Name() + ", compared", Exit: comparison.Href()}
		comparison.Path = "/present"
		return web.Page(c, presentview.Presenter(stage, playerview.SideBySide(comparison)))
	case cells.NamesSheet(c):
		return h.presentSlide(c, stagePath)
	}
	return h.showOffers(c)
}

// showOffers lists what the asker could present: the course, and their latest work.
func (h *Handler) showOffers(c echo.Context) error {
	const latest = 8
	runs, _, err := h.Store.Runs(c.Request().Context(), access.Who(c), "", latest)
	if err != nil {
		return err
	}
	notebooks, err := h.Store.Notebooks(c.Request().Context(), access.Who(c), 0, latest)
	if err != nil {
		return err
	}
	return web.Page(c, presentview.OffersPage(presentview.Offers{Runs: viewmodel.Runs(runs), Notebooks: viewmodel.Notebooks(notebooks), Chapters: course.Chapters()}))
}

func (h *Handler) presentedRun(c echo.Context) (*player.Replay, error) {
	run, err := h.Store.Run(c.Request().Context(), access.Who(c), c.QueryParam("run"))
	if err != nil {
		return nil, err
	}
	options, err := player.AskedOptions(c)
	if err != nil {
		return nil, err
	}
	return h.Players.Project(c.Request().Context(), run, "/present", options)
}

// Frame is what changes on a presenter's page from step to step.
func (h *Handler) Frame(c echo.Context) error {
	r, err := h.presentedRun(c)
	if err != nil {
		return err
	}
	return web.Page(c, playerview.View(r.Player))
}
