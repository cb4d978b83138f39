package handlers

import (
	"context"
	"math"
	"net/url"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

func init() {
	routes(func(s *Server) {
		s.get("/runs/:id", s.showPlayer(views.RunPage))
		s.get("/runs/:id/frame", s.showPlayer(views.RunFrame))
	})
}

// playerParameters are the parts of a query that decide a frame, besides "step".
var playerParameters = []string{"from", "to", "link", "view", "panel", "cell", "digit", "instead", "lang", "page", "bare", "again"}

// replay is a run at one step, as the parts of a player work on it.
type replay struct {
	*views.Player
	ctx   context.Context
	who   store.ProfileID
	store *store.Store
	run   store.Run
	frame store.Frame
}

func (s *Server) showPlayer(view func(*views.Player, []templ.Component) templ.Component) echo.HandlerFunc {
	return func(c echo.Context) error {
		run, err := s.findRun(c)
		if err != nil {
			return err
		}
		query := c.QueryParams()
		if c.Path() == "/runs/:id" {
			query.Del("bare") // a link out of an embedded player leads to the whole one
		}
		r, err := s.replay(c.Request().Context(), who(c), run, query)
		if err != nil {
			return err
		}
		var actions []templ.Component
		if r.Page {
			actions = r.actions(c)
		}
		return page(c, view(r.Player, actions))
	}
}

// replay builds the player for a query. With "bare" it is one to embed in
// another page: it has no panels. "from" and "to" confine it to some steps.
func (s *Server) replay(ctx context.Context, reader store.ProfileID, run store.Run, asked url.Values) (*replay, error) {
	return s.replayAt(ctx, "/runs/"+run.ID, reader, run, asked)
}

// replayAt is replay for a player on another page, whose frames are at path + "/frame".
func (s *Server) replayAt(ctx context.Context, path string, reader store.ProfileID, run store.Run, asked url.Values) (*replay, error) {
	clock, err := clockFor(path, asked, run.Steps, run.Status == store.Running)
	if err != nil {
		return nil, err
	}
	r := &replay{
		Player: &views.Player{Clock: clock, Run: runView(run, reader), Page: !asked.Has("bare")},
		ctx:    ctx, who: reader, store: s.Store, run: run,
	}
	if err := r.moveTo(r.Step); err != nil {
		return nil, err
	}
	if asked.Has("jump") {
		if err := r.jump(asked.Get("jump")); err != nil {
			return nil, err
		}
	}
	if r.Page {
		if err := r.openPanel(); err != nil {
			return nil, err
		}
	}
	if link, err := number(r.Query, "link", 0, 0, int64(len(r.Board.Step.Evidence.Links))); err == nil {
		r.Board.Link = int(link)
	}
	for _, decorate := range decorators {
		if err := decorate(r); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// clockFor reads where a player stands. A step past either end is that end: a
// link to a run that is still recording may be ahead of it.
func clockFor(path string, asked url.Values, steps int64, running bool) (views.Clock, error) {
	clock := views.Clock{Path: path, Frames: path + "/frame", Query: url.Values{}}
	for _, name := range playerParameters {
		if value := asked.Get(name); value != "" {
			clock.Query.Set(name, value)
		}
	}
	var bounds [3]int64
	for i, p := range []struct {
		name     string
		fallback int64
	}{{"from", 0}, {"to", math.MaxInt64}, {"step", 0}} {
		var err error
		if bounds[i], err = number(asked, p.name, p.fallback, 0, math.MaxInt64); err != nil {
			return clock, invalid("%q must be a step from 0 to %s, not %.40q.", p.name, views.Number(steps), asked.Get(p.name))
		}
	}
	clock.Last = min(bounds[1], steps)
	clock.First = min(bounds[0], clock.Last)
	clock.Step = max(clock.First, min(clock.Last, bounds[2]))
	clock.Running = running && bounds[1] > steps
	clock.Query.Set("step", decimal(clock.Step))
	return clock, nil
}

// moveTo reads the frame of a step, and draws its board.
func (r *replay) moveTo(step int64) (err error) {
	r.Step = max(r.First, min(r.Last, step))
	r.Query.Set("step", decimal(r.Step))
	if r.frame, err = r.store.Frame(r.ctx, r.run, r.Step); err != nil {
		return err
	}
	r.Board = boardOf(r.run, r.frame)
	return nil
}
