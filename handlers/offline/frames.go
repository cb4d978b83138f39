package offline

import (
	"context"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// recordFrames puts a reel's frames on a tape, and returns the one that it opens
// with. A reel that is alone in its file has the page's keys and address.
func (h *Handler) recordFrames(ctx context.Context, t *frameStore, index int64, r *frames, alone bool) (templ.Component, error) {
	cursor := playerview.Cursor{Frames: web.Decimal(index), First: r.From, Last: r.To}
	cursor.Embedded = !alone
	opensAt := r.From
	if !alone && r.Last == 1 { // as in its cell, one step is there to be shown
		opensAt = r.To
		cursor.To = &r.Last
	}
	draw, err := h.drawerOf(ctx, r)
	if err != nil {
		return nil, err
	}
	for cursor.Step = r.From; cursor.Step <= r.To; cursor.Step++ {
		frames, err := draw(cursor)
		if err == nil {
			err = t.record(ctx, index, cursor.Step, frames)
		}
		if err != nil {
			return nil, err
		}
	}
	cursor.Step = opensAt
	frames, err := draw(cursor)
	if err != nil {
		return nil, err
	}
	return frames[0], nil
}

// stepDrawer returns the frame of a cursor's step, then one for each link of its chain.
type stepDrawer func(playerview.Cursor) ([]templ.Component, error)

func (h *Handler) drawerOf(ctx context.Context, r *frames) (stepDrawer, error) {
	if len(r.runs) > 1 {
		return h.comparisonDrawer(ctx, r), nil
	}
	state := playerview.State{From: r.From, To: &r.To, Embedded: true}
	played, err := h.Players.Open(ctx, r.runs[0], player.Options{State: state, Reader: store.Nobody, Unlinked: true})
	if err != nil {
		return nil, err
	}
	var timeline string // the same at every step, so it is drawn once
	if played.Timeline != nil {
		if timeline, err = markupOf(ctx, played.Timeline); err != nil {
			return nil, err
		}
	}
	return func(cursor playerview.Cursor) ([]templ.Component, error) {
		played.Cursor, played.Timeline = cursor, templ.Raw(timeline)
		if err := played.MoveTo(cursor.Step); err != nil {
			return nil, err
		}
		played.ShowCounts()
		return played.StepFrames(), nil
	}, nil
}

func (h *Handler) comparisonDrawer(ctx context.Context, r *frames) stepDrawer {
	return func(cursor playerview.Cursor) ([]templ.Component, error) {
		comparison, err := h.Players.Compare(ctx, r.runs, player.Options{State: cursor.State, Reader: store.Nobody})
		if err != nil {
			return nil, err
		}
		comparison.Cursor = cursor
		return []templ.Component{playerview.SideBySide(comparison)}, nil
	}
}
