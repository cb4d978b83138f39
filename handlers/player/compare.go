package player

import (
	"context"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// How many runs stand side by side.
const (
	MinCompared = 2
	MaxCompared = 4
)

// AskedComparison builds the comparison that the request's address describes.
func (ps *Players) AskedComparison(c echo.Context) (*playerview.Comparison, error) {
	runs, err := ps.ComparedRuns(c)
	if err != nil {
		return nil, err
	}
	options, err := AskedOptions(c)
	if err != nil {
		return nil, err
	}
	return ps.Compare(c.Request().Context(), runs, options)
}

// ComparedRuns returns the runs that "?runs=a,b" names.
func (ps *Players) ComparedRuns(c echo.Context) ([]store.Run, error) {
	ids := strings.Split(c.QueryParam("runs"), ",")
	if len(ids) < MinCompared || len(ids) > MaxCompared {
		return nil, web.Invalid("A comparison takes %d to %d runs, not %d.", MinCompared, MaxCompared, len(ids))
	}
	var runs []store.Run
	for _, id := range ids {
		run, err := ps.Store.Run(c.Request().Context(), access.Who(c), id)
		if err != nil {
			return nil, err
		}
		runs = append(runs, run)
	}
	return runs, nil
}

// Compare puts runs under one cursor. A run that has ended waits at its last step.
func (ps *Players) Compare(ctx context.Context, runs []store.Run, options Options) (*playerview.Comparison, error) {
	var ids []string
	var longest int64
	for _, run := range runs {
		ids, longest = append(ids, run.ID), max(longest, run.Steps)
	}
	running := slices.ContainsFunc(runs, func(run store.Run) bool { return run.Status == store.Running })
	if !options.Unlinked {
		options.Path, options.Runs = "/compare", strings.Join(ids, ",")
	}
	comparison := &playerview.Comparison{Cursor: options.cursor(longest, running), Unlinked: options.Unlinked}
	timings := make([]*recorder.Timing, len(runs))
	for i, run := range runs {
		timings[i] = ps.Recorder.Time(run)
	}
	for i, run := range runs {
		frame, err := ps.Store.Frame(ctx, run, min(comparison.Step, run.Steps))
		if err != nil {
			return nil, err
		}
		lane := playerview.Lane{Run: viewmodel.Run(run, options.Reader), Board: BoardOf(run, frame)}
		switch timing := timings[i]; {
		case timing == nil:
		case run.Status == store.Running || !timing.Wait(ctx, timing.Started.Add(Patience)):
			lane.BeingTimed = true
		default:
			lane.Time, lane.Timed = timing.Of(run)
		}
		comparison.Lanes = append(comparison.Lanes, lane)
	}
	return comparison, nil
}
