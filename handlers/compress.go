package handlers

import (
	"strings"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
)

// compress gzips replies, except event streams, where it would cost each
// follower far more memory than it saves bytes, and archives and backups, which
// are large and mostly packed already.
func compress() echo.MiddlewareFunc {
	return middleware.GzipWithConfig(middleware.GzipConfig{
		Level:     3,
		MinLength: 1024,
		Skipper: func(c echo.Context) bool {
			return strings.HasSuffix(c.Path(), "/events") || strings.HasPrefix(c.Path(), "/archive/")
		},
	})
}
