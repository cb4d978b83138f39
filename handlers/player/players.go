// Package player turns a saved run into the one player, with its panels, jumps and menu.
package player

import (
	"github.com/pencilmark/pencilmark/handlers/web"
)

// Players builds the players of saved runs.
type Players struct{ *web.App }
