package profile

import (
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	profileview "github.com/pencilmark/pencilmark/views/profile"
)

// Show is the asker's profile.
func (h *Handler) Show(c echo.Context) error { return h.showProfile(c, profileview.Profile{}, nil) }

// showProfile draws the page, with what went wrong, if anything did.
func (h *Handler) showProfile(c echo.Context, p profileview.Profile, fault error) (err error) {
	ctx, q := c.Request().Context(), h.Gate.Classroom.Quotas
	p.Saved, p.MaxBytes, p.MaxRunning, p.MaxSteps = access.Who(c) != store.Nobody, q.Bytes, q.Running, q.Steps
	if p.KeyForm, err = h.keyForm(c, access.Who(c)); err != nil {
		return err
	}
	if p.Bytes, _, err = h.Store.Usage(ctx, access.Who(c)); err != nil {
		return err
	}
	outcome := web.OutcomeOf(c, fault)
	p.Problem = outcome.Message
	web.NoStore(c) // it may show a key
	return web.Render(c, outcome.Status, profileview.Page(p))
}

// Leave signs a browser out, unless there would be no way back in.
func (h *Handler) Leave(c echo.Context) error {
	v := access.VisitorOf(c)
	if v.Keyless {
		return h.showProfile(c, profileview.Profile{Leaving: true}, store.Errorf(store.Conflict, "You are still signed in: without a recovery key there would be no way back to your work."))
	}
	if err := h.Store.SignOut(c.Request().Context(), v.Cookie); err != nil {
		return err
	}
	access.SetCookie(c, h.Gate.CookieName, access.NewCookie())
	h.Gate.ForgetProfile(c)
	return web.SeeOther(c, "/profile")
}

// SignOutOthers answers POST /profile/others.
func (h *Handler) SignOutOthers(c echo.Context) error {
	if err := h.Store.SignOutOthers(c.Request().Context(), access.Who(c), access.VisitorOf(c).Cookie); err != nil {
		return err
	}
	return h.showProfile(c, profileview.Profile{Done: "Every other browser is signed out."}, nil)
}
