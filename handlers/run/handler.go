// Package run serves runs: starting, replaying, comparing and exporting them, and their API.
package run

import (
	"github.com/pencilmark/pencilmark/handlers/entry"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
)

// Handler answers this package's routes.
type Handler struct {
	*web.App
	Players *player.Players
	Entry   *entry.Form
}
