package handlers

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// classes answers the routes of live classes, which share a hub.
type classes struct {
	*Server
	hub hub
}

func init() {
	routes(func(s *Server) {
		cl := &classes{Server: s}
		cl.hub.draw, cl.hub.rooms = cl.drawEvent, map[string]*room{}

		s.post("/api/classes", classroomOnly(teacherOnly(cl.apiCreate)))
		s.post("/api/classes/:code/step", cl.teaching(cl.apiStep))
		s.get("/api/classes/:code/events", classroomOnly(cl.stream))

		s.get("/classes", cl.list)
		s.post("/classes", classroomOnly(teacherOnly(cl.create)))
		s.get("/classes/:code", cl.teaching(cl.desk))
		s.get("/classes/:code/projector", cl.teaching(cl.projector))
		s.get("/classes/:code/status", cl.teaching(cl.status))
		s.get("/classes/:code/results.csv", cl.teaching(cl.downloadResults))
		s.post("/classes/:code/show", cl.teaching(cl.show))
		s.post("/classes/:code/address", cl.teaching(cl.pickAddress))
		s.post("/classes/:code/question", cl.teaching(cl.question))
		s.post("/classes/:code/handouts", cl.teaching(cl.handOut))
		s.post("/classes/:code/members", cl.teaching(cl.removeMember))
		s.post("/classes/:code/lock", cl.teaching(cl.lock))
		s.post("/classes/:code/end", cl.teaching(cl.end))
		s.post("/classes/:code/delete", cl.teaching(cl.delete))

		s.get("/join", classroomOnly(cl.askCode))
		s.get("/join/:code", classroomOnly(cl.follow))
		s.get("/join/:code/frame", classroomOnly(cl.wander))
		s.get("/join/:code/notes", classroomOnly(cl.showNotes))
		s.post("/join/:code", classroomOnly(cl.join))
		s.post("/join/:code/answer", classroomOnly(cl.answer))
	})
	menuEntries = append(menuEntries, func(c echo.Context, r *replay) templ.Component {
		if !site(c).Teacher || r.run.Owner.IsStudent() {
			return nil
		}
		return views.StartClassEntry(r.run.ID, r.Step, goingClasses(c, r.store))
	})
}

// goingClasses returns, for a menu, the codes of the asker's latest classes that have not ended.
func goingClasses(c echo.Context, st *store.Store) []string {
	if !site(c).Classroom {
		return nil
	}
	all, _ := st.Classes(c.Request().Context(), who(c)) // a menu can do without them
	var codes []string
	for _, class := range all[:min(len(all), 3)] {
		if !class.Ended {
			codes = append(codes, class.Code)
		}
	}
	return codes
}

// teaching makes a handler for the teacher of the class that the route names.
func (cl *classes) teaching(handle func(echo.Context, store.Class) error) echo.HandlerFunc {
	return classroomOnly(teacherOnly(func(c echo.Context) error {
		class, err := cl.Store.Class(c.Request().Context(), plainCode(c.Param("code")))
		if err != nil {
			return err
		}
		cl.gate.proven.of(proofOf(c, "code "+class.Code)) // behind a proxy, that spares even the first student the line
		return handle(c, class)
	}))
}

// findClass returns the class that the route names, and the asker's place in it.
func (cl *classes) findClass(c echo.Context) (store.Class, store.Member, error) {
	class, err := cl.checkCode(c, c.Param("code"))
	if err != nil {
		return class, store.Member{}, err
	}
	member, err := cl.Store.Member(c.Request().Context(), who(c), class.Code)
	return class, member, err
}

// checkCode returns the class with a code, and slows whoever is guessing.
func (cl *classes) checkCode(c echo.Context, typed string) (class store.Class, err error) {
	code := plainCode(typed)
	err = cl.gate.attempt(c, "code "+code, func() (bool, error) {
		if class, err = cl.Store.Class(c.Request().Context(), code); store.CodeOf(err) == store.NotFound {
			return false, nil
		}
		return true, err
	})
	if err == nil && class.Code == "" {
		err = store.ErrNoClass
	}
	return class, err
}

func (cl *classes) apiCreate(c echo.Context) error {
	var body struct {
		Run string `json:"run"`
	}
	if err := readJSON(c, maxBodyBytes, &body); err != nil {
		return err
	}
	if body.Run == "" {
		return invalid(`The field "run" must be the id of the run to show.`)
	}
	code, err := cl.Store.CreateClass(c.Request().Context(), who(c), body.Run)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusCreated, map[string]any{"code": code, "step": 0})
}

func (cl *classes) apiStep(c echo.Context, class store.Class) error {
	var body struct {
		Step   *int64 `json:"step"`
		Link   int    `json:"link"`
		Result bool   `json:"result"`
	}
	if err := readJSON(c, maxBodyBytes, &body); err != nil {
		return err
	}
	if body.Step == nil {
		return invalid(`The field "step" must be the number of the step to show.`)
	}
	if err := cl.move(c, class, class.Run, store.Spot{Step: *body.Step, Link: max(0, body.Link), Result: body.Result}); err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]any{"code": class.Code, "step": *body.Step})
}

// move takes a class and its followers to a spot in a run.
func (cl *classes) move(c echo.Context, class store.Class, id string, to store.Spot) error {
	ctx := c.Request().Context()
	run, err := cl.Store.Run(ctx, who(c), id)
	if err != nil {
		return err
	}
	if to.Step < 0 || to.Step > run.Steps {
		return invalid("There is no step %d: this run has steps 0 to %s.", to.Step, views.Number(run.Steps))
	}
	if err := cl.Store.MoveClass(ctx, who(c), class.Code, id, to); err != nil {
		return err
	}
	cl.hub.announce(class.Code)
	return nil
}
