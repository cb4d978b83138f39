// Package profile serves signing in and out, and recovery keys.
package profile

import (
	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
)

// Handler answers this package's routes.
type Handler struct {
	*web.App
	Gate *access.Gate
}
