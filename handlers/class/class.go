package class

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// Teaching makes a handler for the teacher of the class that the route names.
func (h *Handler) Teaching(handle func(echo.Context, store.Class) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		class, err := h.Store.Class(c.Request().Context(), access.PlainCode(c.Param("code")))
		if err != nil {
			return err
		}
		h.Gate.Prove(c, "code "+class.Code) // behind a proxy, that spares even the first student the line
		return handle(c, class)
	}
}

// findClass returns the class that the route names, and the asker's place in it.
func (h *Handler) findClass(c echo.Context) (store.Class, store.Member, error) {
	class, err := h.checkCode(c, c.Param("code"))
	if err != nil {
		return class, store.Member{}, err
	}
	member, err := h.Store.Member(c.Request().Context(), access.Who(c), class.Code)
	return class, member, err
}

// checkCode returns the class with a code, and slows whoever is guessing.
func (h *Handler) checkCode(c echo.Context, typed string) (class store.Class, err error) {
	code := access.PlainCode(typed)
	err = h.Gate.Attempt(c, "code "+code, func() (bool, error) {
		if class, err = h.Store.Class(c.Request().Context(), code); store.CodeOf(err) == store.NotFound {
			return false, nil
		}
		return true, err
	})
	if err == nil && class.Code == "" {
		err = store.ErrNoClass
	}
	return class, err
}

// APICreate answers POST /api/classes.
func (h *Handler) APICreate(c echo.Context) error {
	var body struct {
		Run string `json:"run"`
	}
	if err := web.ReadJSON(c, web.MaxBodyBytes, &body); err != nil {
		return err
	}
	if body.Run == "" {
		return web.Invalid(`The field "run" must be the id of the run to show.`)
	}
	code, err := h.Store.CreateClass(c.Request().Context(), access.Who(c), body.Run)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusCreated, map[string]any{"code": code, "step": 0})
}

// APIStep answers POST /api/classes/:code/step.
func (h *Handler) APIStep(c echo.Context, class store.Class) error {
	var body struct {
		Step   *int64 `json:"step"`
		Link   int    `json:"link"`
		Result bool   `json:"result"`
	}
	if err := web.ReadJSON(c, web.MaxBodyBytes, &body); err != nil {
		return err
	}
	if body.Step == nil {
		return web.Invalid(`The field "step" must be the number of the step to show.`)
	}
	if err := h.move(c, class, class.Run, store.Spot{Step: *body.Step, Link: max(0, body.Link), Result: body.Result}); err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]any{"code": class.Code, "step": *body.Step})
}

// move takes a class and its followers to a spot in a run.
func (h *Handler) move(c echo.Context, class store.Class, id string, to store.Spot) error {
	ctx := c.Request().Context()
	run, err := h.Store.Run(ctx, access.Who(c), id)
	if err != nil {
		return err
	}
	if to.Step < 0 || to.Step > run.Steps {
		return web.Invalid("There is no step %d: this run has steps 0 to %s.", to.Step, views.Number(run.Steps))
	}
	if err := h.Store.MoveClass(ctx, access.Who(c), class.Code, id, to); err != nil {
		return err
	}
	h.hub.announce(class.Code)
	return nil
}
