package handlers

import (
	"errors"
	"math"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
	"github.com/pencilmark/pencilmark/views"
)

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
