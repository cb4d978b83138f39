package profile

import (
	"errors"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	profileview "github.com/pencilmark/pencilmark/views/profile"
)

// SignInByLink answers GET /signin.
func (h *Handler) SignInByLink(c echo.Context) error { return h.signIn(c, c.QueryParams()) }

// SignInByForm answers POST /profile/recover.
func (h *Handler) SignInByForm(c echo.Context) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	return h.signIn(c, form)
}

// signIn opens the profile that a form's key proves.
func (h *Handler) signIn(c echo.Context, form url.Values) error {
	web.NoStore(c)
	id, err := h.Gate.CheckKey(c, form.Get("key"))
	if err == nil {
		err = h.Gate.EnterProfile(c, id, form.Has("abandon"))
	}
	if err != nil {
		return h.refuseSignIn(c, form, err)
	}
	home := "/history"
	if h.Gate.Classroom == nil {
		home = "/"
	} else if id == store.Owner {
		home = "/classes"
	}
	return web.SeeOther(c, web.LocalPath(form.Get("next"), home))
}

func (h *Handler) refuseSignIn(c echo.Context, form url.Values, fault error) error {
	if h.Gate.Classroom != nil {
		return h.showProfile(c, profileview.Profile{TypedKey: form.Get("key"), Switching: errors.Is(fault, access.ErrWouldAbandon)}, fault)
	}
	// Each start has a new link, so an old one in a browser's history may belong to its owner.
	if v, err := h.Gate.RecogniseBrowser(c); err == nil && v.Profile == store.Owner {
		return web.SeeOther(c, web.LocalPath(form.Get("next"), "/"))
	}
	p := web.ProblemOf(c, fault)
	return web.Render(c, p.Status, views.SignInPage(views.SignIn{TypedKey: form.Get("key"), Next: form.Get("next"), Problem: p.Message}))
}
