package handlers

import (
	"errors"
	"log/slog"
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
		err = s.enterProfile(c, id, form.Has("abandon"))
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
		return s.showProfile(c, views.Profile{TypedKey: form.Get("key"), Switching: errors.Is(fault, errWouldAbandon)}, fault)
	}
	// Each start has a new link, so an old one in a browser's history may belong to its owner.
	if v, err := s.recogniseBrowser(c); err == nil && v.profile == store.Owner {
		return seeOther(c, localPath(form.Get("next"), "/"))
	}
	p := problemOf(c, fault)
	return render(c, p.status, views.SignInPage(views.SignIn{TypedKey: form.Get("key"), Next: form.Get("next"), Problem: p.Message}))
}

var errWouldAbandon = store.Errorf(store.Conflict, "That key is right. But this browser has work in another profile, which has no recovery key, so there would be no way back to it.")

// enterProfile gives the browser a new cookie, so that whoever knew its old one gains nothing.
func (s *Server) enterProfile(c echo.Context, id store.ProfileID, abandon bool) error {
	ctx := c.Request().Context()
	before, err := s.recogniseBrowser(c)
	if err != nil || before.profile == id {
		return err
	}
	hasWork, err := s.Store.HasWork(ctx, before.profile)
	if err != nil {
		return err
	}
	if v := visitorOf(c); v != nil && v.keyless && hasWork && !abandon {
		return errWouldAbandon
	}
	cookie := newCookie()
	if err := s.Store.SignIn(ctx, id, before.cookie, cookie); err != nil {
		if id != store.Owner {
			return err
		}
		slog.Warn("this sign-in lasts only until the server stops", "error", err)
		cookie = s.spareCookie
	}
	c.Response().Header().Del(echo.HeaderSetCookie)
	setCookie(c, s.cookieName, cookie)
	if hasWork { // otherwise any drafts are likelier to be those of the profile that is coming back
		s.forgetProfile(c)
	}
	return nil
}

// forgetProfile clears a browser of its share links, and has sign-out.js erase its drafts.
func (s *Server) forgetProfile(c echo.Context) {
	setCookie(c, s.sharesCookie(), "")
	c.SetCookie(&http.Cookie{Name: "forget-drafts", Value: c.Request().Host, Path: "/", MaxAge: 60, SameSite: http.SameSiteLaxMode})
}
