package puzzle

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

	"github.com/pencilmark/pencilmark/handlers/entry"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	entryview "github.com/pencilmark/pencilmark/views/entry"
)

// Generate answers a plain form when the puzzle is ready. To a script it
// streams lines of JSON: {"tried"} now and then, and last {"location"} or {"error"}.
func (h *Handler) Generate(c echo.Context) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	if !web.WantsJSON(c) {
		location, err := h.newPuzzle(c, form, func(int) {})
		if err != nil {
			p := web.ProblemOf(c, err)
			return web.Render(c, p.Status, entryview.GeneratePage(form, p.Message))
		}
		return web.SeeOther(c, location)
	}
	c.Response().Header().Set(echo.HeaderContentType, "application/x-ndjson")
	c.Response().WriteHeader(http.StatusOK)
	lines, reported := json.NewEncoder(c.Response()), time.Now()
	location, err := h.newPuzzle(c, form, func(tried int) {
		if time.Since(reported) > 250*time.Millisecond && lines.Encode(map[string]int{"tried": tried}) == nil {
			reported = time.Now()
			c.Response().Flush()
		}
	})
	if err != nil {
		return lines.Encode(web.ProblemOf(c, err))
	}
	return lines.Encode(map[string]string{"location": location})
}

// newPuzzle returns the address of the entry form, filled with a new puzzle; with "play", that of a game of it.
func (h *Handler) newPuzzle(c echo.Context, form url.Values, progress func(tried int)) (string, error) {
	seed, err := web.Number(form, "seed", rand.Int64N(1_000_000), 0, math.MaxInt64)
	if err != nil {
		return "", err
	}
	shape, err := web.ParseShape(form.Get("size"))
	if err != nil {
		return "", err
	}
	options := solver.GenerateOptions{
		Size: shape.Size(), Level: solver.Level(form.Get("level")), Technique: form.Get("technique"),
		Seed: uint64(seed), Asymmetric: form.Has("asymmetric"),
	}
	ctx, cancel := context.WithTimeout(c.Request().Context(), entry.GenerateTime)
	defer cancel()
	defer context.AfterFunc(h.Life, cancel)()
	givens, err := entry.Generate(ctx, options, progress)
	if err != nil && ctx.Err() != nil {
		return "", store.Errorf(store.Unavailable, "No such puzzle turned up within the limit of %.0f seconds. Try again, leave the level open, or allow any pattern of givens. A small board has no room for most patterns.", entry.GenerateTime.Seconds())
	}
	if err != nil {
		return "", web.Invalid("%v", err)
	}
	query := url.Values{"puzzle": {givens.String()}, "title": {fmt.Sprintf("New puzzle, seed %d", seed)}}
	if options.Level != "" {
		query.Set("title", fmt.Sprintf("%s, seed %d", views.Capital(string(options.Level)), seed))
	}
	if t, err := solver.LookupTechnique(options.Technique); err == nil {
		query.Set("title", fmt.Sprintf("%s, seed %d", t.Title, seed))
		if t.Method() == solver.Intuitive {
			query.Set("method", string(solver.Intuitive))
		}
	}
	if form.Has("play") {
		return h.Entry.NewGame(c, store.NewGame{Title: query.Get("title"), Start: solver.NewPosition(givens)})
	}
	return "/?" + query.Encode(), nil
}

// GenerateForm asks what puzzle to make.
func GenerateForm(c echo.Context) error {
	return web.FormPage(c, entryview.GeneratePage(c.QueryParams(), ""))
}
