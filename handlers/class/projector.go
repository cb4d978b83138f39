package class

import (
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/deck"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	classview "github.com/pencilmark/pencilmark/views/class"
	playerview "github.com/pencilmark/pencilmark/views/player"
	presentview "github.com/pencilmark/pencilmark/views/present"
)

// DeskPath returns the address of the teacher's own page for a class.
func DeskPath(code string) string { return "/classes/" + code }

// ProjectorPath returns the address of what a class is shown.
func ProjectorPath(code string) string { return DeskPath(code) + "/projector" }

// backToProjector answers a form of the projector's, or its script.
func backToProjector(c echo.Context, class store.Class) error {
	return web.Done(c, ProjectorPath(class.Code))
}

// PickAddress answers POST /classes/:code/address.
func (h *Handler) PickAddress(c echo.Context, class store.Class) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	address := form.Get("address")
	if !slices.Contains(h.Gate.Invitation(c, class).Addresses, address) {
		return web.Invalid("%.80q is not one of this server's addresses now: go back, load the page again, and pick another.", address)
	}
	if err := h.Store.SetClassAddress(c.Request().Context(), access.Who(c), class.Code, address); err != nil {
		return err
	}
	return web.SeeOther(c, web.LocalPath(form.Get("back"), DeskPath(class.Code)))
}

// Projector is the presenter's page for a class. It opens where the class stands.
func (h *Handler) Projector(c echo.Context, class store.Class) error {
	return h.present(c, class, false)
}

// Speaker is the same for the laptop's own screen, with the notes, the next slide and who has answered.
func (h *Handler) Speaker(c echo.Context, class store.Class) error { return h.present(c, class, true) }

// present draws a class's stage. Its script asks for other slides by their place, and then moves the class there.
func (h *Handler) present(c echo.Context, class store.Class, forSpeaker bool) error {
	ctx := c.Request().Context()
	status, err := h.classStatus(c, class, forSpeaker)
	if err != nil {
		return err
	}
	place := placeOf(class.Spot)
	if c.QueryParams().Has("slide") {
		place = c.QueryParams()
	}
	at := class.Screen
	if at.Slide, at.Part, err = deck.ReadPlace(place); err != nil {
		return err
	}
	s, err := h.sceneAt(ctx, class.Owner, at)
	if (class.Ended || isGone(err)) && !web.WantsJSON(c) {
		return web.Page(c, classview.ProjectorIdlePage(status, class.Ended))
	}
	if err != nil {
		return err
	}

	page := classview.Projector{Status: status, Invitation: h.Gate.Invitation(c, class)}
	path, other := ProjectorPath(class.Code), DeskPath(class.Code)+"/speaker"
	if forSpeaker {
		path, other = other, path
	}
	page.Stage = presentview.Stage{Exit: "/classes", ForSpeaker: forSpeaker, OtherView: other, Channel: class.Code, Class: class.Code}
	page.AtStart = class.Step == 0 && class.Slide <= 1 && class.Part <= 1 && (class.Members == 0 || status.Question == nil)
	if s.deck == nil {
		state := stateAt(class.Spot)
		state.Tab, state.Language = c.QueryParam("panel"), c.QueryParam("lang")
		r, err := h.Players.Project(ctx, s.live.Runs[0], path, player.Options{State: state, Reader: access.Who(c)})
		if err != nil {
			return err
		}
		page.Stage.Title, page.Shown = r.Run.Name(), playerview.View(r.Player)
		page.AtStart = page.AtStart && status.Question == nil
		return web.Page(c, classview.ProjectorPage(page))
	}
	slide, err := s.deck.Slide(c, s.screen, func(live cells.Live) (templ.Component, error) {
		if live.Plays() {
			return s.deck.Staged(c, live, place)
		}
		return s.deck.Question(ctx, live, false)
	})
	if err != nil {
		return err
	}
	slide.Path = path
	page.Stage.Title, page.Stage.Tools, page.Shown = s.deck.Sheet.Title, presentview.SlideTools(slide), presentview.SlideView(slide)
	if forSpeaker {
		page.Stage.Aside = presentview.SpeakerView(s.deck.Speaker(s.screen))
	}
	return web.Page(c, classview.ProjectorPage(page))
}
