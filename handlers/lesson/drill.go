package lesson

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	exerciseview "github.com/pencilmark/pencilmark/views/exercise"
	lessonview "github.com/pencilmark/pencilmark/views/lesson"
)

// The attempts of every drill have this ref, and the key "NAME.NUMBER".
const drillsRef = "/drills"

// These end the key and the address of a position that asks for its pattern first.
const (
	huntMark   = ".pattern"
	askPattern = "&ask=pattern"
)

// drillPositions is how many numbers a drill has before it starts again.
const drillPositions = 1_000_000_000

// DrillPath returns the address of one position of a drill.
func DrillPath(name string, n int64) string {
	return fmt.Sprintf("/drills/%s?n=%d", name, n%drillPositions)
}

// Drills answers GET /drills.
func (h *Handler) Drills(c echo.Context) error {
	progress, err := h.progressOf(c)
	if err != nil {
		return err
	}
	tallies, err := h.drillTallies(c, "")
	if err != nil {
		return err
	}
	return web.Page(c, lessonview.DrillsPage(progress, tallies))
}

// drillTallies counts the asker's positions by drill, leaving out one key.
func (h *Handler) drillTallies(c echo.Context, except string) (map[string]lessonview.Tally, error) {
	tries, err := h.Store.FirstTries(c.Request().Context(), access.Who(c))
	tallies := map[string]lessonview.Tally{}
	for _, try := range tries {
		if try.Ref != drillsRef || try.Cell == except {
			continue
		}
		name, _, _ := strings.Cut(try.Cell, ".")
		tally := tallies[name]
		tally.Tried++
		if try.Clean {
			tally.Clean++
		}
		tallies[name] = tally
	}
	return tallies, err
}

// Drill gives each position an address, so that reloading keeps it and it can be passed on.
func (h *Handler) Drill(c echo.Context) error {
	name := web.NameParam(c)
	if _, ok := exercise.DrillNamed(name); !ok {
		t, err := solver.LookupTechnique(name)
		if err != nil {
			return store.Errorf(store.NotFound, "%v", err)
		}
		name = t.Name
	}
	n, err := web.Number(c.QueryParams(), "n", -1, 0, drillPositions-1)
	if err != nil {
		return err
	}
	hunt := c.QueryParam("ask") == "pattern"
	if n < 0 {
		path := DrillPath(name, rand.Int64N(drillPositions))
		if hunt {
			path += askPattern
		}
		return web.SeeOther(c, path)
	}
	e, whole, err := h.findDrill(c, drillKey(name, n, hunt))
	if err != nil {
		return err
	}
	if err := h.Cells.NoteStanding(c, e); err != nil {
		return err
	}
	return web.Page(c, whole)
}

// findDrill is findExercise for a drill.
func (h *Handler) findDrill(c echo.Context, key string) (*exerciseview.Exercise, templ.Component, error) {
	drill, e, err := drillAt(key)
	if err != nil {
		return nil, nil, err
	}
	tallies, err := h.drillTallies(c, e.Key)
	return e, lessonview.DrillPage(drill, e, tallies[drill.Name]), err
}

func drillKey(name string, n int64, hunt bool) string {
	if hunt {
		return name + "." + web.Decimal(n) + huntMark
	}
	return name + "." + web.Decimal(n)
}

// drillAt returns the position that a key names.
func drillAt(key string) (exercise.Drill, *exerciseview.Exercise, error) {
	position, hunt := strings.CutSuffix(key, huntMark)
	name, digits, _ := strings.Cut(position, ".")
	drill, ok := exercise.DrillNamed(name)
	n, err := strconv.ParseInt(digits, 10, 64)
	switch {
	case !ok || err != nil || n < 0 || n >= drillPositions:
		return drill, nil, store.Errorf(store.NotFound, "There is no drill position %.60q.", key)
	case hunt && !drill.HasHunt():
		return drill, nil, store.Errorf(store.NotFound, "The drill %s asks for a move, and has no pattern to ask for first.", name)
	}
	e := &exerciseview.Exercise{Ref: drillsRef, Key: drillKey(name, n, hunt), Next: DrillPath(name, n+1)}
	if !hunt {
		e.Question, err = drill.Question(uint64(n))
		return drill, e, err
	}
	asked, err := drill.Hunt(uint64(n))
	e.Question, e.Hunt, e.Next = asked.Question, &exerciseview.Hunting{Hunt: asked}, e.Next+askPattern
	return drill, e, err
}
