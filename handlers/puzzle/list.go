package puzzle

import (
	"errors"
	"math"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	puzzleview "github.com/pencilmark/pencilmark/views/puzzle"
)

const (
	puzzlePageSize = 24
	tagsOffered    = 200
)

// filterQuery returns the fields of the request's query that choose puzzles.
func filterQuery(c echo.Context) url.Values {
	query := url.Values{}
	for _, name := range []string{"q", "starred", "size", "level", "technique", "outcome", "tag", "from", "to", "order"} {
		if value := strings.TrimSpace(c.QueryParam(name)); value != "" {
			query.Set(name, value)
		}
	}
	if zone := c.QueryParam("zone"); zone != "" && (query.Has("from") || query.Has("to")) {
		query.Set("zone", zone)
	}
	return query
}

func parseFilter(query url.Values) (f store.PuzzleFilter, err error) {
	f = store.PuzzleFilter{
		Search: query.Get("q"), Tag: strings.ToLower(query.Get("tag")), Starred: query.Has("starred"),
		Outcome: query.Get("outcome"), Order: query.Get("order"),
	}
	if f.Level, err = web.ParseLevelFilter(query.Get("level")); err != nil {
		return f, err
	}
	if query.Has("size") {
		shape, err := web.ParseShape(query.Get("size"))
		if err != nil {
			return f, err
		}
		f.Size = shape.Size()
	}
	if query.Has("technique") {
		technique, err := solver.LookupTechnique(query.Get("technique"))
		if err != nil {
			return f, web.Invalid("%v", err)
		}
		f.Technique = technique.Name
	}
	zone, err := web.ParseZone(query.Get("zone"))
	if err != nil {
		return f, err
	}
	if f.From, err = parseDay(query.Get("from"), zone); err != nil {
		return f, err
	}
	if f.To, err = parseDay(query.Get("to"), zone); err != nil || f.To.IsZero() {
		return f, err
	}
	if f.To.Before(f.From) {
		return f, web.Invalid("The dates are the wrong way round: %s is after %s.", query.Get("from"), query.Get("to"))
	}
	f.To = f.To.AddDate(0, 0, 1)
	return f, nil
}

// parseDay returns the start of a day in a time zone.
func parseDay(text string, zone *time.Location) (time.Time, error) {
	day, err := time.ParseInLocation(time.DateOnly, text, zone)
	if err != nil && text != "" {
		return day, web.Invalid("%.40q is not a date: write it like 2026-12-31.", text)
	}
	return day, nil
}

// findPuzzles returns the ids of the asker's puzzles that the request's query chooses.
func (h *Handler) findPuzzles(c echo.Context) ([]int64, error) {
	filter, err := parseFilter(filterQuery(c))
	if err != nil {
		return nil, err
	}
	return h.Store.FindPuzzles(c.Request().Context(), access.Who(c), filter)
}

// searchedPuzzle returns the puzzle that was pasted as a search. A small one
// that the asker lacks is not meant if it is the first cells of one that they have.
func (h *Handler) searchedPuzzle(c echo.Context) (solver.Grid, bool) {
	pasted, err := web.ParsePuzzle(c.QueryParam("q"))
	if err != nil || pasted.Shape() == solver.Shape9 || h.Entry.KnownPuzzle(c, pasted.Givens) != "" {
		return pasted.Givens, err == nil
	}
	found, _ := h.findPuzzles(c) // a grid of several lines may be no search at all
	return pasted.Givens, len(found) == 0
}

// List answers GET /puzzles.
func (h *Handler) List(c echo.Context) error {
	if givens, ok := h.searchedPuzzle(c); ok {
		return web.SeeOther(c, views.PuzzlePath(givens))
	}
	ctx, list := c.Request().Context(), puzzleview.List{Query: filterQuery(c), Stamp: c.QueryParam("stamp")}
	tags, err := h.Store.Tags(ctx, access.Who(c), tagsOffered)
	if err != nil {
		return err
	}
	for _, tag := range tags {
		list.Tags = append(list.Tags, puzzleview.Tag{Name: tag.Tag, Puzzles: tag.Puzzles})
	}
	if err := h.fillPuzzleList(c, &list); store.CodeOf(err) == store.Invalid {
		list.Problem = web.ProblemOf(c, err).Message
		return web.Render(c, http.StatusBadRequest, puzzleview.ListPage(list))
	} else if err != nil {
		return err
	}
	return web.Page(c, puzzleview.ListPage(list))
}

func (h *Handler) fillPuzzleList(c echo.Context, list *puzzleview.List) error {
	at, badPage := web.Number(c.QueryParams(), "page", 1, 1, math.MaxInt32)
	deleted, badCount := web.Number(c.QueryParams(), "deleted", 0, 0, math.MaxInt32)
	ids, err := h.findPuzzles(c)
	if err := errors.Join(err, badPage, badCount); err != nil {
		return err
	}
	list.Total, list.Deleted = len(ids), int(deleted)
	list.Pages = max(1, (len(ids)+puzzlePageSize-1)/puzzlePageSize)
	list.Page = min(int(at), list.Pages)
	ids = ids[(list.Page-1)*puzzlePageSize:]
	ctx := c.Request().Context()
	puzzles, err := h.Store.Puzzles(ctx, access.Who(c), ids[:min(len(ids), puzzlePageSize)])
	if err != nil {
		return err
	}
	for _, p := range puzzles {
		list.Puzzles = append(list.Puzzles, puzzleView(p))
	}
	list.Unrated, err = h.Store.CountUnrated(ctx, access.Who(c))
	return err
}

// DeleteListed deletes a whole list, if it is still as long as the one that was seen.
func (h *Handler) DeleteListed(c echo.Context) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	ids, err := h.findPuzzles(c)
	if err != nil {
		return err
	}
	if form.Get("count") != web.Decimal(int64(len(ids))) {
		return store.Errorf(store.Conflict, "That list has changed, and now holds %s. Nothing was deleted: go back, reload it and look again.", views.Count(len(ids), "puzzle", "puzzles"))
	}
	return h.deletePuzzles(c, ids)
}

func (h *Handler) deletePuzzles(c echo.Context, ids []int64) error {
	stamp, err := h.Store.DeletePuzzles(c.Request().Context(), access.Who(c), ids)
	if err != nil {
		return err
	}
	query := filterQuery(c)
	query.Set("deleted", web.Decimal(int64(len(ids))))
	query.Set("stamp", web.Decimal(stamp))
	return web.SeeOther(c, "/puzzles?"+query.Encode())
}

// Restore answers POST /puzzles/restore.
func (h *Handler) Restore(c echo.Context) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	stamp, err := web.Number(form, "stamp", 0, 0, math.MaxInt64)
	if err != nil {
		return err
	}
	if err := h.Store.RestorePuzzles(c.Request().Context(), access.Who(c), stamp); err != nil {
		return err
	}
	return web.SeeOther(c, strings.TrimSuffix("/puzzles?"+filterQuery(c).Encode(), "?"))
}
