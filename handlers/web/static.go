package web

import (
	"net/http"
	"path"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/static"
)

// The system's own table of types can be wrong, and a module with the wrong type does not run.
var assetTypes = map[string]string{".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml"}

// A worker goes by its own script's policy and not the page's. This one runs a reader's code, and may do nothing else.
const workerPolicy = "default-src 'none'; script-src 'unsafe-eval'; worker-src 'none'"

// ServeAsset also answers an old hash, for a page left open across an upgrade,
// but lets only the present one be cached.
func ServeAsset(c echo.Context) error {
	name := c.Param("*")
	content := static.File(name)
	if content == nil {
		return echo.ErrNotFound
	}
	if c.Param("hash") == static.Hash() {
		c.Response().Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if name == "js/program/worker.js" {
		c.Response().Header().Set(echo.HeaderContentSecurityPolicy, workerPolicy)
	}
	return c.Blob(http.StatusOK, assetTypes[path.Ext(name)], content)
}

// Favicon leads to the site's icon.
func Favicon(c echo.Context) error { return c.Redirect(http.StatusFound, static.URL("icon.svg")) }

// Health says that the server is ready.
func Health(c echo.Context) error { return c.String(http.StatusOK, "ok\n") }
