package class

import (
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/store"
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
