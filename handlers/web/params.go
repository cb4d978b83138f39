package web

import (
	"path"

	"github.com/labstack/echo/v4"
)

// NameParam returns the route's name as it was typed.
func NameParam(c echo.Context) string { return path.Base(c.Request().URL.Path) }
