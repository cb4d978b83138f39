package class

import (
	"errors"
	"math"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
	classview "github.com/pencilmark/pencilmark/views/class"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

func classView(class store.Class) classview.Class {
	return classview.Class{Code: class.Code, Title: class.Title, Members: class.Members, Locked: class.Locked, Ended: class.Ended, Created: class.Created}
}

func (h *Handler) classViews(c echo.Context) ([]classview.Class, error) {
	all, err := h.Store.Classes(c.Request().Context(), access.Who(c))
	var shown []classview.Class
	for _, class := range all {
		shown = append(shown, classView(class))
	}
	return shown, err
}

func (h *Handler) offeredRuns(c echo.Context) ([]playerview.Run, error) {
	runs, _, err := h.Store.Runs(c.Request().Context(), access.Who(c), "", runsOffered)
	return viewmodel.Runs(runs), err
}

// List shows the teacher their classes, and sends anyone else to join one.
func (h *Handler) List(c echo.Context) error {
	switch site := web.Site(c); {
	case !site.Classroom:
		return web.Page(c, classview.NoClassroomPage())
	case !site.Teacher:
		return web.SeeOther(c, "/join")
	}
	all, err := h.classViews(c)
	if err != nil {
		return err
	}
	runs, err := h.offeredRuns(c)
	if err != nil {
		return err
	}
	return web.Page(c, classview.ListPage(all, runs))
}

// readShown reads the run and the step that a form wants a class shown. For a
// method's name it records that demonstration, so that a new teacher can start at once.
func (h *Handler) readShown(c echo.Context) (run string, at store.Spot, err error) {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return "", at, err
	}
	if at.Step, err = web.Number(form, "step", 0, 0, math.MaxInt64); err != nil {
		return "", at, err
	}
	i := slices.IndexFunc(classview.Demonstrations, func(d classview.Demonstration) bool { return string(d.Method) == form.Get("run") })
	if i < 0 {
		return form.Get("run"), at, nil
	}
	demo := classview.Demonstrations[i]
	req := recorder.Request{NewRun: store.NewRun{Title: demo.Title, Spec: store.Spec{Method: demo.Method, N: demo.Queens}}}
	if demo.Queens == 0 {
		if req.Start, err = web.ParsePuzzle(demo.Puzzle); err != nil {
			return "", at, err
		}
	}
	recorded, err := h.Players.Record(c, req)
	return recorded.ID, at, err
}

// Create answers POST /classes.
func (h *Handler) Create(c echo.Context) error {
	run, at, err := h.readShown(c)
	if err != nil {
		return err
	}
	code, err := h.Store.CreateClass(c.Request().Context(), access.Who(c), run)
	if err != nil {
		return err
	}
	if err := h.move(c, store.Class{Code: code}, run, at); err != nil {
		return errors.Join(err, h.Store.DeleteClass(c.Request().Context(), access.Who(c), code))
	}
	return web.SeeOther(c, ProjectorPath(code))
}
