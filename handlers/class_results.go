package handlers

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// results gathers who is in a class, and how each did on its questions and hand-outs.
func (cl *classes) results(c echo.Context, class store.Class) (r views.Results, err error) {
	ctx := c.Request().Context()
	members, err := cl.Store.Members(ctx, who(c), class.Code)
	if err != nil {
		return r, err
	}
	_, present := cl.hub.following(class.Code)
	byMember, byProfile := map[int64]int{}, map[store.ProfileID]int{} // places in r.Students
	for _, m := range members {
		student := views.Student{ID: m.ID, Name: m.Called(), Present: present[m.Profile]}
		if m.Removed {
			r.Removed = append(r.Removed, student)
			continue
		}
		byMember[m.ID], byProfile[m.Profile] = len(r.Students), len(r.Students)
		r.Students = append(r.Students, student)
	}
	if r.Questions, err = cl.questionTasks(c, class, byMember); err != nil {
		return r, err
	}
	handouts, err := cl.Store.Handouts(ctx, who(c), class.Code)
	if err != nil {
		return r, err
	}
	for _, h := range handouts {
		tasks, err := cl.exerciseTasks(c, class, h.Notebook, byProfile)
		if err != nil {
			return r, err
		}
		r.Handouts = append(r.Handouts, views.Handout{Notebook: views.Notebook{ID: h.Notebook, Title: h.Title}, Withdrawn: h.Withdrawn, Tasks: tasks})
	}
	return r, nil
}

func (cl *classes) questionTasks(c echo.Context, class store.Class, students map[int64]int) ([]views.Task, error) {
	questions, answers, err := cl.Store.Quiz(c.Request().Context(), who(c), class.Code)
	tasks, byQuestion := make([]views.Task, len(questions)), map[int64]int{}
	for i, q := range questions {
		byQuestion[q.ID] = i
		tasks[i] = views.Task{Number: i + 1, Scores: make([]views.Score, len(students))}
		tasks[i].Title = fmt.Sprintf("%s, after step %s: %s", q.Title, views.Number(q.Step), views.MoveWords(moveOf(q.Right[0])))
	}
	for _, a := range answers {
		if student, ok := students[a.Member]; ok {
			score := views.Score{Right: a.Correct, Answer: views.MoveWords(moveOf(a.Prediction))}
			if !a.Correct {
				score.Wrong = 1
			}
			tasks[byQuestion[a.Question]].Scores[student] = score
		}
	}
	return tasks, err
}

// exerciseTasks returns a hand-out's exercises as the notebook has them now.
func (cl *classes) exerciseTasks(c echo.Context, class store.Class, id string, students map[store.ProfileID]int) ([]views.Task, error) {
	sh, err := cl.notebookSheet(c, id)
	if err != nil {
		return nil, err
	}
	var tasks []views.Task
	var heading string
	byKey := map[string]int{}
	for _, cell := range sh.cells {
		if cell.HeadingLevel > 1 {
			heading = cell.Heading + ": "
		}
		if cell.Kind != notebook.Exercise || cell.Err != nil {
			continue
		}
		key := exerciseKey(cell)
		if _, repeated := byKey[key]; !repeated {
			byKey[key] = len(tasks)
			title := heading + cmp.Or(views.TechniqueTitle(cell.Technique), "Predict the step after step "+views.Number(cell.Step))
			tasks = append(tasks, views.Task{Number: len(tasks) + 1, Title: title, Href: sh.ref + "#exercise-" + key, Scores: make([]views.Score, len(students))})
		}
	}
	standings, err := cl.Store.HandoutStandings(c.Request().Context(), who(c), class.Code, id)
	for _, s := range standings {
		task, asked := byKey[s.Cell]
		if student, ok := students[s.Owner]; ok && asked {
			tasks[task].Scores[student] = views.Score{Right: s.Solved, Wrong: s.Wrong, Hints: s.Hints}
		}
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
