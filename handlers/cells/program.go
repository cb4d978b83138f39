package cells

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/solver/judge"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
	programview "github.com/pencilmark/pencilmark/views/program"
)

// Assignment is what a program is asked to solve.
type Assignment struct {
	judge.Assignment
	Starter  string
	Title    string
	Homework *store.Assignment // set if the asker's runs are handed in
}

func drawProgramCell(d *Drawer, c echo.Context, cell Live) (templ.Component, error) {
	a, err := d.assignmentOf(c, cell)
	if err != nil {
		return nil, err
	}
	bench, err := d.Bench(c, a)
	if err != nil {
		return nil, err
	}
	bench.Draft = cell.Sheet.Ref + " " + a.Key()
	err = d.AddReplay(c, &bench)
	return programview.View(bench), err
}

// AssignmentTitle returns the heading above a cell, or else its sheet's title.
func AssignmentTitle(sheet string, cells []notebook.Cell, cell notebook.Cell) (title string) {
	for _, above := range cells {
		if above.Line < cell.Line {
			title = cmp.Or(above.Heading, title)
		}
	}
	return cmp.Or(title, sheet)
}

// assignmentOf returns what a cell asks. It is homework in a hand-out, and in a student's own copy of one.
func (d *Drawer) assignmentOf(c echo.Context, cell Live) (Assignment, error) {
	sh, who := cell.Sheet, access.Who(c)
	a := Assignment{Assignment: cell.Assignment, Starter: cell.Starter, Title: AssignmentTitle(sh.Title, sh.Cells, cell.Cell)}
	if !who.IsStudent() || sh.Owner == store.Course {
		return a, nil
	}
	handouts, err := d.Store.HandoutsWithPrograms(c.Request().Context(), who)
	for _, id := range handouts {
		if sh.Owner == who || sh.Ref == views.NotebookPath(id) {
			if homework, err := d.homeworkIn(c, id, a.Key()); !errors.Is(err, errNoHomework) {
				a.Homework = homework.Homework
				return a, err
			}
		}
	}
	return a, err
}

// AskedHomework returns the program cell that "?notebook=ID&cell=KEY" names, which one of the asker's classes must have set.
func (d *Drawer) AskedHomework(c echo.Context) (Assignment, error) {
	handouts, err := d.Store.HandoutsWithPrograms(c.Request().Context(), access.Who(c))
	if err != nil || !slices.Contains(handouts, c.QueryParam("notebook")) {
		return Assignment{}, cmp.Or(err, errNoHomework)
	}
	return d.homeworkIn(c, c.QueryParam("notebook"), c.QueryParam("cell"))
}

func (d *Drawer) homeworkIn(c echo.Context, handout, key string) (Assignment, error) {
	sh, err := d.NotebookSheet(c, handout)
	if err != nil {
		return Assignment{}, err
	}
	for _, cell := range sh.Cells {
		if cell.Kind == notebook.Program && cell.Err == nil && cell.Assignment.Key() == key {
			title := AssignmentTitle(sh.Title, sh.Cells, cell)
			saved := &store.Assignment{Notebook: handout, Cell: key, Title: title, Source: strings.TrimSpace(cell.Source)}
			return Assignment{Assignment: cell.Assignment, Starter: cell.Starter, Title: title, Homework: saved}, nil
		}
	}
	return Assignment{}, errNoHomework
}

var errNoHomework error = store.Errorf(store.NotFound, "This homework has been changed or taken back, or was not set for you. Open the hand-out again, and run it or copy the command from there.")

// Bench returns an assignment with the asker's latest program for it.
func (d *Drawer) Bench(c echo.Context, a Assignment) (programview.Bench, error) {
	bench := programview.Bench{Query: programview.QueryOf(a.Assignment), Starter: a.Starter, DraftTitle: a.Title}
	if a.Homework != nil {
		bench.Homework, bench.Query = true, url.Values{"notebook": {a.Homework.Notebook}, "cell": {a.Homework.Cell}}.Encode()
	}
	latest, err := d.latestProgram(c, a)
	bench.Submission = SubmissionOf(a.Assignment, cmp.Or(latest, &store.Submission{}))
	return bench, err
}

// latestProgram goes by the class's record for homework, so that only what was handed in shows as passed.
func (d *Drawer) latestProgram(c echo.Context, a Assignment) (*store.Submission, error) {
	ctx := c.Request().Context()
	if a.Homework == nil {
		return d.Store.LatestProgram(ctx, access.Who(c), a.Problems)
	}
	all, err := d.Store.OwnSubmissions(ctx, access.Who(c), *a.Homework)
	if err != nil || len(all) == 0 {
		return nil, err
	}
	latest := all[len(all)-1]
	latest.Source, err = d.Store.SubmittedSource(ctx, latest.ID)
	return latest, err
}

// AddReplay gives a bench the player of the run that decides its standing, if that is still kept.
func (d *Drawer) AddReplay(c echo.Context, bench *programview.Bench) error {
	_, at := bench.Deciding()
	if bench.Runs[at] == "" {
		return nil
	}
	run, err := d.Store.Run(c.Request().Context(), access.Who(c), bench.Runs[at])
	if err != nil {
		return err
	}
	options := player.EmbeddedAt(c, player.OpeningStep(run))
	options.Show = "code"
	r, err := d.Players.Open(c.Request().Context(), run, options)
	if err == nil {
		bench.Player = r.Player
	}
	return err
}

// SubmissionOf returns a saved submission as the pages show it.
func SubmissionOf(a judge.Assignment, s *store.Submission) programview.Submission {
	n := len(a.Problems)
	return programview.Submission{Assignment: a, ID: s.ID, Source: s.Source, Created: s.Created, Results: s.Results[:n], Runs: s.Runs[:n]}
}
