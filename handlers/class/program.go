package class

import (
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/format"
	"github.com/pencilmark/pencilmark/solver/judge"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	classview "github.com/pencilmark/pencilmark/views/class"
	"github.com/pencilmark/pencilmark/views/notebook"
	notebookview "github.com/pencilmark/pencilmark/views/notebook/pages"
	programview "github.com/pencilmark/pencilmark/views/program"
)

// homework gathers the program cells of a class's hand-outs, with what each student has handed in.
func (h *Handler) homework(c echo.Context, class store.Class) (homework programview.Homework, err error) {
	ctx := c.Request().Context()
	homework.Code = class.Code
	if homework.HidesListings, err = h.Store.HidesListings(ctx, class.Code); err != nil {
		return homework, err
	}
	members, err := h.Store.Members(ctx, class.Owner, class.Code)
	if err != nil {
		return homework, err
	}
	members = slices.DeleteFunc(members, func(m store.Member) bool { return m.Removed })
	handouts, err := h.Store.Handouts(ctx, class.Owner, class.Code)
	if err != nil {
		return homework, err
	}
	for _, handout := range handouts {
		assignments, err := h.assignmentsOf(c, class, handout)
		if err != nil {
			return homework, err
		}
		for _, a := range assignments {
			submissions, err := h.Store.Submissions(ctx, class.Owner, class.Code, store.Assignment{Notebook: handout.Notebook, Cell: a.Key()})
			if err != nil {
				return homework, err
			}
			byMember := map[int64][]programview.Submission{}
			for _, s := range submissions {
				byMember[s.Member] = append(byMember[s.Member], cells.SubmissionOf(a.Assignment, s))
			}
			for _, m := range members {
				a.Work = append(a.Work, programview.Work{Name: m.Called(), Submissions: byMember[m.ID]})
			}
			homework.Assignments = append(homework.Assignments, a)
		}
	}
	return homework, nil
}

// assignmentsOf returns a hand-out's program cells, and then those that were answered and later edited out.
func (h *Handler) assignmentsOf(c echo.Context, class store.Class, handout store.Handout) (all []programview.Assignment, err error) {
	ctx, from := c.Request().Context(), notebookview.Name(handout.Title)
	add := func(source, title, href string) error {
		parsed, err := cells.ParseNotebook(c.Request().Context(), source)
		if err != nil {
			return err
		}
		for _, cell := range parsed.Cells {
			listed := func(a programview.Assignment) bool { return a.Key() == cell.Assignment.Key() }
			if cell.Kind == notebook.Program && cell.Err == nil && !slices.ContainsFunc(all, listed) {
				heading := cells.AssignmentTitle(title, parsed.Cells, cell)
				all = append(all, programview.Assignment{Assignment: cell.Assignment, From: from, Title: heading, Href: href, Due: handout.Due})
			}
		}
		return nil
	}
	if !handout.Deleted {
		n, err := h.Store.Notebook(ctx, class.Owner, handout.Notebook)
		if err != nil {
			return nil, err
		}
		if err := add(n.Source, from, views.NotebookPath(n.ID)); err != nil {
			return nil, err
		}
	}
	answered, err := h.Store.Assignments(ctx, class.Owner, class.Code, handout.Notebook)
	for _, a := range answered {
		if err := add(a.Source, a.Title, ""); err != nil {
			return nil, err
		}
	}
	return all, err
}

// Programs answers GET /classes/:code/programs.
func (h *Handler) Programs(c echo.Context, class store.Class) error {
	homework, err := h.homework(c, class)
	if err != nil {
		return err
	}
	return web.Page(c, programview.HomeworkPage(homework))
}

// Submission answers GET /classes/:code/programs/:id.
func (h *Handler) Submission(c echo.Context, class store.Class) error {
	homework, err := h.homework(c, class)
	if err != nil {
		return err
	}
	for _, a := range homework.Assignments {
		for _, work := range a.Work {
			for _, s := range work.Submissions {
				if web.Decimal(s.ID) != c.Param("id") {
					continue
				}
				if s.Source, err = h.Store.SubmittedSource(c.Request().Context(), s.ID); err != nil {
					return err
				}
				return web.Page(c, programview.SubmissionPage(class.Code, a, work, s))
			}
		}
	}
	return store.Errorf(store.NotFound, "Nobody in this class has handed in that program.")
}

// HideListings answers POST /classes/:code/listings.
func (h *Handler) HideListings(c echo.Context, class store.Class) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	if err := h.Store.HideListings(c.Request().Context(), class.Owner, class.Code, !form.Has("undo")); err != nil {
		return err
	}
	return web.SeeOther(c, programview.HomeworkPath(class.Code))
}

// DownloadPrograms gives a row for each student, assignment and puzzle. A student's first row has their source.
func (h *Handler) DownloadPrograms(c echo.Context, class store.Class) error {
	homework, err := h.homework(c, class)
	if err != nil {
		return err
	}
	rows := [][]string{{
		"student", "name", "from", "task", "result", "tries", "handed in", "late",
		"puzzle", "result on it", "steps", "guesses", "choices", "backtracks", "told", "replay", "source",
	}}
	for _, a := range homework.Assignments {
		for i, work := range a.Work {
			who := []string{strconv.Itoa(i + 1), format.GuardFormula(work.Name), format.GuardFormula(a.From), format.GuardFormula(a.Title)}
			s, handedIn := work.Counted()
			if !handedIn {
				rows = append(rows, slices.Concat(who, []string{nothingHandedIn, "0"}, make([]string, len(rows[0])-len(who)-2)))
				continue
			}
			if s.Source, err = h.Store.SubmittedSource(c.Request().Context(), s.ID); err != nil {
				return err
			}
			standing, _ := s.Deciding()
			who = append(who, string(standing), strconv.Itoa(len(work.Submissions)), views.Moment(s.Created), lateWord(a, work))
			for place := range s.Results {
				rows = append(rows, slices.Concat(who, puzzleFields(c, s, place)))
			}
		}
	}
	return web.SendCSV(c, "programs-"+class.Code+".csv", rows)
}

// programResults returns the assignments' rows of the class's own results. A failed try is a wrong answer, and the answer is the standing.
func (h *Handler) programResults(c echo.Context, class store.Class) (rows [][]string, err error) {
	homework, err := h.homework(c, class)
	for number, a := range homework.Assignments {
		missed := 0
		for _, work := range a.Work {
			missed += min(work.Misses(), 1)
		}
		for i, work := range a.Work {
			result, answer := nothingHandedIn, ""
			if s, handedIn := work.Counted(); handedIn {
				standing, _ := s.Deciding()
				result, answer = "wrong", string(standing)+", "+views.Count(s.Total().Guesses, "guess", "guesses")
				if standing == judge.Passed {
					result = "right"
				}
			}
			rows = append(rows, []string{
				strconv.Itoa(i + 1), format.GuardFormula(work.Name), format.GuardFormula(a.From), strconv.Itoa(number + 1), format.GuardFormula("Program: " + a.Title),
				result, strconv.Itoa(work.Misses()), "0", answer, strconv.Itoa(missed), "", lateWord(a, work),
			})
		}
	}
	return rows, err
}

func lateWord(a programview.Assignment, work programview.Work) string {
	return classview.Score{Late: a.Late(work)}.LateWord()
}

const nothingHandedIn = "no answer"

func puzzleFields(c echo.Context, s programview.Submission, place int) []string {
	r, replay, source := s.Results[place], "", ""
	if s.Runs[place] != "" {
		replay = c.Scheme() + "://" + c.Request().Host + "/runs/" + s.Runs[place]
	}
	if place == 0 {
		source = format.GuardFormula(s.Source.Text)
	}
	counts := []string{web.Decimal(r.Steps), web.Decimal(r.Guesses), web.Decimal(r.Choices), web.Decimal(r.Backtracks)}
	if s.StandingOn(r) == judge.NotRun {
		clear(counts)
	}
	return slices.Concat([]string{strconv.Itoa(place + 1), string(s.StandingOn(r))}, counts, []string{format.GuardFormula(r.Text), replay, source})
}
