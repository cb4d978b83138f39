package player

import (
	"cmp"
	"strings"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store/chunk"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/listing"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// GalleryPageSize is how many solutions the gallery shows at once.
const GalleryPageSize = 12

func codePanel(r *Replay) (templ.Component, error) {
	if isProgram(r.Saved) {
		return sourcePanel(r)
	}
	hidden, err := r.Store.ListingsHiddenFrom(r.Context, r.reader)
	if err != nil {
		return nil, err
	}
	code := listing.For(r.Saved.Method, listing.Language(r.Language))
	if hidden {
		code = listing.For(r.Saved.Method, listing.Pseudocode)
	}
	lights := code.Lit(r.Frame.Step, r.Walk.Removals)
	if removal, walking := r.Walk.Current(); walking {
		lights = code.LitAt(removal)
	}
	return playerview.CodePanel(r.Cursor, code, lights, hidden), nil
}

func stackPanel(r *Replay) (templ.Component, error) { return playerview.StackPanel(r.search()), nil }

func (r *Replay) search() playerview.Search {
	return playerview.Search{Cursor: r.Cursor, Method: r.Saved.Method, Problem: r.Saved.Problem(), Kind: r.Frame.Step.Kind, Stack: r.Frame.Search.Stack()}
}

// decorateSearch gives a search its running counts, its jumps, and depth over time.
func decorateSearch(r *Replay) error {
	if !isSearch(r.Saved) {
		return nil
	}
	r.ShowCounts()
	if removal, walking := r.Walk.Current(); walking && r.Saved.Method.Info().Queue {
		r.Extra = playerview.Queue(r.Frame.Search.Rules(), removal.Queue)
	}
	if r.OnSlide {
		r.Jumps = playerview.SlideJumps(r.Cursor)
	} else if !r.Embedded {
		r.Jumps = playerview.SearchJumps(r.Cursor)
		if len(r.Panes) > 0 {
			r.Jumps = templ.Join(playerview.CodeButton(r.Cursor, r.Panes[0].Content != nil), r.Jumps)
		}
	}
	var profile chunk.Profile
	if profile.UnmarshalBinary(r.Saved.Depths) == nil {
		depths := playerview.Depths{Cursor: r.Cursor, Width: profile.Width()}
		for _, b := range profile.Buckets {
			depths.Spans = append(depths.Spans, playerview.DepthSpan(b))
		}
		r.Timeline = playerview.DepthTimeline(depths)
	}
	return nil
}

// ShowCounts puts a search's totals so far under its sentence.
func (r *Replay) ShowCounts() {
	if search := r.Frame.Search; search != nil {
		r.Extra = playerview.RunningCounts(r.Saved.Method, search.Counts(), search.Depth())
	}
}

// matrixPanel shows the matrix that the step was made from, as the board shows that position.
func matrixPanel(r *Replay) (templ.Component, error) {
	before := cmp.Or(r.Frame.Earlier, r.Frame.Search)
	matrix := playerview.Matrix{Cover: before.Cover(), Step: r.Frame.Step}
	if stack := before.Stack(); len(stack) > before.Depth() { // a backtrack has returned to its last frame
		for _, try := range stack[before.Depth()].Tries {
			matrix.Tried = append(matrix.Tried, try.Guess)
		}
	}
	return playerview.MatrixPanel(matrix), nil
}

func (r *Replay) chosenSquare() (solver.Mark, error) {
	return web.ParseSquare(strings.ToLower(strings.TrimSpace(r.Cell)), r.Saved.Problem().Size())
}

func heatPanel(r *Replay) (templ.Component, error) {
	r.Board.Heat = r.Frame.Search.Rewrites()
	heat := playerview.Heat{Cursor: r.Cursor, Counts: r.Board.Heat, Problem: r.Saved.Problem()}
	if r.Cell != "" {
		square, err := r.chosenSquare()
		if err != nil {
			heat.Error = err.Error()
		} else {
			heat.Chosen, r.Board.Selected = square, square
		}
	}
	return playerview.HeatPanel(heat), nil
}

// galleryPanel opens at the page of the latest solution found, unless a page is asked for.
func galleryPanel(r *Replay) (templ.Component, error) {
	pages := max(1, (r.Saved.Solutions+GalleryPageSize-1)/GalleryPageSize)
	current := cmp.Or(r.GalleryPage, max(0, r.Frame.Search.Counts().Solutions-1)/GalleryPageSize+1)
	if current > pages {
		return nil, web.Invalid("There is no page %d: the solutions fill %s.", current, views.Count(pages, "page", "pages"))
	}
	found, err := r.Store.Placements(r.Context, r.Saved, (current-1)*GalleryPageSize+1, GalleryPageSize)
	gallery := playerview.Gallery{Cursor: r.Cursor, Run: r.Run, Page: current, Pages: pages}
	for _, placement := range found {
		gallery.Placements = append(gallery.Placements, playerview.Placement(placement))
	}
	return playerview.GalleryPanel(gallery), err
}
