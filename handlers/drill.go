package handlers

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

func init() {
	routes(func(s *Server) {
		s.get("/drills", s.listDrills)
		s.get("/drills/:name", s.showDrill)
	})
}

// The attempts of every drill have this ref, and the key "NAME.NUMBER".
const drillsRef = "/drills"

// drillPositions is how many numbers a drill has before it starts again.
const drillPositions = 1_000_000_000

func drillPath(name string, n int64) string {
	return fmt.Sprintf("/drills/%s?n=%d", name, n%drillPositions)
}

func (s *Server) listDrills(c echo.Context) error {
	progress, err := s.progressOf(c)
	if err != nil {
		return err
	}
	tallies, err := s.drillTallies(c, "")
	if err != nil {
		return err
	}
	return page(c, views.DrillsPage(progress, tallies))
}

// drillTallies counts the asker's positions by drill, leaving out one key.
func (s *Server) drillTallies(c echo.Context, except string) (map[string]views.Tally, error) {
	tries, err := s.Store.FirstTries(c.Request().Context(), who(c))
	tallies := map[string]views.Tally{}
	for _, try := range tries {
		if try.Ref != drillsRef || try.Cell == except {
			continue
		}
		name, _, _ := strings.Cut(try.Cell, ".")
		tally := tallies[name]
		if tally.Tried++; try.Clean {
			tally.Clean++
		}
		tallies[name] = tally
	}
	return tallies, err
}

// showDrill gives each position an address, so that reloading keeps it and it can be passed on.
func (s *Server) showDrill(c echo.Context) error {
	name := nameParam(c)
	if _, ok := exercise.DrillNamed(name); !ok {
		t, err := solver.LookupTechnique(name)
		if err != nil {
			return store.Errorf(store.NotFound, "%v", err)
		}
		name = t.Name
	}
	n, err := number(c.QueryParams(), "n", -1, 0, drillPositions-1)
	if err != nil {
		return err
	}
	if n < 0 {
		return seeOther(c, drillPath(name, rand.Int64N(drillPositions)))
	}
	e, whole, err := s.findDrill(c, name+"."+decimal(n))
	if err != nil {
		return err
	}
	if err := s.noteStanding(c, e); err != nil {
		return err
	}
	return page(c, whole)
}

// findDrill is findExercise for a drill.
func (s *Server) findDrill(c echo.Context, key string) (*views.Exercise, templ.Component, error) {
	name, digits, _ := strings.Cut(key, ".")
	drill, ok := exercise.DrillNamed(name)
	n, err := strconv.ParseInt(digits, 10, 64)
	if !ok || err != nil || n < 0 || n >= drillPositions {
		return nil, nil, store.Errorf(store.NotFound, "There is no drill position %.60q.", key)
	}
	q, err := drill.Question(uint64(n))
	if err != nil {
		return nil, nil, err
	}
	e := &views.Exercise{Question: q, Ref: drillsRef, Key: name + "." + decimal(n), Next: drillPath(name, n+1)}
	tallies, err := s.drillTallies(c, e.Key)
	return e, views.DrillPage(drill, e, tallies[name]), err
}
