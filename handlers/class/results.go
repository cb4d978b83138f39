package class

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/solver/format"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	classview "github.com/pencilmark/pencilmark/views/class"
	notebookview "github.com/pencilmark/pencilmark/views/notebook/pages"
)

// results gathers who is in a class, and how each did on its questions and hand-outs.
func (h *Handler) results(c echo.Context, class store.Class) (r classview.Results, err error) {
	ctx := c.Request().Context()
	members, err := h.Store.Members(ctx, access.Who(c), class.Code)
	if err != nil {
		return r, err
	}
	_, present := h.hub.following(class.Code)
	byMember := map[int64]int{} // places in r.Students
	for _, m := range members {
		student := classview.Student{ID: m.ID, Name: m.Called(), Present: present[m.Profile]}
		if m.Removed {
			r.Removed = append(r.Removed, student)
			continue
		}
		byMember[m.ID] = len(r.Students)
		r.Students = append(r.Students, student)
	}
	if r.Questions, err = h.questionTasks(c, class, byMember); err != nil {
		return r, err
	}
	if err := h.Cells.ListTasks(c); err != nil {
		return r, err
	}
	handouts, err := h.Store.Handouts(ctx, access.Who(c), class.Code)
	if err != nil {
		return r, err
	}
	for _, each := range handouts {
		tasks, err := h.exerciseTasks(c, class, each, byMember)
		if err != nil {
			return r, err
		}
		r.Handouts = append(r.Handouts, classview.Handout{
			Notebook: notebookview.Notebook{ID: each.Notebook, Title: each.Title}, Withdrawn: each.Withdrawn, Deleted: each.Deleted, Tasks: tasks,
		})
	}
	return r, nil
}

func (h *Handler) questionTasks(c echo.Context, class store.Class, students map[int64]int) ([]classview.Task, error) {
	questions, answers, err := h.Store.Quiz(c.Request().Context(), access.Who(c), class.Code)
	tasks, byQuestion := make([]classview.Task, len(questions)), map[int64]int{}
	for i, q := range questions {
		byQuestion[q.ID] = i
		tasks[i] = classview.Task{Number: i + 1, Scores: make([]classview.Score, len(students))}
		tasks[i].Title = fmt.Sprintf("%s, after step %s: %s", q.Title, views.Number(q.Step), classview.MoveWords(q.Right[0]))
	}
	for _, a := range answers {
		if student, ok := students[a.Member]; ok {
			score := exercise.Score{}.After(exercise.Try{Answered: true, Move: a.Move, Right: a.Correct})
			tasks[byQuestion[a.Question]].Scores[student] = classview.Score{Score: score, Answer: classview.MoveWords(a.Move)}
		}
	}
	return tasks, err
}

// exerciseTasks returns a hand-out's exercises, with those that were tried and later edited out.
func (h *Handler) exerciseTasks(c echo.Context, class store.Class, each store.Handout, students map[int64]int) ([]classview.Task, error) {
	saved, err := h.Store.Tasks(c.Request().Context(), access.Who(c), class.Code, each.Notebook)
	tasks := make([]classview.Task, len(saved))
	for i, t := range saved {
		task := classview.Task{Number: i + 1, Title: cmp.Or(t.Title, "An exercise"), EditedOut: t.EditedOut, Scores: make([]classview.Score, len(students))}
		if t.EditedOut || each.Deleted {
			task.Source = t.Source
		} else {
			task.Href = views.NotebookPath(each.Notebook) + "#exercise-" + t.Cell
		}
		for _, try := range t.Tries {
			if student, ok := students[try.Member]; ok {
				task.Scores[student].Score = task.Scores[student].After(try.Try)
			}
		}
		tasks[i] = task
	}
	return tasks, err
}

// DownloadResults gives a row for each student and each question or exercise.
func (h *Handler) DownloadResults(c echo.Context, class store.Class) error {
	r, err := h.results(c, class)
	if err != nil {
		return err
	}
	rows := [][]string{{"student", "name", "from", "number", "task", "result", "wrong answers", "hints", "answer", "missed by"}}
	sets := slices.Concat([]classview.Handout{{Notebook: notebookview.Notebook{Title: "What happens next?"}, Tasks: r.Questions}}, r.Handouts)
	for _, set := range sets {
		for _, task := range set.Tasks {
			missed := strconv.Itoa(task.Missed())
			for i, s := range task.Scores {
				rows = append(rows, []string{
					strconv.Itoa(i + 1), format.GuardFormula(r.Students[i].Name), format.GuardFormula(set.Name()), strconv.Itoa(task.Number), format.GuardFormula(task.Title),
					s.Outcome(), strconv.Itoa(s.Wrong), strconv.Itoa(s.Hints), s.Answer, missed,
				})
			}
		}
	}
	file := bytes.NewBufferString(web.ByteOrderMark)
	if err := csv.NewWriter(file).WriteAll(rows); err != nil {
		return err
	}
	return web.SendFile(c, "class-"+class.Code+".csv", web.MimeCSV, file.Bytes())
}
