package lesson

import (
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	exerciseview "github.com/pencilmark/pencilmark/views/exercise"
	lessonview "github.com/pencilmark/pencilmark/views/lesson"
)

// roundAt returns the day's practice or the placement, by its ref.
func (h *Handler) roundAt(c echo.Context, ref string) (lessonview.Round, error) {
	r, err := h.recordOf(c)
	if err != nil {
		return lessonview.Round{}, err
	}
	if ref == placementRef {
		return placementOf(r), nil
	}
	return h.practiceOf(c, r)
}

// PracticePosition answers GET /practice/:n.
func (h *Handler) PracticePosition(c echo.Context) error { return h.showPosition(c, practiceRef) }

// PlacementPosition answers GET /placement/:n.
func (h *Handler) PlacementPosition(c echo.Context) error { return h.showPosition(c, placementRef) }

// showPosition leads back to the round from a number that it does not have today.
func (h *Handler) showPosition(c echo.Context, ref string) error {
	round, err := h.roundAt(c, ref)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(round.Items, func(item lessonview.Item) bool { return round.PathOf(item) == ref+"/"+c.Param("n") })
	if i < 0 {
		return web.SeeOther(c, ref)
	}
	e, err := h.exerciseOf(c, round, round.Items[i].Key)
	if err == nil {
		err = h.Cells.NoteStanding(c, e)
	}
	if err != nil {
		return err
	}
	return web.Page(c, lessonview.RoundPositionPage(round, e))
}

// exerciseOf returns what a key asks. The key alone says that, so an answer that comes after midnight is still judged.
func (h *Handler) exerciseOf(c echo.Context, round lessonview.Round, key string) (e *exerciseview.Exercise, err error) {
	if isRevisit(key) {
		e, err = h.revisit(c, key)
	} else {
		_, e, err = drillAt(key)
	}
	if err != nil {
		return nil, err
	}
	e.Ref, e.Next = round.Ref, round.After(e.Key)
	return e, nil
}

// noteResults says of each item how its first try went.
func noteResults(round *lessonview.Round, tries []store.FirstTry) {
	for _, try := range tries {
		for i, item := range round.Items {
			if try.Ref == round.Ref && try.Cell == item.Key {
				round.Items[i].Tried, round.Items[i].Clean = true, try.Clean
			}
		}
	}
}
