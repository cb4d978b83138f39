package handlers

import (
	"context"
	"net/url"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// recordReel puts a reel's frames on a tape, and returns the one that it opens
// with. A reel that is alone in its file has the page's keys and address.
func (s *Server) recordReel(ctx context.Context, t *tape, index int64, r *reel, alone bool) (templ.Component, error) {
	clock := views.Clock{Frames: decimal(index), First: r.From, Last: r.To, Query: url.Values{}}
	opensAt := r.From
	if !alone && r.Last == 1 { // as in its cell, one step is there to be shown
		opensAt = r.To
		clock.Query.Set("to", "1")
	}
	draw, err := s.drawerOf(ctx, r, alone)
	if err != nil {
		return nil, err
	}
	for clock.Step = r.From; clock.Step <= r.To; clock.Step++ {
		clock.Query.Set("step", decimal(clock.Step))
		frames, err := draw(clock)
		if err == nil {
			err = t.record(ctx, index, clock.Step, frames)
		}
		if err != nil {
			return nil, err
		}
	}
	clock.Step = opensAt
	clock.Query.Set("step", decimal(opensAt))
	frames, err := draw(clock)
	if err != nil {
		return nil, err
	}
	return frames[0], nil
}

// stepDrawer returns the frame of a clock's step, then one for each link of its chain.
type stepDrawer func(views.Clock) ([]templ.Component, error)

func (s *Server) drawerOf(ctx context.Context, r *reel, alone bool) (stepDrawer, error) {
	if len(r.runs) > 1 {
		return s.comparisonDrawer(ctx, r, alone), nil
	}
	played, err := s.replay(ctx, store.Nobody, r.runs[0], url.Values{"bare": {"1"}, "from": {decimal(r.From)}, "to": {decimal(r.To)}})
	if err != nil {
		return nil, err
	}
	var timeline string // the same at every step, so it is drawn once
	if played.Timeline != nil {
		if timeline, err = markupOf(ctx, played.Timeline); err != nil {
			return nil, err
		}
	}
	played.Page, played.Run.ID = alone, "" // with no id, it offers nothing that needs the server
	return func(clock views.Clock) ([]templ.Component, error) {
		played.Clock, played.Timeline = clock, templ.Raw(timeline)
		if err := played.moveTo(clock.Step); err != nil {
			return nil, err
		}
		if search := played.frame.Search; search != nil {
			played.Extra = views.RunningCounts(search.Counts(), search.Depth())
		}
		return played.StepFrames(), nil
	}, nil
}

func (s *Server) comparisonDrawer(ctx context.Context, r *reel, alone bool) stepDrawer {
	return func(clock views.Clock) ([]templ.Component, error) {
		comparison, err := s.comparison(ctx, store.Nobody, r.runs, clock.Query)
		if err != nil {
			return nil, err
		}
		comparison.Clock, comparison.Page = clock, alone
		return []templ.Component{views.ComparisonView(comparison)}, nil
	}
}
