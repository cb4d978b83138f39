package handlers

import (
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/chunk"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/listing"
)

const galleryPageSize = 12

func init() {
	panels = append(panels,
		panel{name: "code", title: "Code", order: 10, suits: hasListing, build: func(r *replay) (templ.Component, error) {
			return views.CodePanel(r.Clock, listing.For(r.run.Method, listing.Language(r.Query.Get("lang"))), r.run.Method, r.frame.Step), nil
		}},
		panel{name: "stack", title: "Stack", order: 20, suits: isSearch, build: func(r *replay) (templ.Component, error) {
			return views.StackPanel(r.search()), nil
		}},
		panel{name: "tree", title: "Tree", order: 30, suits: isSearch, build: func(r *replay) (templ.Component, error) {
			return views.TreePanel(r.search()), nil
		}},
		panel{name: "heat", title: "Heat", order: 40, suits: isSearch, picks: true, build: heatPanel},
		panel{name: "solutions", title: "Solutions", order: 50, suits: func(run store.Run) bool { return !isSudoku(run) }, build: galleryPanel},
	)
	decorators = append(decorators, decorateSearch)
	routes(func(s *Server) { s.get("/listings/:method/:language", downloadListing) })
}

func (r *replay) search() views.Search {
	return views.Search{Clock: r.Clock, Method: r.run.Method, Problem: r.run.Problem(), Kind: r.frame.Step.Kind, Stack: r.frame.Search.Stack()}
}

// decorateSearch gives a search its running counts, its jumps, and depth over time.
func decorateSearch(r *replay) error {
	if !isSearch(r.run) {
		return nil
	}
	r.Extra = views.RunningCounts(r.frame.Search.Counts(), r.frame.Search.Depth())
	if r.Page {
		r.Jumps = views.SearchJumps(r.Clock)
	}
	var profile chunk.Profile
	if profile.UnmarshalBinary(r.run.Depths) == nil {
		depths := views.Depths{Clock: r.Clock, Width: profile.Width()}
		for _, b := range profile.Buckets {
			depths.Spans = append(depths.Spans, views.DepthSpan(b))
		}
		r.Timeline = views.DepthTimeline(depths)
	}
	return nil
}

func (r *replay) chosenSquare() (solver.Mark, error) {
	return parseSquare(strings.ToLower(strings.TrimSpace(r.Query.Get("cell"))), r.run.Problem().Size())
}

func heatPanel(r *replay) (templ.Component, error) {
	r.Board.Heat = r.frame.Search.Rewrites()
	heat := views.Heat{Clock: r.Clock, Counts: r.Board.Heat, Problem: r.run.Problem()}
	if r.Query.Has("cell") {
		square, err := r.chosenSquare()
		if err != nil {
			heat.Error = err.Error()
		} else {
			heat.Chosen, r.Board.Selected = square, square
		}
	}
	return views.HeatPanel(heat), nil
}

// galleryPanel opens at the page of the latest solution found, unless a page is asked for.
func galleryPanel(r *replay) (templ.Component, error) {
	pages := max(1, (r.run.Solutions+galleryPageSize-1)/galleryPageSize)
	current, err := number(r.Query, "page", max(0, r.frame.Search.Counts().Solutions-1)/galleryPageSize+1, 1, pages)
	if err != nil {
		return nil, err
	}
	found, err := r.store.Placements(r.ctx, r.run, (current-1)*galleryPageSize+1, galleryPageSize)
	gallery := views.Gallery{Clock: r.Clock, Run: r.Run, Page: current, Pages: pages}
	for _, placement := range found {
		gallery.Placements = append(gallery.Placements, views.Placement(placement))
	}
	return views.GalleryPanel(gallery), err
}

func downloadListing(c echo.Context) error {
	code := listing.For(solver.Method(c.Param("method")), listing.Language(c.Param("language")))
	if code.Program == "" || string(code.Language) != c.Param("language") {
		return echo.ErrNotFound
	}
	return sendFile(c, code.Filename, echo.MIMETextPlainCharsetUTF8, []byte(code.Program))
}
