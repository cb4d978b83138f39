package handlers

import (
	"net/http"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// signInRoutes work for a browser that has no profile, and make none.
var signInRoutes = []string{"/signin", "/profile/teacher", "/profile/recover", "/profile/leave"}

// requireOwner keeps the machine's other accounts out of a personal server.
func (s *Server) requireOwner(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if isPublic(c) || slices.Contains(signInRoutes, c.Path()) {
			return next(c)
		}
		v, err := s.recognise(c)
		switch {
		case err != nil:
			return err
		case v.profile == store.Owner:
			return next(c)
		case wantsJSON(c):
			return unauthorised(c, `This needs the owner's key. In a browser, open the link that Pencilmark printed when it started. From a program, send "Authorization: Bearer KEY" with the key that “pencilmark key” prints.`)
		}
		var form views.SignIn
		if isRead(c) {
			form.Next = c.Request().URL.RequestURI()
		}
		c.Response().Header().Set(echo.HeaderWWWAuthenticate, "Bearer")
		return render(c, http.StatusUnauthorized, views.SignInPage(form))
	}
}

func (s *Server) signInByLink(c echo.Context) error { return s.signIn(c, c.QueryParams()) }

func (s *Server) signInByForm(c echo.Context) error {
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	return s.signIn(c, form)
}

// signIn opens the profile that a form's key proves.
func (s *Server) signIn(c echo.Context, form url.Values) error {
	noStore(c)
	id, err := s.checkKey(c, form.Get("key"))
	if err == nil {
		err = s.enterProfile(c, id)
	}
	if err != nil {
		return s.refuseSignIn(c, form, err)
	}
	home := "/history"
	if s.Classroom == nil {
		home = "/"
	} else if id == store.Owner {
		home = "/classes"
	}
	return seeOther(c, localPath(form.Get("next"), home))
}

func (s *Server) refuseSignIn(c echo.Context, form url.Values, fault error) error {
	if s.Classroom != nil {
		return s.showProfile(c, views.Profile{TypedKey: form.Get("key")}, fault)
	}
	// Each start has a new link, so an old one in a browser's history may belong to its owner.
	if v, err := s.recogniseBrowser(c); err == nil && v.profile == store.Owner {
		return seeOther(c, localPath(form.Get("next"), "/"))
	}
	p := problemOf(c, fault)
	return render(c, p.status, views.SignInPage(views.SignIn{TypedKey: form.Get("key"), Next: form.Get("next"), Problem: p.Message}))
}

// enterProfile gives the browser a new cookie, so that whoever knew its old one gains nothing.
func (s *Server) enterProfile(c echo.Context, id store.ProfileID) error {
	before, err := s.recogniseBrowser(c)
	if err != nil || before.profile == id {
		return err
	}
	cookie := newCookie()
	if err := s.Store.SignIn(c.Request().Context(), id, before.cookie, cookie); err != nil {
		return err
	}
	c.Response().Header().Del(echo.HeaderSetCookie)
	setCookie(c, s.cookieName, cookie)
	return nil
}
