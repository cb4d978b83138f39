package handlers

import (
	"context"
	"net/url"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

func spotQuery(at store.Spot) url.Values {
	query := url.Values{"step": {decimal(at.Step)}}
	if at.Link > 0 {
		query.Set("link", decimal(int64(at.Link)))
	}
	if at.Result {
		query.Set("view", "result")
	}
	return query
}

// classReplay builds the player that students see. It reads the run as the
// teacher, so it takes only the spot from a query, never names the run, and
// ends where an open question stands.
func (cl *classes) classReplay(ctx context.Context, class store.Class, q store.Question, asked url.Values) (*replay, error) {
	run, err := cl.Store.Run(ctx, class.Owner, class.Run)
	if err != nil {
		return nil, err
	}
	query := url.Values{"bare": {"1"}, "step": {asked.Get("step")}, "link": {asked.Get("link")}, "view": {asked.Get("view")}}
	if q.Open() {
		query.Set("to", decimal(q.Step))
	}
	r, err := cl.replayAt(ctx, joinPath(class.Code), store.Nobody, run, query)
	if err != nil {
		return nil, err
	}
	r.Run.ID = ""
	if q.Open() {
		r.Timeline = nil // a search's depth is kept in stretches, which reach past the question
	}
	return r, nil
}

// stage returns the middle of a follower's page: the open question with an
// answer drawn on it, or else the player at a query.
func (cl *classes) stage(ctx context.Context, class store.Class, asked url.Values, answer exercise.Move) (stepEvent, templ.Component, error) {
	q, err := cl.Store.Question(ctx, class)
	if err != nil {
		return stepEvent{}, nil, err
	}
	handouts, err := cl.Store.Handouts(ctx, class.Owner, class.Code)
	if err != nil {
		return stepEvent{}, nil, err
	}
	event := stepEvent{Step: class.Step, Notes: stamp(q.ID, q.Revealed, handouts)}
	var shown templ.Component
	if q.Open() {
		var e *views.Exercise
		if e, err = cl.openQuestion(ctx, class, q); err == nil {
			e.Move = answer
			event.Question, shown = q.ID, views.AnswerForm(joinPath(class.Code), q.ID, e)
		}
	} else {
		var r *replay
		if r, err = cl.classReplay(ctx, class, q, asked); err == nil {
			shown = views.PlayerView(r.Player)
		}
	}
	if code := store.CodeOf(err); code == store.NotFound || code == store.Damaged {
		return event, views.NothingShown(), nil
	}
	event.Scene = stamp(class.Run, event.Question)
	return event, shown, err
}
