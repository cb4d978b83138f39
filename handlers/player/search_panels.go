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
	return playerview.CodePanel(r.Cursor, listing.For(r.Saved.Method, listing.Language(r.Language)), r.Saved.Method, r.Frame.Step), nil
}

func stackPanel(r *Replay) (templ.Component, error) { return playerview.StackPanel(r.search()), nil }

func treePanel(r *Replay) (templ.Component, error) { return playerview.TreePanel(r.search()), nil }

func (r *Replay) search() playerview.Search {
	return playerview.Search{Cursor: r.Cursor, Method: r.Saved.Method, Problem: r.Saved.Problem(), Kind: r.Frame.Step.Kind, Stack: r.Frame.Search.Stack()}
}

// decorateSearch gives a search its running counts, its jumps, and depth over time.
func decorateSearch(r *Replay) error {
	if !isSearch(r.Saved) {
		return nil
	}
	r.Extra = playerview.RunningCounts(r.Frame.Search.Counts(), r.Frame.Search.Depth())
	if !r.Embedded {
		r.Jumps = playerview.SearchJumps(r.Cursor)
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
