package class

import (
	"context"
	"time"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/solver/exercise"
	"github.com/pencilmark/pencilmark/store"
	classview "github.com/pencilmark/pencilmark/views/class"
	"github.com/pencilmark/pencilmark/views/notebook"
	playerview "github.com/pencilmark/pencilmark/views/player"
	presentview "github.com/pencilmark/pencilmark/views/present"
)

// stateAt returns the state of a player that stands where a class does.
func stateAt(at store.Spot) playerview.State {
	return playerview.State{Step: at.Step, Link: at.Link, Result: at.Result}
}

// play draws the player that students see. It reads the runs as the teacher, so it takes
// only the spot from a query, never names a run, and ends where an open question stands.
func (h *Handler) play(ctx context.Context, code string, live cells.Live, q store.Question, asked playerview.State) (templ.Component, error) {
	options := player.Options{Path: JoinPath(code), Reader: store.Nobody, Unlinked: true}
	options.State = playerview.State{Step: asked.Step, Link: asked.Link, Result: asked.Result, Tree: asked.Tree, Embedded: true}
	if q.Open() {
		live.To, live.Show, options.To, options.NoTimeline = 0, nil, &q.Step, true
	}
	return h.Cells.Play(ctx, live, options)
}

// stage returns the middle of a follower's page: the open question with an answer drawn on
// it, or else the slide or the player at a query. Nothing else in it depends on who is asking.
func (h *Handler) stage(ctx context.Context, class store.Class, asked playerview.State, answer exercise.Move) (StepEvent, templ.Component, error) {
	q, err := h.Store.Question(ctx, class)
	if err != nil {
		return StepEvent{}, nil, err
	}
	handouts, err := h.Store.Handouts(ctx, class.Owner, class.Code)
	if err != nil {
		return StepEvent{}, nil, err
	}
	event := StepEvent{Slide: class.Slide, Part: class.Part, Step: class.Step, Notes: stamp(q.ID, q.Revealed, handouts)}
	var shown templ.Component
	if coversScene(q) {
		var question classview.Question
		question, err = h.question(ctx, class, q)
		shown, event.Scene = classview.FollowedQuestion(JoinPath(class.Code), question, answer), stamp(q.ID, q.Round, q.Revealed)
		if q.Open() {
			event.Question = q.ID
		}
	} else {
		shown, event.Scene, err = h.followedScene(ctx, class, asked)
	}
	if isGone(err) {
		event.Scene = ""
		return event, classview.NothingShown(), nil
	}
	return event, shown, err
}

// coversScene reports whether a question is shown in place of the slide or the player.
// The answer to "What happens next?" is the player's own next step.
func coversScene(q store.Question) bool { return q.Open() || q.Cell != "" }

// followedScene draws a class's slide or player for any student, with a stamp that changes when more than a player's frame does.
func (h *Handler) followedScene(ctx context.Context, class store.Class, asked playerview.State) (templ.Component, string, error) {
	s, err := h.sceneAt(ctx, class.Owner, class.Screen)
	if err != nil {
		return nil, "", err
	}
	onlooker := access.Onlooker(ctx)
	draw := func(live cells.Live) (templ.Component, error) {
		switch {
		case live.Plays():
			return h.play(ctx, class.Code, live, store.Question{}, asked)
		case live.Kind == notebook.Experiment: // students may not read the teacher's, so it has no links
			return h.Cells.StillExperiment(onlooker, live, time.Now())
		}
		return s.deck.students.Question(ctx, live, false)
	}
	if s.deck == nil {
		shown, err := draw(s.live)
		return shown, stamp(class.Screen), err
	}
	running := s.live.Experiment.Status == store.Running
	if running {
		h.announceWhenDone(class.Code, s.live.Experiment.ID)
	}
	slide, err := s.deck.students.Slide(onlooker, s.screen, draw)
	return presentview.FollowedSlide(slide), stamp(class.Screen, s.deck.revision, running), err
}

// announceWhenDone draws a class's slide again once its experiment has ended, since students cannot ask for the results themselves.
func (h *Handler) announceWhenDone(code, experiment string) {
	key := code + " " + experiment
	if _, waiting := h.awaited.LoadOrStore(key, true); waiting {
		return
	}
	go func() {
		defer h.awaited.Delete(key)
		h.Recorder.Wait(h.Life, experiment)
		if h.Life.Err() == nil {
			h.hub.announce(code)
		}
	}()
}
