package access

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
)

const (
	cookiePrefix = "pencilmark"
	cookieLife   = 400 * 24 * time.Hour // the longest that browsers allow
	cookieLength = 26                   // 130 random bits
	cookiesTried = 20                   // in one request
)

// nameCookie names the cookie after the database. Cookies ignore the port, so
// under one name two servers on a host would overwrite each other's.
func nameCookie(database, seed string) string {
	sum := sha256.Sum256([]byte(database + "\n" + seed))
	return fmt.Sprintf("%s-%x", cookiePrefix, sum[:5])
}

// NewCookie returns the value of a cookie that nobody can guess.
func NewCookie() string { return rand.Text()[:cookieLength] }

// SetCookie keeps a value in the browser; an empty one is removed.
func SetCookie(c echo.Context, name, value string) {
	cookie := &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: c.Scheme() == "https",
	}
	if value == "" {
		cookie.MaxAge = -1
	}
	c.SetCookie(cookie)
}

// profileCookies returns the cookies that may prove a profile, this server's own
// first. The others count too, since a database that is moved changes its cookie's name.
func (g *Gate) profileCookies(c echo.Context) []*http.Cookie {
	var own, others []*http.Cookie
	for _, cookie := range c.Cookies() {
		switch {
		case len(cookie.Value) != cookieLength:
		case cookie.Name == g.CookieName:
			own = append(own, cookie)
		case strings.HasPrefix(cookie.Name, cookiePrefix):
			others = append(others, cookie)
		}
	}
	all := append(own, others...)
	return all[:min(len(all), cookiesTried)]
}

// RecogniseBrowser returns whom a request's cookies prove.
func (g *Gate) RecogniseBrowser(c echo.Context) (Visitor, error) {
	var stranger Visitor
	for _, cookie := range g.profileCookies(c) {
		id, err := g.profileOfCookie(c, cookie.Value)
		switch {
		case err != nil:
			return Visitor{}, err
		case id == store.Owner && !g.safeForOwner(c):
			SetCookie(c, cookie.Name, "")
			return Visitor{}, errExposedOwner
		case id != store.Nobody:
			// Each page renews the cookie, so that one in use never runs out.
			if cookie.Name != g.CookieName || isPageLoad(c) {
				SetCookie(c, g.CookieName, cookie.Value)
			}
			return Visitor{Profile: id, Cookie: cookie.Value}, nil
		case cookie.Name == g.CookieName:
			stranger.Cookie = cookie.Value
		}
	}
	return stranger, nil
}

func (g *Gate) profileOfCookie(c echo.Context, value string) (store.ProfileID, error) {
	if subtle.ConstantTimeCompare([]byte(value), []byte(g.spareCookie)) == 1 {
		return store.Owner, nil
	}
	return g.Store.ProfileOfCookie(c.Request().Context(), value)
}

func isPageLoad(c echo.Context) bool {
	return isRead(c) && strings.HasPrefix(c.Request().Header.Get(echo.HeaderAccept), echo.MIMETextHTML)
}
