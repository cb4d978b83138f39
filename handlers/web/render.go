package web

import (
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/static"
	"github.com/pencilmark/pencilmark/views"
)

// Render draws a component whole before sending any of it, so that a fault
// gives an error page and not half a page.
func Render(c echo.Context, status int, component templ.Component) error {
	page := Site(c)
	page.Assets, page.Path = static.URL(""), c.Request().URL.Path
	// The answer to a form is left alone, since loading it again would send the form again.
	page.ReloadOnBack = c.Request().Method == http.MethodGet && c.Get(keepOnBackKey) == nil
	if page.ReloadOnBack {
		NoStore(c)
	}
	buffer := templ.GetBuffer()
	defer templ.ReleaseBuffer(buffer)
	if err := component.Render(views.WithSite(c.Request().Context(), page), buffer); err != nil {
		return err
	}
	return c.HTMLBlob(status, buffer.Bytes())
}

// Page answers 200 with a component.
func Page(c echo.Context, component templ.Component) error {
	return Render(c, http.StatusOK, component)
}

const keepOnBackKey = "keep on back"

// KeepOnBack lets Back bring up a form as it was filled in. Any other page is
// drawn afresh, since the saved work that it shows may have changed.
func KeepOnBack(c echo.Context) { c.Set(keepOnBackKey, true) }

// FormPage answers 200 with a form that shows no saved work.
func FormPage(c echo.Context, component templ.Component) error {
	KeepOnBack(c)
	return Page(c, component)
}

// NoStore keeps a reply out of the browser's HTTP cache, which Back reads without asking the server.
func NoStore(c echo.Context) { c.Response().Header().Set(echo.HeaderCacheControl, "no-store") }

// SeeOther sends the browser on after a form.
func SeeOther(c echo.Context, path string) error { return c.Redirect(http.StatusSeeOther, path) }

// Done answers a form that has had its effect: a script gets nothing, and a browser is sent on.
func Done(c echo.Context, path string) error {
	if WantsJSON(c) {
		return c.NoContent(http.StatusNoContent)
	}
	return SeeOther(c, path)
}

// LocalPath returns a path that a form sent, unless it could lead to another site.
func LocalPath(path, fallback string) string {
	if !strings.HasPrefix(path, "/") || strings.HasPrefix(path, "//") || strings.ContainsAny(path, "\\\t\r\n") {
		return fallback
	}
	return path
}

const siteKey = "site"

// SetSite says how to find out what the pages need to know about who is asking.
func SetSite(c echo.Context, site func() views.Site) { c.Set(siteKey, site) }

// Site returns what the pages need to know. In personal mode, the one visitor is the teacher.
func Site(c echo.Context) views.Site {
	if site, ok := c.Get(siteKey).(func() views.Site); ok {
		return site()
	}
	return views.Site{Teacher: true}
}
