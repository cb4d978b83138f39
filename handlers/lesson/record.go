package lesson

import (
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/solver/practice"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views/course"
)

// record is all that the asker has read and tried.
type record struct {
	today practice.Day
	read  []string
	tries []store.FirstTry
}

func (h *Handler) recordOf(c echo.Context) (r record, err error) {
	r.today = practice.DayOf(h.Store.Now())
	if r.read, err = h.Store.LessonsRead(c.Request().Context(), access.Who(c)); err != nil {
		return r, err
	}
	r.tries, err = h.Store.FirstTries(c.Request().Context(), access.Who(c))
	return r, err
}

// progress measures some of the record's tries.
func (r record) progress(tries []store.FirstTry) course.Progress {
	p := course.Progress{Today: r.today, Read: r.read}
	measured := make([]practice.Try, len(tries))
	for i, try := range tries {
		measured[i] = practice.Try{Technique: try.Technique, Day: practice.DayOf(try.At), Clean: try.Clean}
		if try.Ref == placementRef && try.Clean {
			p.Skip(try.Technique)
		}
	}
	p.Mastery = practice.Measure(measured)
	return p
}
