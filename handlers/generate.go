package handlers

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"net/url"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/semaphore"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// The limits on making puzzles. A level comes in a moment, but a rare technique
// can keep a core busy for the whole time.
const (
	generateTime   = 30 * time.Second
	maxRareAtATime = 4
)

func init() {
	routes(func(s *Server) {
		g := generator{s, semaphore.NewWeighted(maxRareAtATime)}
		s.get("/generate", func(c echo.Context) error { return formPage(c, views.GeneratePage(c.QueryParams(), "")) })
		s.post("/generate", g.generate)
	})
}

type generator struct {
	*Server
	rare *semaphore.Weighted
}

// generate answers a plain form when the puzzle is ready. To a script it
// streams lines of JSON: {"tried"} now and then, and last {"location"} or {"error"}.
func (g generator) generate(c echo.Context) error {
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	if !wantsJSON(c) {
		location, err := g.make(c, form, nil)
		if err != nil {
			p := problemOf(c, err)
			return render(c, p.status, views.GeneratePage(form, p.Message))
		}
		return seeOther(c, location)
	}
	c.Response().Header().Set(echo.HeaderContentType, "application/x-ndjson")
	c.Response().WriteHeader(http.StatusOK)
	lines, reported := json.NewEncoder(c.Response()), time.Now()
	location, err := g.make(c, form, func(tried int) {
		if time.Since(reported) > 250*time.Millisecond && lines.Encode(map[string]int{"tried": tried}) == nil {
			reported = time.Now()
			c.Response().Flush()
		}
	})
	if err != nil {
		return lines.Encode(problemOf(c, err))
	}
	return lines.Encode(map[string]string{"location": location})
}

// make returns the address of the entry form, filled with a new puzzle; with "play", that of a game of it.
func (g generator) make(c echo.Context, form url.Values, progress func(tried int)) (string, error) {
	seed, err := number(form, "seed", rand.Int64N(1_000_000), 0, math.MaxInt64)
	if err != nil {
		return "", err
	}
	options := solver.GenerateOptions{
		Level: solver.Level(form.Get("level")), Technique: form.Get("technique"),
		Seed: uint64(seed), Asymmetric: form.Has("asymmetric"), Progress: progress,
	}
	if options.Technique != "" {
		if !g.rare.TryAcquire(1) {
			return "", store.Errorf(store.TooMany, "%d puzzles are being made by technique, which is the limit: try again in a moment, or ask by level.", maxRareAtATime)
		}
		defer g.rare.Release(1)
	}
	ctx, cancel := context.WithTimeout(c.Request().Context(), generateTime)
	defer cancel()
	defer context.AfterFunc(g.ctx, cancel)()
	givens, err := solver.Generate(ctx, options)
	if err != nil && ctx.Err() != nil {
		return "", store.Errorf(store.Unavailable, "No such puzzle turned up within the limit of %.0f seconds. Try again, leave the level open, or allow any pattern of givens.", generateTime.Seconds())
	}
	if err != nil {
		return "", invalid("%v", err)
	}
	entry := url.Values{"puzzle": {givens.String()}, "title": {fmt.Sprintf("New puzzle, seed %d", seed)}}
	if options.Level != "" {
		entry.Set("title", fmt.Sprintf("%s, seed %d", views.Capital(string(options.Level)), seed))
	}
	if t, err := solver.LookupTechnique(options.Technique); err == nil {
		entry.Set("title", fmt.Sprintf("%s, seed %d", t.Title, seed))
		if t.Method() == solver.Intuitive {
			entry.Set("method", string(solver.Intuitive))
		}
	}
	if form.Has("play") {
		return g.newGame(c, store.NewGame{Title: entry.Get("title"), Start: solver.NewPosition(givens)})
	}
	return "/?" + entry.Encode(), nil
}
