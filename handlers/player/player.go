package player

import (
	"cmp"
	"context"

	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/store"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// Replay is a run at one step, as the parts of a player work on it.
type Replay struct {
	*playerview.Player
	Context context.Context
	Store   *store.Store
	Saved   store.Run
	Frame   store.Frame
	reader  store.ProfileID
}

// Open builds the player of a run.
func (ps *Players) Open(ctx context.Context, run store.Run, options Options) (*Replay, error) {
	options.Path = cmp.Or(options.Path, "/runs/"+run.ID)
	shown := &playerview.Player{
		Cursor: options.cursor(run.Steps, run.Status == store.Running),
		Run:    viewmodel.Run(run, options.Reader), Unlinked: options.Unlinked, Brief: options.Projected || options.OnSlide,
	}
	r := &Replay{Player: shown, Context: ctx, Store: ps.Store, Saved: run, reader: options.Reader}
	if err := r.MoveTo(r.Step); err != nil {
		return nil, err
	}
	if options.Jump != "" {
		if err := r.jump(options.Jump); err != nil {
			return nil, err
		}
	}
	r.walkRemovals()
	if !options.Projected {
		if err := r.openPanels(); err != nil {
			return nil, err
		}
	}
	r.showLink()
	for _, decorate := range decorators {
		if err := decorate(r); err != nil {
			return nil, err
		}
	}
	if options.Projected {
		return r, r.project()
	}
	return r, nil
}

// showLink draws the step's chain as far as the link asked for. One that is not there is the whole step.
func (r *Replay) showLink() {
	r.Board.Link = 0
	if r.Link <= len(r.Board.Step.Evidence.Links) {
		r.Board.Link = r.Link
	}
}

// MoveTo reads the frame of a step, and draws its board.
func (r *Replay) MoveTo(step int64) (err error) {
	r.Step = max(r.First, min(r.Last, step))
	if r.Frame, err = r.Store.Frame(r.Context, r.Saved, r.Step); err != nil {
		return err
	}
	r.Board, r.Walk = BoardOf(r.Saved, r.Frame), playerview.Walk{}
	return nil
}

// Project builds the player of a presenter's page, whose address is path.
func (ps *Players) Project(ctx context.Context, run store.Run, path string, options Options) (*Replay, error) {
	options.Path, options.Frames, options.Run = path, "/present/frame", run.ID
	options.Projected, options.Embedded = true, false
	return ps.Open(ctx, run, options)
}
