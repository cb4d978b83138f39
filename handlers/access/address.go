package access

import (
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	classview "github.com/pencilmark/pencilmark/views/class"
)

// Invitation returns how students reach a class. The address that the teacher's
// own browser uses comes first, unless it is loopback: behind a proxy it is the
// only right one.
func (g *Gate) Invitation(c echo.Context, class store.Class) classview.Invitation {
	own := c.Scheme() + "://" + c.Request().Host
	in := classview.Invitation{Code: class.Code, Address: own, Addresses: g.Classroom.Addresses()}
	if !IsLoopback(c.Request().Host) && !slices.Contains(in.Addresses, own) {
		in.Addresses = append([]string{own}, in.Addresses...)
	}
	if slices.Contains(in.Addresses, class.Address) {
		in.Address = class.Address
	} else if IsLoopback(c.Request().Host) && len(in.Addresses) > 0 {
		in.Address = in.Addresses[0]
	}
	return in
}
