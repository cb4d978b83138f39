package class

import (
	"context"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	classview "github.com/pencilmark/pencilmark/views/class"
	"github.com/pencilmark/pencilmark/views/course"
)

// HandOut answers POST /classes/:code/handouts.
func (h *Handler) HandOut(c echo.Context, class store.Class) error {
	return atDesk(c, class, "#handouts", func(form url.Values) error {
		defer h.hub.announce(class.Code)
		if form.Has("undo") {
			return h.Store.WithdrawHandout(c.Request().Context(), access.Who(c), class.Code, form.Get("notebook"))
		}
		terms, err := readTerms(form)
		if err != nil {
			return err
		}
		notebook, err := h.notebookFor(c.Request().Context(), class.Owner, form.Get("notebook"))
		if err != nil {
			return err
		}
		save := h.Store.HandOut
		if form.Has("terms") {
			save = h.Store.SetTerms
		}
		if err := save(c.Request().Context(), access.Who(c), class.Code, notebook, terms); err != nil {
			return err
		}
		return h.Cells.ListTasks(c)
	})
}

// readTerms reads a hand-out's due time, which is in the form's "zone", and whether it has hints.
func readTerms(form url.Values) (terms store.Terms, err error) {
	terms.NoHints = form.Has("nohints")
	if form.Get("due") == "" {
		return terms, nil
	}
	zone, err := web.ParseZone(form.Get("zone"))
	if err != nil {
		return terms, err
	}
	if terms.Due, err = time.ParseInLocation(classview.DueLayout, form.Get("due"), zone); err != nil {
		return terms, web.Invalid("The due time must be written like 2027-01-31T17:00, not %.40q.", form.Get("due"))
	}
	return terms, nil
}

// notebookFor returns the id of the notebook that a form names. For a lesson's page, that is
// the teacher's copy of the lesson, which is made unless they have one that is unchanged.
func (h *Handler) notebookFor(ctx context.Context, teacher store.ProfileID, named string) (string, error) {
	lesson, ok := course.Find(strings.TrimPrefix(named, "/lessons/"), true)
	if !ok {
		return named, nil
	}
	own, err := h.Store.Notebooks(ctx, teacher, 0, notebooksOffered)
	if err != nil {
		return "", err
	}
	for _, n := range own {
		if n.Title != lesson.Title {
			continue
		}
		if n, err := h.Store.OwnNotebook(ctx, teacher, n.ID); err != nil || n.Source == lesson.Source {
			return n.ID, err
		}
	}
	text, err := cells.NotebookText(ctx, lesson.Source)
	if err != nil {
		return "", err
	}
	n, err := h.Store.CreateNotebook(ctx, teacher, text)
	return n.ID, err
}
