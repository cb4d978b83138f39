package handlers

import (
	"math"
	"net/url"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// How many of the teacher's latest runs and notebooks a form offers.
const (
	runsOffered      = 20
	notebooksOffered = 200
)

func init() {
	notebookMenuEntries = append(notebookMenuEntries, func(s *Server, c echo.Context, n store.Notebook) templ.Component {
		if n.Owner != who(c) || !site(c).Teacher {
			return nil
		}
		return views.HandOutEntry(n.ID, goingClasses(c, s.Store))
	})
}

// show turns a class to another run.
func (cl *classes) show(c echo.Context, class store.Class) error {
	run, at, err := cl.readShown(c)
	if err == nil {
		err = cl.move(c, class, run, at)
	}
	if err != nil {
		return err
	}
	return backToProjector(c, class)
}

// desk is the teacher's own page for a class: the one with names on it.
func (cl *classes) desk(c echo.Context, class store.Class) (err error) {
	d := views.Desk{Class: classView(class), Invitation: cl.invitation(c, class)}
	if d.Results, err = cl.results(c, class); err != nil {
		return err
	}
	if d.Runs, err = cl.offeredRuns(c); err != nil {
		return err
	}
	notebooks, err := cl.Store.Notebooks(c.Request().Context(), who(c), 0, notebooksOffered)
	if err != nil {
		return err
	}
	d.Notebooks = notebookViews(notebooks)
	return page(c, views.DeskPage(d))
}

// atDesk reads a form of the desk's, acts on it, and leads back to a part of the desk.
func atDesk(c echo.Context, class store.Class, part string, act func(url.Values) error) error {
	form, err := readForm(c, maxBodyBytes)
	if err == nil {
		err = act(form)
	}
	if err != nil {
		return err
	}
	return seeOther(c, deskPath(class.Code)+part)
}

func (cl *classes) handOut(c echo.Context, class store.Class) error {
	return atDesk(c, class, "#handouts", func(form url.Values) error {
		defer cl.hub.announce(class.Code)
		if form.Has("undo") {
			return cl.Store.WithdrawHandout(c.Request().Context(), who(c), class.Code, form.Get("notebook"))
		}
		if err := cl.Store.HandOut(c.Request().Context(), who(c), class.Code, form.Get("notebook")); err != nil {
			return err
		}
		return cl.listTasks(c)
	})
}

func (cl *classes) removeMember(c echo.Context, class store.Class) error {
	return atDesk(c, class, "#students", func(form url.Values) error {
		member, err := number(form, "member", 0, 1, math.MaxInt64)
		if err != nil {
			return err
		}
		removed, err := cl.Store.RemoveMember(c.Request().Context(), who(c), class.Code, member, !form.Has("undo"))
		if err == nil && !form.Has("undo") {
			cl.hub.dismiss(class.Code, func(id store.ProfileID) bool { return id == removed })
		}
		return err
	})
}

func (cl *classes) lock(c echo.Context, class store.Class) error {
	return atDesk(c, class, "", func(form url.Values) error {
		ctx := c.Request().Context()
		class.Locked = !form.Has("undo")
		if err := cl.Store.LockClass(ctx, who(c), class.Code, class.Locked); err != nil {
			return err
		}
		all, err := cl.Store.Members(ctx, who(c), class.Code)
		if err != nil {
			return err
		}
		members := map[store.ProfileID]store.Member{}
		for _, m := range all {
			members[m.Profile] = m
		}
		cl.hub.dismiss(class.Code, func(id store.ProfileID) bool { return id != class.Owner && !class.Admits(members[id]) })
		return nil
	})
}

func (cl *classes) end(c echo.Context, class store.Class) error {
	return atDesk(c, class, "", func(form url.Values) error {
		err := cl.Store.EndClass(c.Request().Context(), who(c), class.Code, !form.Has("undo"))
		if err == nil && !form.Has("undo") {
			cl.hub.dismiss(class.Code, everyone)
		}
		return err
	})
}

func (cl *classes) delete(c echo.Context, class store.Class) error {
	if err := cl.Store.DeleteClass(c.Request().Context(), who(c), class.Code); err != nil {
		return err
	}
	cl.hub.dismiss(class.Code, everyone)
	return seeOther(c, "/classes")
}
