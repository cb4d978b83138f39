package handlers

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
func nameCookie(config Config) string {
	sum := sha256.Sum256([]byte(config.Store.Path() + "\n" + config.CookieSeed))
	return fmt.Sprintf("%s-%x", cookiePrefix, sum[:5])
}

func newCookie() string { return rand.Text()[:cookieLength] }

// setCookie keeps a value in the browser; an empty one is removed.
func setCookie(c echo.Context, name, value string) {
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
func (s *Server) profileCookies(c echo.Context) []*http.Cookie {
	var own, others []*http.Cookie
	for _, cookie := range c.Cookies() {
		switch {
		case len(cookie.Value) != cookieLength:
		case cookie.Name == s.cookieName:
			own = append(own, cookie)
		case strings.HasPrefix(cookie.Name, cookiePrefix):
			others = append(others, cookie)
		}
	}
	all := append(own, others...)
	return all[:min(len(all), cookiesTried)]
}

// recogniseBrowser returns whom a request's cookies prove.
func (s *Server) recogniseBrowser(c echo.Context) (visitor, error) {
	var stranger visitor
	for _, cookie := range s.profileCookies(c) {
		id, err := s.profileOfCookie(c, cookie.Value)
		switch {
		case err != nil:
			return visitor{}, err
		case id == store.Owner && !s.safeForOwner(c):
			setCookie(c, cookie.Name, "")
			return visitor{}, errExposedOwner
		case id != store.Nobody:
			// Each page renews the cookie, so that one in use never runs out.
			if cookie.Name != s.cookieName || isPageLoad(c) {
				setCookie(c, s.cookieName, cookie.Value)
			}
			return visitor{profile: id, cookie: cookie.Value}, nil
		case cookie.Name == s.cookieName:
			stranger.cookie = cookie.Value
		}
	}
	return stranger, nil
}

func (s *Server) profileOfCookie(c echo.Context, value string) (store.ProfileID, error) {
	if subtle.ConstantTimeCompare([]byte(value), []byte(s.spareCookie)) == 1 {
		return store.Owner, nil
	}
	return s.Store.ProfileOfCookie(c.Request().Context(), value)
}

func isPageLoad(c echo.Context) bool {
	return isRead(c) && strings.HasPrefix(c.Request().Header.Get(echo.HeaderAccept), echo.MIMETextHTML)
}
