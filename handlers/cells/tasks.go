package cells

import (
	"cmp"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// ListTasks brings the tasks of the asker's classes up to date with their hand-outs' text.
func (d *Drawer) ListTasks(c echo.Context) error {
	ctx := c.Request().Context()
	changed, err := d.Store.UnlistedHandouts(ctx, access.Who(c))
	if err != nil {
		return err
	}
	for _, n := range changed {
		parsed, err := ParseNotebook(n.Source)
		if err != nil {
			return err
		}
		if err := d.Store.ListTasks(ctx, n, tasksOf(parsed.Cells)); err != nil {
			return err
		}
	}
	return nil
}

// tasksOf returns a notebook's exercises, each once.
func tasksOf(cells []notebook.Cell) []store.Task {
	var tasks []store.Task
	var heading string
	seen := map[string]bool{}
	for _, cell := range cells {
		if cell.HeadingLevel > 1 {
			heading = cell.Heading + ": "
		}
		if cell.Kind != notebook.Exercise || cell.Err != nil {
			continue
		}
		if key := ExerciseKey(cell); !seen[key] {
			seen[key] = true
			title := cmp.Or(views.TechniqueTitle(cell.Technique), "Predict the step after step "+views.Number(cell.Step))
			tasks = append(tasks, store.Task{Cell: key, Title: heading + title, Source: strings.TrimSpace(cell.Source)})
		}
	}
	return tasks
}

// IsTask reports whether the asker's work on an exercise goes into a class's
// results. Its answer is then given only as a hint, which the results show.
func (d *Drawer) IsTask(c echo.Context, ref, key string) (bool, error) {
	if !access.Who(c).IsStudent() {
		return false, nil
	}
	if err := d.ListTasks(c); err != nil {
		return false, err
	}
	return d.Store.IsTask(c.Request().Context(), access.Who(c), ref, key)
}
