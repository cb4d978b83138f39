// Package entry is how one puzzle comes in: the home page and its form.
package entry

import (
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
)

// Form is the entry form, which solving, playing and exporting all receive.
type Form struct {
	*web.App
	Players *player.Players
}
