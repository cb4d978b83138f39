package run

import (
	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views/listing"
	playerview "github.com/pencilmark/pencilmark/views/player"
	runview "github.com/pencilmark/pencilmark/views/run"
)

// Show is the player with a page to itself.
func (h *Handler) Show(c echo.Context) error {
	options, err := player.AskedOptions(c)
	if err != nil {
		return err
	}
	options.Embedded = false // a link out of an embedded player leads to the whole one
	return h.showPlayer(c, options, runview.Page)
}

// Frame is what changes on a run's page from step to step.
func (h *Handler) Frame(c echo.Context) error {
	options, err := player.AskedOptions(c)
	if err != nil {
		return err
	}
	return h.showPlayer(c, options, runview.Frame)
}

func (h *Handler) showPlayer(c echo.Context, options player.Options, view func(*playerview.Player, []templ.Component) templ.Component) error {
	run, err := h.Players.FindRun(c)
	if err != nil {
		return err
	}
	if !c.QueryParams().Has("step") {
		options.Step = player.OpeningStep(run)
	}
	r, err := h.Players.Open(c.Request().Context(), run, options)
	if err != nil {
		return err
	}
	var actions []templ.Component
	if !r.Embedded {
		actions = r.Menu(c)
	}
	return web.Page(c, view(r.Player, actions))
}

// DownloadListing answers GET /listings/:method/:language.
func (h *Handler) DownloadListing(c echo.Context) error {
	hidden, err := h.Store.ListingsHiddenFrom(c.Request().Context(), access.Who(c))
	if err != nil {
		return err
	}
	if hidden {
		return store.Errorf(store.Forbidden, "Your teacher has hidden our programs, so that you can write your own. The pseudocode is beside every search.")
	}
	method, err := web.ParseMethod(c.Param("method"))
	if err != nil {
		return err
	}
	code := listing.For(method, listing.Language(c.Param("language")))
	if code.Program == "" || string(code.Language) != c.Param("language") {
		return echo.ErrNotFound
	}
	return web.SendFile(c, code.Filename, echo.MIMETextPlainCharsetUTF8, []byte(code.Program))
}
