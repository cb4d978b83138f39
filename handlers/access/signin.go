package access

import (
	"log/slog"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// requireOwner keeps the machine's other accounts out of a personal server.
func (g *Gate) requireOwner(policy Policy, next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if policy.Public || policy.SignIn {
			return next(c)
		}
		v, err := g.recognise(c)
		switch {
		case err != nil:
			return err
		case v.Profile == store.Owner:
			return next(c)
		case web.WantsJSON(c):
			return unauthorised(c, `This needs the owner's key. In a browser, open the link that Pencilmark printed when it started. From a program, send "Authorization: Bearer KEY" with the key that “pencilmark key” prints.`)
		}
		var form views.SignIn
		if isRead(c) {
			form.Next = c.Request().URL.RequestURI()
		}
		c.Response().Header().Set(echo.HeaderWWWAuthenticate, "Bearer")
		return web.Render(c, http.StatusUnauthorized, views.SignInPage(form))
	}
}

// ErrWouldAbandon refuses a sign-in that would leave work behind with no way back to it.
var ErrWouldAbandon = store.Errorf(store.Conflict, "That key is right. But this browser has work in another profile, which has no recovery key, so there would be no way back to it.")

// EnterProfile gives the browser a new cookie, so that whoever knew its old one gains nothing.
func (g *Gate) EnterProfile(c echo.Context, id store.ProfileID, abandon bool) error {
	ctx := c.Request().Context()
	before, err := g.RecogniseBrowser(c)
	if err != nil || before.Profile == id {
		return err
	}
	hasWork, err := g.Store.HasWork(ctx, before.Profile)
	if err != nil {
		return err
	}
	if v := VisitorOf(c); v != nil && v.Keyless && hasWork && !abandon {
		return ErrWouldAbandon
	}
	cookie := NewCookie()
	if err := g.Store.SignIn(ctx, id, before.Cookie, cookie); err != nil {
		if id != store.Owner {
			return err
		}
		slog.Warn("this sign-in lasts only until the server stops", "error", err)
		cookie = g.spareCookie
	}
	c.Response().Header().Del(echo.HeaderSetCookie)
	SetCookie(c, g.CookieName, cookie)
	if hasWork { // otherwise any drafts are likelier to be those of the profile that is coming back
		g.ForgetProfile(c)
	}
	return nil
}

// ForgetProfile clears a browser of its share links, and has profile/sign-out.js erase its drafts.
func (g *Gate) ForgetProfile(c echo.Context) {
	SetCookie(c, g.SharesCookie(), "")
	c.SetCookie(&http.Cookie{Name: "forget-drafts", Value: c.Request().Host, Path: "/", MaxAge: 60, SameSite: http.SameSiteLaxMode})
}
