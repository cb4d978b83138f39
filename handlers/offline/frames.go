package offline

import (
	"context"
	"iter"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// stepper is a player or a comparison, moved through the steps of a file.
type stepper interface {
	moveTo(context.Context, playerview.Cursor) error
	view() templ.Component
	StepFrames() iter.Seq2[int, playerview.Regions]
}

// recordFrames stores the frames of the file's player number index, and returns the
// player as it opens. One that is alone in its file has the page's keys and address.
func (h *Handler) recordFrames(ctx context.Context, stored *frameStore, index int64, r *frames, alone bool) (templ.Component, error) {
	cursor := playerview.Cursor{Frames: web.Decimal(index), First: r.From, Last: r.To, Offline: true}
	cursor.Embedded = !alone
	opensAt := r.From
	if !alone && r.Last == 1 { // as in its cell, one step is there to be shown
		opensAt = r.To
		cursor.To = &r.Last
	}
	played, err := h.stepperOf(ctx, r)
	if err != nil {
		return nil, err
	}
	for cursor.Step = r.From; cursor.Step <= r.To; cursor.Step++ {
		if err := played.moveTo(ctx, cursor); err != nil {
			return nil, err
		}
		for link, regions := range played.StepFrames() {
			if err := stored.record(index, cursor.Step, link, regions); err != nil {
				return nil, err
			}
		}
	}
	cursor.Step = opensAt
	err = played.moveTo(ctx, cursor)
	return played.view(), err
}

func (h *Handler) stepperOf(ctx context.Context, r *frames) (stepper, error) {
	state := playerview.State{From: r.From, To: &r.To, Embedded: true}
	options := player.Options{State: state, Reader: store.Nobody, Unlinked: true}
	if len(r.runs) == 1 {
		replay, err := h.Players.Open(ctx, r.runs[0], options)
		return &runStepper{replay, h.Store.FrameReader(r.runs[0])}, err
	}
	comparison, err := h.Players.Compare(ctx, r.runs, options)
	compared := &comparisonStepper{Comparison: comparison, runs: r.runs}
	for _, run := range r.runs {
		compared.readers = append(compared.readers, h.Store.FrameReader(run))
	}
	return compared, err
}

type runStepper struct {
	*player.Replay
	reader *store.FrameReader
}

func (s *runStepper) moveTo(ctx context.Context, cursor playerview.Cursor) error {
	frame, err := s.reader.Frame(ctx, cursor.Step)
	if err != nil {
		return err
	}
	cursor.Timeline = s.Timeline
	s.Cursor, s.Frame, s.Board, s.Walk = cursor, frame, player.BoardOf(s.Saved, frame), playerview.Walk{}
	s.ShowCounts()
	return nil
}

func (s *runStepper) view() templ.Component { return playerview.View(s.Player) }

type comparisonStepper struct {
	*playerview.Comparison
	runs    []store.Run
	readers []*store.FrameReader
}

func (s *comparisonStepper) moveTo(ctx context.Context, cursor playerview.Cursor) error {
	for i, run := range s.runs {
		step := min(cursor.Step, run.Steps)
		if step == min(s.Step, run.Steps) {
			continue // a run that has ended waits at its last step
		}
		frame, err := s.readers[i].Frame(ctx, step)
		if err != nil {
			return err
		}
		s.Lanes[i].Board = player.BoardOf(run, frame)
	}
	s.Cursor = cursor
	return nil
}

func (s *comparisonStepper) view() templ.Component { return playerview.SideBySide(s.Comparison) }
