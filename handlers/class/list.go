package class

import (
	"math"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
	classview "github.com/pencilmark/pencilmark/views/class"
	"github.com/pencilmark/pencilmark/views/course"
)

func classView(class store.Class) classview.Class {
	if lesson, ok := course.Find(strings.TrimPrefix(class.Deck, "/lessons/"), true); ok {
		class.Title = lesson.Title
	}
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

// How many of the teacher's latest runs and notebooks a form offers.
const (
	runsOffered      = 20
	notebooksOffered = 200
)

// offers returns what a class could be shown.
func (h *Handler) offers(c echo.Context) (classview.Offers, error) {
	runs, _, err := h.Store.Runs(c.Request().Context(), access.Who(c), "", runsOffered)
	if err != nil {
		return classview.Offers{}, err
	}
	notebooks, err := h.Store.Notebooks(c.Request().Context(), access.Who(c), 0, notebooksOffered)
	return classview.Offers{Runs: viewmodel.Runs(runs), Notebooks: viewmodel.Notebooks(notebooks)}, err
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
	offers, err := h.offers(c)
	if err != nil {
		return err
	}
	return web.Page(c, classview.ListPage(all, offers))
}

// readShown reads what a form wants a class shown: a run at a step, or the page of a notebook or
// a lesson. For a method's name it records that demonstration, so that a new teacher can start at once.
func (h *Handler) readShown(c echo.Context) (at store.Spot, err error) {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return at, err
	}
	shown := form.Get("run")
	if strings.HasPrefix(shown, "/") {
		return store.Spot{Screen: firstSlide(shown)}, nil
	}
	if at.Step, err = web.Number(form, "step", 0, 0, math.MaxInt64); err != nil {
		return at, err
	}
	i := slices.IndexFunc(classview.Demonstrations, func(d classview.Demonstration) bool { return string(d.Method) == shown })
	if i < 0 {
		at.Run = shown
		return at, nil
	}
	demo := classview.Demonstrations[i]
	req := recorder.Request{NewRun: store.NewRun{Title: demo.Title, Spec: store.Spec{Method: demo.Method, N: demo.Queens}}}
	if demo.Queens == 0 {
		if req.Start, err = web.ParsePuzzle(demo.Puzzle); err != nil {
			return at, err
		}
	}
	recorded, err := h.Players.Record(c, req)
	at.Run = recorded.ID
	return at, err
}

// Create answers POST /classes.
func (h *Handler) Create(c echo.Context) error {
	at, err := h.readShown(c)
	if err != nil {
		return err
	}
	code, err := h.create(c, &at)
	if err != nil {
		return err
	}
	return web.SeeOther(c, ProjectorPath(code))
}
