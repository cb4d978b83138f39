package cells

import (
	"crypto/sha256"
	"fmt"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// cellDrawer draws one kind of live cell.
type cellDrawer func(*Drawer, echo.Context, Live) (templ.Component, error)

// drawings has the markup of the cells lately drawn, by a hash of all that decides it.
var drawings = web.NewCache[[sha256.Size]byte](16<<20, func(markup string) int { return len(markup) })

// shared draws a cell once for all its readers. It is for the kinds that show nothing of a reader's own work.
func shared(draw cellDrawer) cellDrawer {
	return func(d *Drawer, c echo.Context, cell Live) (templ.Component, error) {
		ctx, reader := c.Request().Context(), access.Who(c)
		if !d.isSettled(c, cell) {
			return draw(d, c, cell)
		}
		hidden, err := d.Store.ListingsHiddenFrom(ctx, reader)
		if err != nil {
			return nil, err
		}
		decisive := fmt.Appendln(nil, hidden, cell.Source)
		for _, run := range cell.Runs {
			decisive = fmt.Appendln(decisive, viewmodel.Run(run, reader))
		}
		key := sha256.Sum256(decisive)
		if markup, ok := drawings.Get(key); ok {
			return templ.Raw(markup), nil
		}
		component, err := draw(d, c, cell)
		if err != nil {
			return nil, err
		}
		markup, err := templ.ToGoHTML(ctx, component)
		if err == nil {
			drawings.Put(key, string(markup))
		}
		return templ.Raw(markup), err
	}
}

// isSettled reports whether a cell's runs have been recorded, and for a comparison, timed.
func (d *Drawer) isSettled(c echo.Context, cell Live) bool {
	for _, run := range cell.Runs {
		if run.Status != store.Done {
			return false
		}
		if cell.Kind == notebook.Compare {
			if timing := d.Recorder.Time(run); timing == nil || !timing.Wait(c.Request().Context(), time.Now()) {
				return false
			}
		}
	}
	return true
}
