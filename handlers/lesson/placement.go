package lesson

import (
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/views/course"
	lessonview "github.com/pencilmark/pencilmark/views/lesson"
)

const placementRef = "/placement"

// Placement answers GET /placement.
func (h *Handler) Placement(c echo.Context) error {
	r, err := h.recordOf(c)
	if err != nil {
		return err
	}
	return web.Page(c, lessonview.PlacementPage(placementOf(r), r.progress(r.tries)))
}

// placementOf has a position for each check. They change daily, so that a slip can be made good.
func placementOf(r record) lessonview.Round {
	const firstNumber = 500_000 // apart from the positions of the day's practice
	round := lessonview.Round{Ref: placementRef, Title: "Placement"}
	for _, technique := range course.PlacementChecks() {
		lesson, _ := course.Named(technique)
		key := drillKey(technique, firstNumber+int64(r.today), false)
		round.Items = append(round.Items, lessonview.Item{Technique: technique, Key: key, Chapter: lesson.Chapter})
	}
	noteResults(&round, r.tries)
	return round
}
