package access

import (
	"net"
	"net/http"
	"net/netip"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
)

// contentPolicy allows no inline script or style, and nothing from another origin.
// A data: image is how a reader's own picture is shown without being stored.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// Secure sets the headers that every reply carries.
func Secure(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		// Over plain HTTP the cross-origin check has only Origin to go by, which "no-referrer" would blank.
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "private, no-cache")
		return next(c)
	}
}

var crossOrigin = http.NewCrossOriginProtection()

// Guard keeps other sites' pages from reaching the server through the reader's browser.
func (g *Gate) Guard(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if g.Classroom == nil && !IsLoopback(c.Request().Host) {
			return store.Errorf(store.Forbidden, "This server answers only to localhost. To reach it under another name or from another device, start it with --classroom.")
		}
		if crossOrigin.Check(c.Request()) != nil {
			return store.Errorf(store.Forbidden, "A page of another site tried to change something here, which is refused.")
		}
		return next(c)
	}
}

// IsLoopback reports whether a host, with or without a port, can only be this machine.
func IsLoopback(host string) bool {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	address, err := netip.ParseAddr(strings.Trim(host, "[]"))
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}
