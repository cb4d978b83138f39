package class

import (
	"math"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	classview "github.com/pencilmark/pencilmark/views/class"
)

// Show turns a class to another run or deck.
func (h *Handler) Show(c echo.Context, class store.Class) error {
	at, err := h.readShown(c)
	if err == nil {
		err = h.move(c.Request().Context(), class, &at)
	}
	if err != nil {
		return err
	}
	return backToProjector(c, class)
}

// Desk is the teacher's own page for a class: the one with names on it.
func (h *Handler) Desk(c echo.Context, class store.Class) error {
	d, err := h.deskResults(c, class)
	if err != nil {
		return err
	}
	d.Invitation = h.Gate.Invitation(c, class)
	if d.Offers, err = h.offers(c); err != nil {
		return err
	}
	return web.Page(c, classview.DeskPage(d))
}

// Results is the parts of the desk that change by themselves.
func (h *Handler) Results(c echo.Context, class store.Class) error {
	d, err := h.deskResults(c, class)
	if err != nil {
		return err
	}
	return web.Page(c, classview.DeskResults(d))
}

func (h *Handler) deskResults(c echo.Context, class store.Class) (d classview.Desk, err error) {
	d.Class = classView(class)
	if d.Results, err = h.results(c, class); err != nil {
		return d, err
	}
	d.Programs, err = h.homework(c, class)
	return d, err
}

// atDesk reads a form of the desk's, acts on it, and leads back to a part of the desk.
func atDesk(c echo.Context, class store.Class, part string, act func(url.Values) error) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err == nil {
		err = act(form)
	}
	if err != nil {
		return err
	}
	return web.SeeOther(c, DeskPath(class.Code)+part)
}

// RemoveMember answers POST /classes/:code/members.
func (h *Handler) RemoveMember(c echo.Context, class store.Class) error {
	return atDesk(c, class, "#students", func(form url.Values) error {
		member, err := web.Number(form, "member", 0, 1, math.MaxInt64)
		if err != nil {
			return err
		}
		removed, err := h.Store.RemoveMember(c.Request().Context(), access.Who(c), class.Code, member, !form.Has("undo"))
		if err == nil && !form.Has("undo") {
			h.hub.dismiss(class.Code, func(id store.ProfileID) bool { return id == removed })
		}
		return err
	})
}

// Lock answers POST /classes/:code/lock.
func (h *Handler) Lock(c echo.Context, class store.Class) error {
	return atDesk(c, class, "", func(form url.Values) error {
		ctx := c.Request().Context()
		class.Locked = !form.Has("undo")
		if err := h.Store.LockClass(ctx, access.Who(c), class.Code, class.Locked); err != nil {
			return err
		}
		all, err := h.Store.Members(ctx, access.Who(c), class.Code)
		if err != nil {
			return err
		}
		members := map[store.ProfileID]store.Member{}
		for _, m := range all {
			members[m.Profile] = m
		}
		h.hub.dismiss(class.Code, func(id store.ProfileID) bool { return id != class.Owner && !class.Admits(members[id]) })
		return nil
	})
}

// End answers POST /classes/:code/end.
func (h *Handler) End(c echo.Context, class store.Class) error {
	return atDesk(c, class, "", func(form url.Values) error {
		err := h.Store.EndClass(c.Request().Context(), access.Who(c), class.Code, !form.Has("undo"))
		if err == nil && !form.Has("undo") {
			h.hub.dismiss(class.Code, everyone)
		}
		return err
	})
}

// Delete answers POST /classes/:code/delete.
func (h *Handler) Delete(c echo.Context, class store.Class) error {
	if err := h.Store.DeleteClass(c.Request().Context(), access.Who(c), class.Code); err != nil {
		return err
	}
	h.hub.dismiss(class.Code, everyone)
	return web.SeeOther(c, "/classes")
}
