package class

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/solver/format"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	classview "github.com/pencilmark/pencilmark/views/class"
	"github.com/pencilmark/pencilmark/views/notebook"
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
		r.Handouts = append(r.Handouts, classview.Handout{Handout: viewmodel.Handout(each), Withdrawn: each.Withdrawn, Deleted: each.Deleted, Tasks: tasks})
	}
	return r, nil
}

// questionTasks returns what was asked in class. Each round of a question is a task.
func (h *Handler) questionTasks(c echo.Context, class store.Class, students map[int64]int) ([]classview.Task, error) {
	ctx := c.Request().Context()
	questions, answers, err := h.Store.ClosedQuestions(ctx, access.Who(c), class.Code)
	if err != nil {
		return nil, err
	}
	var tasks []classview.Task
	firstRound := map[int64]int{} // each question's place in tasks
	for _, q := range questions {
		task := classview.Task{From: q.DeckTitle, Title: q.Title, Unjudged: len(q.Right) == 0}
		if q.Cell == "" {
			task.From = "What happens next?"
			task.Title = fmt.Sprintf("%s, after step %s: %s", q.Title, views.Number(q.Step), classview.MoveWords(q.Right[0]))
		} else {
			asked, err := h.question(ctx, class, q)
			if err != nil {
				return nil, err
			}
			task.Quiz = asked.Quiz
		}
		firstRound[q.ID] = len(tasks)
		for round := 1; round <= q.Round; round++ {
			vote := task
			vote.Number, vote.Scores = len(tasks)+1, make([]classview.Score, len(students))
			if q.Round > 1 {
				vote.Title += " (" + strings.ToLower(classview.RoundName(round)) + ")"
			}
			tasks = append(tasks, vote)
		}
	}
	for _, a := range answers {
		if student, ok := students[a.Member]; ok {
			task := tasks[firstRound[a.Question]+a.Round-1]
			score := classview.Score{Answer: classview.MoveWords(a.Move), Unjudged: task.Unjudged}
			task.Scores[student] = score.After(exercise.Try{Answered: true, Move: a.Move, Right: a.Correct}, false)
		}
	}
	return tasks, nil
}

// exerciseTasks returns a hand-out's exercises, with those that were tried and later edited out.
func (h *Handler) exerciseTasks(c echo.Context, class store.Class, each store.Handout, students map[int64]int) ([]classview.Task, error) {
	saved, err := h.Store.Tasks(c.Request().Context(), access.Who(c), class.Code, each.Notebook)
	tasks := make([]classview.Task, len(saved))
	for i, t := range saved {
		task := classview.Task{
			Number: i + 1, From: notebookview.Name(each.Title), Title: cmp.Or(t.Title, "An exercise"),
			EditedOut: t.EditedOut, Scores: make([]classview.Score, len(students)),
		}
		if asked, err := cells.ParseNotebook(c.Request().Context(), t.Source); err == nil && len(asked.Cells) > 0 && asked.Cells[0].Kind == notebook.Quiz {
			task.Quiz = &asked.Cells[0].Quiz
		}
		if t.EditedOut || each.Deleted {
			task.Source = t.Source
		} else {
			task.Href = views.NotebookPath(each.Notebook) + "#exercise-" + t.Cell
		}
		for _, try := range t.Tries {
			if student, ok := students[try.Member]; ok {
				task.Scores[student] = task.Scores[student].After(try.Try, !each.Due.IsZero() && try.At.After(each.Due))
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
	rows := [][]string{{"student", "name", "from", "number", "task", "result", "wrong answers", "hints", "answer", "missed by", "wrong moves", "late"}}
	tasks := r.Questions
	for _, each := range r.Handouts {
		tasks = slices.Concat(tasks, each.Tasks)
	}
	for _, task := range tasks {
		missed := strconv.Itoa(task.Missed())
		for i, s := range task.Scores {
			rows = append(rows, []string{
				strconv.Itoa(i + 1), format.GuardFormula(r.Students[i].Name), format.GuardFormula(task.From), strconv.Itoa(task.Number), format.GuardFormula(task.Title),
				s.Outcome(), strconv.Itoa(s.Wrong), strconv.Itoa(s.Hints), s.Answer, missed, s.MistakeWords(), s.LateWord(),
			})
		}
	}
	programs, err := h.programResults(c, class)
	if err != nil {
		return err
	}
	return web.SendCSV(c, "class-"+class.Code+".csv", append(rows, programs...))
}
