package handlers

import (
	"errors"
	"math"
	"net/url"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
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

func classView(class store.Class) views.Class {
	return views.Class{Code: class.Code, Title: class.Title, Members: class.Members, Locked: class.Locked, Ended: class.Ended, Created: class.Created}
}

func (cl *classes) classViews(c echo.Context) ([]views.Class, error) {
	all, err := cl.Store.Classes(c.Request().Context(), who(c))
	var shown []views.Class
	for _, class := range all {
		shown = append(shown, classView(class))
	}
	return shown, err
}

func (cl *classes) offeredRuns(c echo.Context) ([]views.Run, error) {
	runs, _, err := cl.Store.Runs(c.Request().Context(), who(c), "", runsOffered)
	return runViews(runs), err
}

// list shows the teacher their classes, and sends anyone else to join one.
func (cl *classes) list(c echo.Context) error {
	switch site := site(c); {
	case !site.Classroom:
		return page(c, views.NoClassroomPage())
	case !site.Teacher:
		return seeOther(c, "/join")
	}
	all, err := cl.classViews(c)
	if err != nil {
		return err
	}
	runs, err := cl.offeredRuns(c)
	if err != nil {
		return err
	}
	return page(c, views.ClassesPage(all, runs))
}

// readShown reads the run and the step that a form wants a class shown. For a
// method's name it records that demonstration, so that a new teacher can start at once.
func (cl *classes) readShown(c echo.Context) (run string, at store.Spot, err error) {
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return "", at, err
	}
	if at.Step, err = number(form, "step", 0, 0, math.MaxInt64); err != nil {
		return "", at, err
	}
	i := slices.IndexFunc(views.Demonstrations, func(d views.Demonstration) bool { return string(d.Method) == form.Get("run") })
	if i < 0 {
		return form.Get("run"), at, nil
	}
	demo := views.Demonstrations[i]
	req := recorder.Request{NewRun: store.NewRun{Title: demo.Title, Spec: store.Spec{Method: demo.Method, N: demo.Queens}}}
	if demo.Queens == 0 {
		if req.Start, err = parsePuzzle(demo.Puzzle); err != nil {
			return "", at, err
		}
	}
	recorded, err := cl.record(c, req)
	return recorded.ID, at, err
}

func (cl *classes) create(c echo.Context) error {
	run, at, err := cl.readShown(c)
	if err != nil {
		return err
	}
	code, err := cl.Store.CreateClass(c.Request().Context(), who(c), run)
	if err != nil {
		return err
	}
	if err := cl.move(c, store.Class{Code: code}, run, at); err != nil {
		return errors.Join(err, cl.Store.DeleteClass(c.Request().Context(), who(c), code))
	}
	return seeOther(c, projectorPath(code))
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
		return cl.Store.HandOut(c.Request().Context(), who(c), class.Code, form.Get("notebook"))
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
