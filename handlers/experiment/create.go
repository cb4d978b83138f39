package experiment

import (
	"errors"
	"maps"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/experiment"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	experimentview "github.com/pencilmark/pencilmark/views/experiment"
)

// New shows the form, which the query may fill in.
func (h *Handler) New(c echo.Context) error {
	form := url.Values{
		"source": {"generated"}, "level": {string(solver.Hard)}, "count": {"100"}, "seed": {"1"},
		"most": {views.Number(experiment.MaxPuzzles)}, "n": {"10"}, "max-steps": {views.Number(experiment.DefaultMaxSteps)},
	}
	for _, method := range experiment.DefaultMethods() {
		form.Add("methods", string(method))
	}
	maps.Copy(form, c.QueryParams())
	return h.showForm(c, form, nil)
}

func (h *Handler) showForm(c echo.Context, form url.Values, refusal error) error {
	const tagsOffered = 200
	counts, err := h.Store.Tags(c.Request().Context(), access.Who(c), tagsOffered)
	if err != nil {
		return err
	}
	var tags []string
	for _, count := range counts {
		tags = append(tags, count.Tag)
	}
	outcome := web.OutcomeOf(c, refusal)
	web.KeepOnBack(c)
	return web.Render(c, outcome.Status, experimentview.Form(form, tags, outcome.Message))
}

// maxFormBytes has room for the most puzzles, each drawn as a grid and escaped.
const maxFormBytes = 4 << 20

// Create answers POST /experiments.
func (h *Handler) Create(c echo.Context) error {
	form, err := web.ReadForm(c, maxFormBytes)
	if err != nil {
		return err
	}
	plan, err := h.planOf(c, form)
	if err != nil {
		return h.showForm(c, form, err)
	}
	ctx := c.Request().Context()
	e, err := h.Recorder.StartExperiment(ctx, store.NewExperiment{Plan: plan, Owner: access.Who(c), Title: form.Get("title")})
	if err != nil {
		return h.showForm(c, form, err)
	}
	h.Recorder.WaitUntil(ctx, e.ID, time.Now().Add(player.Patience))
	return web.SeeOther(c, "/experiments/"+e.ID)
}

func (h *Handler) planOf(c echo.Context, form url.Values) (plan experiment.Plan, err error) {
	if plan.Methods, err = experiment.ParseMethods(form["methods"]); err != nil {
		return plan, web.Invalid("%v", err)
	}
	if plan.MaxSteps, err = wholeNumber(form.Get("max-steps"), "The step limit", 1, experiment.MostMaxSteps); err != nil {
		return plan, err
	}
	switch source := form.Get("source"); source {
	case "generated":
		err = readGenerated(form, &plan)
	case "pasted":
		plan.Puzzles, err = experiment.ReadPuzzles(strings.NewReader(form.Get("puzzles")))
	case "library":
		plan.Puzzles, err = h.libraryPuzzles(c, form)
	case "queens":
		plan.N, err = web.ParseQueens(form.Get("n"))
	default:
		err = web.Invalid("There is no source of puzzles %.40q: choose generated, pasted, library or queens.", source)
	}
	if errors.Is(err, experiment.ErrTooManyPuzzles) {
		err = web.Invalid("%v", err)
	}
	return plan, err
}

func readGenerated(form url.Values, plan *experiment.Plan) (err error) {
	if plan.Level, err = solver.ParseLevel(form.Get("level")); err != nil {
		return web.Invalid("%v", err)
	}
	shape, err := web.ParseShape(form.Get("size"))
	if err != nil {
		return err
	}
	count, err := wholeNumber(form.Get("count"), "The number of puzzles", 1, experiment.MaxPuzzles)
	if err != nil {
		return err
	}
	seed, err := wholeNumber(form.Get("seed"), "The seed", 0, experiment.MaxSeed)
	plan.Size, plan.Count, plan.Seed = shape.Size(), int(count), uint64(seed)
	return err
}

func (h *Handler) libraryPuzzles(c echo.Context, form url.Values) (puzzles []solver.Grid, err error) {
	most, err := wholeNumber(form.Get("most"), "The number of puzzles", 1, experiment.MaxPuzzles)
	if err != nil {
		return nil, err
	}
	filter := store.PuzzleFilter{Tag: strings.ToLower(strings.TrimSpace(form.Get("tag"))), Starred: form.Has("starred")}
	if filter.Level, err = web.ParseLevelFilter(form.Get("library-level")); err != nil {
		return nil, err
	}
	ctx := c.Request().Context()
	ids, err := h.Store.FindPuzzles(ctx, access.Who(c), filter)
	if err != nil {
		return nil, err
	}
	if len(ids) == 0 {
		return nil, web.Invalid("Your library has no such puzzle: choose more widely, or import some.")
	}
	found, err := h.Store.Puzzles(ctx, access.Who(c), ids[:min(len(ids), int(most))])
	for _, puzzle := range found {
		puzzles = append(puzzles, puzzle.Givens)
	}
	return puzzles, err
}

// wholeNumber reads one as the pages write it, with or without commas.
func wholeNumber(text, what string, least, most int64) (int64, error) {
	text = strings.TrimSpace(text)
	n, err := strconv.ParseInt(strings.ReplaceAll(text, ",", ""), 10, 64)
	if err != nil || n < least || n > most || strings.Contains(text, ",") && text != views.Number(n) {
		return 0, web.Invalid("%s must be a whole number from %s to the limit of %s, not %.40q.", what, views.Number(least), views.Number(most), text)
	}
	return n, nil
}
