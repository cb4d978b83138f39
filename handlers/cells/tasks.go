package cells

import (
	"cmp"
	"fmt"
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
		parsed, err := ParseNotebook(ctx, n.Source)
		if err != nil {
			return err
		}
		if err := d.Store.ListTasks(ctx, n, tasksOf(views.NotebookPath(n.ID), parsed.Cells)); err != nil {
			return err
		}
	}
	return nil
}

// tasksOf returns the exercises and the marked quizzes of the notebook at ref, each once.
func tasksOf(ref string, cells []notebook.Cell) []store.Task {
	var tasks []store.Task
	var heading string
	seen := map[string]bool{"": true}
	for _, cell := range cells {
		if cell.HeadingLevel > 1 {
			heading = cell.Heading
		}
		if key := QuestionKey(ref, cell); !seen[key] && (cell.Kind != notebook.Quiz || cell.Quiz.Right != "") {
			seen[key] = true
			tasks = append(tasks, store.Task{Cell: key, Title: QuestionTitle(heading, cell), Source: strings.TrimSpace(cell.Source)})
		}
	}
	return tasks
}

// QuestionKey names what a cell of the page at ref asks. It is empty for a cell that asks nothing.
func QuestionKey(ref string, cell notebook.Cell) string {
	switch {
	case cell.Err == nil && cell.Kind == notebook.Exercise:
		return ExerciseKey(cell)
	case cell.Err == nil && cell.Kind == notebook.Quiz:
		return QuizKey(ref, cell.Quiz)
	}
	return ""
}

// QuestionTitle is what results call an exercise or a quiz that stands under a heading.
func QuestionTitle(heading string, cell notebook.Cell) string {
	var title string
	switch {
	case cell.Kind == notebook.Quiz:
		return fmt.Sprintf("%.*s", store.MaxTitle, cmp.Or(cell.Quiz.Prompt.Plain, heading, "A quiz"))
	case cell.Technique != "":
		title = views.TechniqueTitle(cell.Technique)
	case cell.N > 0:
		title = fmt.Sprintf("Predict step %s with %s", views.Number(cell.Step+1), views.Count(cell.N, "queen", "queens"))
	default:
		title = fmt.Sprintf("Predict step %s (%s)", views.Number(cell.Step+1), views.MethodTitle(cell.Methods[0]))
	}
	if heading == "" {
		return title
	}
	if strings.ContainsAny(heading[len(heading)-1:], "?!.:") {
		return heading + " " + title
	}
	return heading + ": " + title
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
