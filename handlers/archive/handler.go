// Package archive serves moving a library: archives in and out, and backups.
package archive

import (
	"github.com/pencilmark/pencilmark/handlers/web"
)

// Handler answers this package's routes.
type Handler struct {
	*web.App
}
