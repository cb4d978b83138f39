package class

import (
	"cmp"
	"context"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// APICreate answers POST /api/classes.
func (h *Handler) APICreate(c echo.Context) error {
	var body struct {
		Run      string `json:"run"`
		Notebook string `json:"notebook"`
		Lesson   string `json:"lesson"`
	}
	if err := web.ReadJSON(c, web.MaxBodyBytes, &body); err != nil {
		return err
	}
	var at store.Spot
	switch named := body.Run + body.Notebook + body.Lesson; named {
	case "":
		return web.Invalid(`Give "run", the id of the run to show, or "notebook" or "lesson" for its slides.`)
	case body.Run:
		at.Run = named
	case body.Notebook:
		at.Screen = firstSlide(views.NotebookPath(named))
	case body.Lesson:
		at.Screen = firstSlide("/lessons/" + named)
	default:
		return web.Invalid(`Give only one of "run", "notebook" and "lesson".`)
	}
	code, err := h.create(c, &at)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusCreated, spotReply{code, at.Slide, at.Part, at.Step})
}

func firstSlide(deck string) store.Screen { return store.Screen{Deck: deck, Slide: 1, Part: 1} }

type spotReply struct {
	Code  string `json:"code"`
	Slide int    `json:"slide,omitempty"`
	Part  int    `json:"part,omitempty"`
	Step  int64  `json:"step"`
}

// APIStep answers POST /api/classes/:code/step.
func (h *Handler) APIStep(c echo.Context, class store.Class) error {
	var body struct {
		Slide  *int   `json:"slide"`
		Part   *int   `json:"part"`
		Step   *int64 `json:"step"`
		Link   int    `json:"link"`
		Result bool   `json:"result"`
	}
	if err := web.ReadJSON(c, web.MaxBodyBytes, &body); err != nil {
		return err
	}
	to := store.Spot{Screen: class.Screen, Step: *cmp.Or(body.Step, new(int64)), Link: max(0, body.Link), Result: body.Result}
	switch {
	case body.Step == nil && body.Slide == nil:
		return web.Invalid(`The field "step" must be the number of the step to show.`)
	case body.Slide == nil && body.Part == nil:
	case class.Deck == "":
		return web.Invalid(`This class follows a run, which has no slides: give "step" alone.`)
	default:
		var err error
		if to.Screen, err = h.findScreen(c.Request().Context(), class, *cmp.Or(body.Slide, &class.Slide), body.Part, to.Step); err != nil {
			return err
		}
	}
	if err := h.move(c.Request().Context(), class, &to); err != nil {
		return err
	}
	return c.JSON(http.StatusOK, spotReply{class.Code, to.Slide, to.Part, to.Step})
}

// findScreen returns a part of a slide. If none is named, it is the first that has the step.
func (h *Handler) findScreen(ctx context.Context, class store.Class, slide int, part *int, step int64) (store.Screen, error) {
	d, err := h.deckAt(ctx, class.Owner, class.Deck)
	if err != nil {
		return store.Screen{}, err
	}
	found, err := d.Find(slide, *cmp.Or(part, new(1)))
	if err == nil && part == nil && step > 0 {
		for _, screen := range slices.Backward(d.Parts(slide)) {
			live, err := d.Live(ctx, screen)
			if err != nil {
				return store.Screen{}, err
			}
			if first, last := live.Steps(); first <= step && step <= last {
				found = screen
			}
		}
	}
	return store.Screen{Deck: class.Deck, Slide: found.Slide, Part: found.Part}, err
}

// create starts a class of the asker's at a spot.
func (h *Handler) create(c echo.Context, at *store.Spot) (code string, err error) {
	ctx := c.Request().Context()
	prepared, err := h.approach(ctx, store.Class{Owner: access.Who(c)}, at)
	if err != nil {
		return "", err
	}
	return h.Store.CreateClass(ctx, access.Who(c), *at, prepared)
}

// move takes a class and its followers to a spot.
func (h *Handler) move(ctx context.Context, class store.Class, to *store.Spot) error {
	prepared, err := h.approach(ctx, class, to)
	if err != nil {
		return err
	}
	if prepared == nil && h.Store.MoveAhead(class, *to) {
		h.hub.announce(class.Code)
		return h.Store.SaveMove(context.WithoutCancel(ctx), class.Owner, class.Code)
	}
	if err := h.Store.MoveClass(ctx, class.Owner, class.Code, *to, prepared); err != nil {
		return err
	}
	h.hub.announce(class.Code)
	return nil
}

// approach checks a spot that a class is about to go to, and returns the question
// that waits there, if any. A step before a cell's first becomes that step.
func (h *Handler) approach(ctx context.Context, class store.Class, to *store.Spot) (*store.NewQuestion, error) {
	s, err := h.sceneAt(ctx, class.Owner, to.Screen)
	if err != nil {
		return nil, err
	}
	first, last := s.live.Steps()
	switch {
	case to.Step >= 0 && to.Step <= last:
	case s.deck == nil:
		return nil, web.Invalid("There is no step %d: this run has steps 0 to %s.", to.Step, views.Number(last))
	case !s.live.Plays():
		return nil, web.Invalid("There is no step %d: slide %d has no player, so its only step is 0.", to.Step, to.Slide)
	default:
		return nil, web.Invalid("There is no step %d: slide %d has steps %s to %s.", to.Step, to.Slide, views.Number(first), views.Number(last))
	}
	to.Step = max(first, to.Step)
	if s.deck == nil || to.Screen == class.Screen {
		return nil, nil
	}
	if to.Deck != class.Deck {
		if err := s.deck.Ready(ctx); err != nil {
			return nil, err
		}
	}
	prepared, err := h.preparedQuestion(ctx, s)
	if store.CodeOf(err) != 0 {
		return nil, nil // the slide shows what is wrong with it
	}
	return prepared, err
}
