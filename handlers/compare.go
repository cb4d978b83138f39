package handlers

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// How many runs stand side by side.
const (
	minCompared = 2
	maxCompared = 4
)

func init() {
	routes(func(s *Server) {
		s.get("/compare", func(c echo.Context) error {
			if !c.QueryParams().Has("runs") {
				return showCompareForm(c, c.QueryParams(), nil)
			}
			return s.showComparison(c, views.ComparePage)
		})
		s.get("/compare/frame", func(c echo.Context) error { return s.showComparison(c, views.ComparisonView) })
		s.post("/compare", s.createComparison)
	})
	cellDrawers[notebook.Compare] = drawCompareCell
	menuEntries = append(menuEntries, func(_ echo.Context, r *replay) templ.Component {
		if !isSudoku(r.run) {
			return views.MenuLink("/queens#work", "See the work grow with n")
		}
		return views.MenuLink("/compare?"+url.Values{"puzzle": {r.run.Start.Givens.String()}, "title": {r.run.Title}}.Encode(), "Compare methods on this puzzle")
	})
}

func (s *Server) showComparison(c echo.Context, view func(*views.Comparison) templ.Component) error {
	runs, err := s.comparedRuns(c)
	if err != nil {
		return err
	}
	query := c.QueryParams()
	if c.Path() == "/compare" {
		query.Del("bare")
	}
	comparison, err := s.comparison(c.Request().Context(), who(c), runs, query)
	if err != nil {
		return err
	}
	return page(c, view(comparison))
}

// comparedRuns returns the runs that "?runs=a,b" names.
func (s *Server) comparedRuns(c echo.Context) ([]store.Run, error) {
	ids := strings.Split(c.QueryParam("runs"), ",")
	if len(ids) < minCompared || len(ids) > maxCompared {
		return nil, invalid("A comparison takes %d to %d runs, not %d.", minCompared, maxCompared, len(ids))
	}
	var runs []store.Run
	for _, id := range ids {
		run, err := s.Store.Run(c.Request().Context(), who(c), id)
		if err != nil {
			return nil, err
		}
		runs = append(runs, run)
	}
	return runs, nil
}

// comparison puts runs on one clock. A run that has ended waits at its last step.
func (s *Server) comparison(ctx context.Context, reader store.ProfileID, runs []store.Run, asked url.Values) (*views.Comparison, error) {
	var ids []string
	var longest int64
	for _, run := range runs {
		ids, longest = append(ids, run.ID), max(longest, run.Steps)
	}
	running := slices.ContainsFunc(runs, func(run store.Run) bool { return run.Status == store.Running })
	clock, err := clockFor("/compare", asked, longest, running)
	if err != nil {
		return nil, err
	}
	clock.Query.Set("runs", strings.Join(ids, ","))
	comparison := &views.Comparison{Clock: clock, Page: !asked.Has("bare")}
	for _, run := range runs {
		frame, err := s.Store.Frame(ctx, run, min(clock.Step, run.Steps))
		if err != nil {
			return nil, err
		}
		comparison.Lanes = append(comparison.Lanes, views.Lane{Run: runView(run, reader), Board: boardOf(run, frame)})
	}
	return comparison, nil
}

func (s *Server) createComparison(c echo.Context) error {
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	if form.Has("read") && form.Get("read") != fingerprint(form.Get("puzzle")) {
		return showCompareForm(c, form, nil)
	}
	ids, err := s.recordEach(c, form)
	if err != nil {
		return showCompareForm(c, form, err)
	}
	return seeOther(c, "/compare?runs="+strings.Join(ids, ","))
}

// showCompareForm draws the form with the board that its text is read as, which is thus seen before it is saved.
func showCompareForm(c echo.Context, form url.Values, refusal error) error {
	if !form.Has("puzzle") {
		form.Set("puzzle", views.Examples[0].Puzzle)
	}
	position, err := parsePuzzle(form.Get("puzzle"))
	status, read := http.StatusOK, views.CompareReading{Board: views.BoardOf(position), Fingerprint: fingerprint(form.Get("puzzle"))}
	if err = cmp.Or(err, refusal); err != nil {
		p := problemOf(c, err)
		status, read.Problem, read.Board.Faults = p.status, p.Message, p.Cells
	} else if read.Verdict = verdictOn(position); form.Has("read") {
		read.Verdict = "This is what was read. " + read.Verdict + " If it is right, press Compare again."
	}
	keepOnBack(c)
	return render(c, status, views.CompareForm(form, read))
}

// recordEach starts a run for each method that the form ticks.
func (s *Server) recordEach(c echo.Context, form url.Values) (ids []string, err error) {
	position, err := parsePuzzle(form.Get("puzzle"))
	if err != nil {
		return nil, err
	}
	if n := len(form["methods"]); n < minCompared || n > maxCompared {
		return nil, invalid("Tick %d to %d methods, not %d.", minCompared, maxCompared, n)
	}
	var specs []store.Spec
	for _, name := range form["methods"] {
		method, err := parseMethod(name)
		if err != nil || !method.Info().Sudoku {
			return nil, invalid("%.40q is not a method that solves Sudoku.", name)
		}
		specs = append(specs, store.Spec{Method: method, Start: position})
	}
	for _, spec := range specs {
		run, err := s.record(c, recorder.Request{NewRun: store.NewRun{Spec: spec, Title: form.Get("title")}})
		if err != nil {
			return nil, err
		}
		ids = append(ids, run.ID)
	}
	return ids, nil
}

func drawCompareCell(s *Server, c echo.Context, cell liveCell) (templ.Component, error) {
	if cell.N > 0 {
		return queensWork(cell.N), nil
	}
	comparison, err := s.comparison(c.Request().Context(), who(c), cell.runs, url.Values{"bare": {"1"}})
	if err != nil {
		return nil, err
	}
	return views.ComparisonView(comparison), nil
}
