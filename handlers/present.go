package handlers

import (
	"maps"
	"net/url"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/course"
)

func init() {
	routes(func(s *Server) {
		s.get("/present", s.present)
		s.get("/present/frame", func(c echo.Context) error {
			r, err := s.presentedRun(c)
			if err != nil {
				return err
			}
			return page(c, views.PlayerView(r.Player))
		})
	})
	menuEntries = append(menuEntries, func(_ echo.Context, r *replay) templ.Component {
		return views.RunTakeaways(r.Run, r.Step)
	})
}

func (s *Server) present(c echo.Context) error {
	switch query := c.QueryParams(); {
	case query.Has("run"):
		r, err := s.presentedRun(c)
		if err != nil {
			return err
		}
		stage := views.Stage{Title: r.Run.Name() + " · " + views.MethodTitle(r.run.Method), Exit: r.Run.Path() + "?step=" + decimal(r.Step)}
		return page(c, views.Presenter(stage, views.PlayerView(r.Player)))
	case query.Has("runs"):
		return s.showComparison(c, func(comparison *views.Comparison) templ.Component {
			stage := views.Stage{Title: comparison.Lanes[0].Run.Name() + ", compared", Exit: comparison.Href()}
			comparison.Path = "/present"
			return views.Presenter(stage, views.ComparisonView(comparison))
		})
	case namesSheet(c):
		return s.presentSlide(c)
	}
	return s.showOffers(c)
}

// showOffers lists what the asker could present: the course, and their latest work.
func (s *Server) showOffers(c echo.Context) error {
	const latest = 8
	runs, _, err := s.Store.Runs(c.Request().Context(), who(c), "", latest)
	if err != nil {
		return err
	}
	notebooks, err := s.Store.Notebooks(c.Request().Context(), who(c), 0, latest)
	if err != nil {
		return err
	}
	return page(c, views.OffersPage(views.Offers{Runs: runViews(runs), Notebooks: notebookViews(notebooks), Chapters: course.Chapters()}))
}

func (s *Server) presentedRun(c echo.Context) (*replay, error) {
	run, err := s.Store.Run(c.Request().Context(), who(c), c.QueryParam("run"))
	if err != nil {
		return nil, err
	}
	return s.stagePlayer(c, run, "/present", c.QueryParams())
}

// stagePanels are those that can be read from the back of a room.
var stagePanels = []string{"code", "stack", "tree"}

// stagePlayer builds the player of a presenter's page, whose address is path.
// It has no panel, unless a search is asked for one.
func (s *Server) stagePlayer(c echo.Context, run store.Run, path string, asked url.Values) (*replay, error) {
	bare := url.Values{"bare": {"1"}}
	maps.Copy(bare, asked)
	r, err := s.replay(c.Request().Context(), who(c), run, bare)
	if err != nil {
		return nil, err
	}
	r.Page, r.Path, r.Frames = true, path, "/present/frame"
	r.Query.Del("bare")
	r.Query.Set("run", run.ID)
	if !isSearch(run) {
		r.Query.Del("panel")
		return r, nil
	}
	r.Jumps = views.StageJumps(r.Clock)
	if !slices.Contains(stagePanels, r.Query.Get("panel")) {
		// The panel's place is kept, empty, for a later frame to fill.
		r.Query.Del("panel")
		r.Tabs, r.Panel = []views.Tab{{Name: "code", Title: "Code"}}, templ.NopComponent
		return r, nil
	}
	err = r.openPanel()
	r.Tabs = slices.DeleteFunc(r.Tabs, func(tab views.Tab) bool { return !slices.Contains(stagePanels, tab.Name) })
	r.Pick = ""
	return r, err
}
