package class

import (
	"context"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	classview "github.com/pencilmark/pencilmark/views/class"
	exerciseview "github.com/pencilmark/pencilmark/views/exercise"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// stateAt returns the state of a player that stands where a class does.
func stateAt(at store.Spot) playerview.State {
	return playerview.State{Step: at.Step, Link: at.Link, Result: at.Result}
}

// classReplay builds the player that students see. It reads the run as the
// teacher, so it takes only the spot from a query, never names the run, and
// ends where an open question stands.
func (h *Handler) classReplay(ctx context.Context, class store.Class, q store.Question, asked playerview.State) (*player.Replay, error) {
	run, err := h.Store.Run(ctx, class.Owner, class.Run)
	if err != nil {
		return nil, err
	}
	state := playerview.State{Step: asked.Step, Link: asked.Link, Result: asked.Result, Embedded: true}
	if q.Open() {
		state.To = &q.Step
	}
	r, err := h.Players.Open(ctx, run, player.Options{State: state, Path: JoinPath(class.Code), Reader: store.Nobody, Unlinked: true})
	if err != nil {
		return nil, err
	}
	if q.Open() {
		r.Timeline = nil // a search's depth is kept in stretches, which reach past the question
	}
	return r, nil
}

// stage returns the middle of a follower's page: the open question with an
// answer drawn on it, or else the player at a query.
func (h *Handler) stage(ctx context.Context, class store.Class, asked playerview.State, answer exercise.Move) (StepEvent, templ.Component, error) {
	q, err := h.Store.Question(ctx, class)
	if err != nil {
		return StepEvent{}, nil, err
	}
	handouts, err := h.Store.Handouts(ctx, class.Owner, class.Code)
	if err != nil {
		return StepEvent{}, nil, err
	}
	event := StepEvent{Step: class.Step, Notes: stamp(q.ID, q.Revealed, handouts)}
	var shown templ.Component
	if q.Open() {
		var e *exerciseview.Exercise
		if e, err = h.openQuestion(ctx, class, q); err == nil {
			e.Move = answer
			event.Question, shown = q.ID, classview.AnswerForm(JoinPath(class.Code), q.ID, e)
		}
	} else {
		var r *player.Replay
		if r, err = h.classReplay(ctx, class, q, asked); err == nil {
			shown = playerview.View(r.Player)
		}
	}
	if code := store.CodeOf(err); code == store.NotFound || code == store.Damaged {
		return event, classview.NothingShown(), nil
	}
	event.Scene = stamp(class.Run, event.Question)
	return event, shown, err
}
