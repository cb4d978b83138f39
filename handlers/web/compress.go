package web

import (
	"net/http"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"
)

// Compress gzips every reply that skip does not except. A large page is a little quicker than with Echo's own middleware.
func Compress(skip func(echo.Context) bool) echo.MiddlewareFunc {
	gzipped, _ := gzhttp.NewWrapper(gzhttp.CompressionLevel(gzip.BestSpeed), gzhttp.EnableZstd(false)) // the options are valid
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) (err error) {
			if skip(c) {
				return next(c)
			}
			response := c.Response()
			plain := response.Writer
			defer func() { response.Writer = plain }() // an error's page is written later
			gzipped(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				response.Writer = w
				err = next(c)
			}))(plain, c.Request())
			return err
		}
	}
}
