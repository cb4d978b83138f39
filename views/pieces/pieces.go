// Package pieces draws many similar frames cheaply, for an offline file. Most of
// a frame is as it was in an earlier one, so each piece of markup is drawn and
// kept once, and a frame is a list of pieces.
//
// A view names its pieces with [Each] and [Keyed]. On an ordinary page they are simply drawn.
package pieces

import (
	"bytes"
	"context"
	"io"

	"github.com/a-h/templ"
)

// Recorder keeps the pieces of the frames that it draws. It is not safe for concurrent use.
type Recorder struct {
	Markup []string // of each piece, by its number

	ctx      context.Context
	byMarkup map[string]int
	byKey    map[any]any  // for each type K of key, a map[K]int
	pending  bytes.Buffer // drawn since the last piece
	frame    []int
}

type recorderKey struct{}

// NewRecorder returns a recorder that draws under a context.
func NewRecorder(ctx context.Context) *Recorder {
	r := &Recorder{byMarkup: map[string]int{}, byKey: map[any]any{}}
	r.ctx = templ.InitializeContext(context.WithValue(ctx, recorderKey{}, r))
	return r
}

// Record draws a frame's regions, and returns the numbers of the pieces that
// make them up. The next call overwrites those.
func (r *Recorder) Record(regions []templ.Component) ([]int, error) {
	r.frame = r.frame[:0]
	for _, region := range regions {
		if err := region.Render(r.ctx, &r.pending); err != nil {
			return nil, err
		}
		r.endUnnamed()
	}
	return r.frame, nil
}

// endUnnamed makes a piece of what was drawn between two named ones.
func (r *Recorder) endUnnamed() {
	if r.pending.Len() > 0 {
		r.frame = append(r.frame, r.keepPending())
	}
}

func (r *Recorder) keepPending() int {
	defer r.pending.Reset()
	number, known := r.byMarkup[string(r.pending.Bytes())]
	if !known {
		markup := r.pending.String()
		number = len(r.Markup)
		r.Markup, r.byMarkup[markup] = append(r.Markup, markup), number
	}
	return number
}

// Each draws one piece for each item. Its markup must depend on nothing but the
// item, since a recorder draws equal items once. Pieces do not nest.
func Each[K comparable](items []K, draw func(*K) templ.Component) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		if r, recording := ctx.Value(recorderKey{}).(*Recorder); recording {
			return record(r, w, items, draw)
		}
		for i := range items {
			if err := draw(&items[i]).Render(ctx, w); err != nil {
				return err
			}
		}
		return nil
	})
}

// Keyed draws one piece, whose markup must be the same whenever its key is.
func Keyed[K comparable](key K, piece templ.Component) templ.Component {
	return Each([]K{key}, func(*K) templ.Component { return piece })
}

func record[K comparable](r *Recorder, w io.Writer, items []K, draw func(*K) templ.Component) error {
	if buffered, ok := w.(interface{ Flush() error }); ok { // a template's writer holds back what came before
		if err := buffered.Flush(); err != nil {
			return err
		}
	}
	r.endUnnamed()
	numbers, ok := r.byKey[(*K)(nil)].(map[K]int)
	if !ok {
		numbers = map[K]int{}
		r.byKey[(*K)(nil)] = numbers
	}
	for i := range items {
		number, known := numbers[items[i]]
		if !known {
			if err := draw(&items[i]).Render(r.ctx, &r.pending); err != nil {
				return err
			}
			number = r.keepPending()
			numbers[items[i]] = number
		}
		r.frame = append(r.frame, number)
	}
	return nil
}
