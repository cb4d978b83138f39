package handlers

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// results gathers who is in a class, and how each did on its questions and hand-outs.
func (cl *classes) results(c echo.Context, class store.Class) (r views.Results, err error) {
	ctx := c.Request().Context()
	members, err := cl.Store.Members(ctx, who(c), class.Code)
	if err != nil {
		return r, err
	}
	_, present := cl.hub.following(class.Code)
	byMember := map[int64]int{} // places in r.Students
	for _, m := range members {
		student := views.Student{ID: m.ID, Name: m.Called(), Present: present[m.Profile]}
		if m.Removed {
			r.Removed = append(r.Removed, student)
			continue
		}
		byMember[m.ID] = len(r.Students)
		r.Students = append(r.Students, student)
	}
	if r.Questions, err = cl.questionTasks(c, class, byMember); err != nil {
		return r, err
	}
	if err := cl.listTasks(c); err != nil {
		return r, err
	}
	handouts, err := cl.Store.Handouts(ctx, who(c), class.Code)
	if err != nil {
		return r, err
	}
	for _, h := range handouts {
		tasks, err := cl.exerciseTasks(c, class, h, byMember)
		if err != nil {
			return r, err
		}
		r.Handouts = append(r.Handouts, views.Handout{
			Notebook: views.Notebook{ID: h.Notebook, Title: h.Title}, Withdrawn: h.Withdrawn, Deleted: h.Deleted, Tasks: tasks,
		})
	}
	return r, nil
}

func (cl *classes) questionTasks(c echo.Context, class store.Class, students map[int64]int) ([]views.Task, error) {
	questions, answers, err := cl.Store.Quiz(c.Request().Context(), who(c), class.Code)
	tasks, byQuestion := make([]views.Task, len(questions)), map[int64]int{}
	for i, q := range questions {
		byQuestion[q.ID] = i
		tasks[i] = views.Task{Number: i + 1, Scores: make([]views.Score, len(students))}
		tasks[i].Title = fmt.Sprintf("%s, after step %s: %s", q.Title, views.Number(q.Step), views.MoveWords(q.Right[0]))
	}
	for _, a := range answers {
		if student, ok := students[a.Member]; ok {
			score := exercise.Score{}.After(exercise.Try{Answered: true, Move: a.Move, Right: a.Correct})
			tasks[byQuestion[a.Question]].Scores[student] = views.Score{Score: score, Answer: views.MoveWords(a.Move)}
		}
	}
	return tasks, err
}

// exerciseTasks returns a hand-out's exercises, with those that were tried and later edited out.
func (cl *classes) exerciseTasks(c echo.Context, class store.Class, h store.Handout, students map[int64]int) ([]views.Task, error) {
	saved, err := cl.Store.Tasks(c.Request().Context(), who(c), class.Code, h.Notebook)
	tasks := make([]views.Task, len(saved))
	for i, t := range saved {
		task := views.Task{Number: i + 1, Title: cmp.Or(t.Title, "An exercise"), EditedOut: t.EditedOut, Scores: make([]views.Score, len(students))}
		if t.EditedOut || h.Deleted {
			task.Source = t.Source
		} else {
			task.Href = notebookPath(h.Notebook) + "#exercise-" + t.Cell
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

// downloadResults gives a row for each student and each question or exercise.
func (cl *classes) downloadResults(c echo.Context, class store.Class) error {
	r, err := cl.results(c, class)
	if err != nil {
		return err
	}
	rows := [][]string{{"student", "name", "from", "number", "task", "result", "wrong answers", "hints", "answer", "missed by"}}
	sets := slices.Concat([]views.Handout{{Notebook: views.Notebook{Title: "What happens next?"}, Tasks: r.Questions}}, r.Handouts)
	for _, set := range sets {
		for _, task := range set.Tasks {
			missed := strconv.Itoa(task.Missed())
			for i, s := range task.Scores {
				rows = append(rows, []string{
					strconv.Itoa(i + 1), spreadsheetText(r.Students[i].Name), spreadsheetText(set.Name()), strconv.Itoa(task.Number), spreadsheetText(task.Title),
					s.Outcome(), strconv.Itoa(s.Wrong), strconv.Itoa(s.Hints), s.Answer, missed,
				})
			}
		}
	}
	file := bytes.NewBufferString(byteOrderMark)
	if err := csv.NewWriter(file).WriteAll(rows); err != nil {
		return err
	}
	return sendFile(c, "class-"+class.Code+".csv", mimeCSV, file.Bytes())
}
