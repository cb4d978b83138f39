package handlers

import (
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/static"
	"github.com/pencilmark/pencilmark/views"
)

// render draws a component whole before sending any of it, so that a fault
// gives an error page and not half a page.
func render(c echo.Context, status int, component templ.Component) error {
	page := site(c)
	page.Assets, page.Path = static.URL(""), c.Request().URL.Path
	// The answer to a form is left alone, since loading it again would send the form again.
	page.ReloadOnBack = c.Request().Method == http.MethodGet && c.Get(keepOnBackKey) == nil
	if page.ReloadOnBack {
		noStore(c)
	}
	buffer := templ.GetBuffer()
	defer templ.ReleaseBuffer(buffer)
	if err := component.Render(views.WithSite(c.Request().Context(), page), buffer); err != nil {
		return err
	}
	return c.HTMLBlob(status, buffer.Bytes())
}

// page answers 200 with a component.
func page(c echo.Context, component templ.Component) error {
	return render(c, http.StatusOK, component)
}

const keepOnBackKey = "keep on back"

// keepOnBack lets Back bring up a form as it was filled in. Any other page is
// drawn afresh, since the saved work that it shows may have changed.
func keepOnBack(c echo.Context) { c.Set(keepOnBackKey, true) }

// formPage answers 200 with a form that shows no saved work.
func formPage(c echo.Context, component templ.Component) error {
	keepOnBack(c)
	return page(c, component)
}

// noStore keeps a reply out of the browser's HTTP cache, which Back reads without asking the server.
func noStore(c echo.Context) { c.Response().Header().Set(echo.HeaderCacheControl, "no-store") }

// seeOther sends the browser on after a form.
func seeOther(c echo.Context, path string) error { return c.Redirect(http.StatusSeeOther, path) }

// localPath returns a path that a form sent, unless it could lead to another site.
func localPath(path, fallback string) string {
	if !strings.HasPrefix(path, "/") || strings.HasPrefix(path, "//") || strings.ContainsAny(path, "\\\t\r\n") {
		return fallback
	}
	return path
}
