// Package share serves links that let others read a run or a notebook.
package share

import (
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
)

// Handler answers this package's routes.
type Handler struct {
	*web.App
	Gate *access.Gate

	// ShowRun and ShowNotebook are the pages that a link leads to.
	ShowRun, ShowNotebook echo.HandlerFunc
}
