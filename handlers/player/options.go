package player

import (
	"cmp"
	"math"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/store"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// Options say which frame to draw, for whom, and where it will stand.
type Options struct {
	playerview.State
	Jump   string // leads on from the state's step; one of jumps
	Reader store.ProfileID

	Path   string // the page that shows the player; by default the run's own
	Frames string // the route that draws its frames; by default "frame" under Path

	Projected  bool // it is read from the back of a room
	Unlinked   bool // the reader cannot open the run, so nothing leads to it
	NoTimeline bool // it would tell of steps past the last: a search's depth is kept in stretches
}

// EmbeddedAt returns the options of a player inside another page, at a step.
func EmbeddedAt(c echo.Context, step int64) Options {
	return Options{State: playerview.State{Step: step, Embedded: true}, Reader: access.Who(c)}
}

// AskedOptions reads the options that the request's address carries.
func AskedOptions(c echo.Context) (Options, error) {
	state, err := ReadState(c.QueryParams())
	return Options{State: state, Jump: c.QueryParam("jump"), Reader: access.Who(c)}, err
}

// ReadState is the inverse of [playerview.State.Query], but for what is played.
func ReadState(query url.Values) (playerview.State, error) {
	state := playerview.State{
		Result: query.Get("view") == "result", Instead: query.Get("instead"),
		Tab: query.Get("panel"), Show: query.Get("show"), Cell: query.Get("cell"), Language: query.Get("lang"),
		Embedded: query.Has("bare"), Again: query.Has("again"), OnSlide: query.Has("staged"),
	}
	var faults []error
	step := func(name string) int64 {
		n, err := web.Number(query, name, 0, 0, math.MaxInt64)
		if err != nil {
			faults = append(faults, web.Invalid("%q must be the number of a step, from 0, not %.40q.", name, query.Get(name)))
		}
		return n
	}
	state.Step, state.From = step("step"), step("from")
	if query.Get("to") != "" {
		state.To = new(step("to"))
	}
	link, _ := web.Number(query, "link", 0, 0, math.MaxInt32) // one that cannot be read is the whole step
	digit, badDigit := web.Number(query, "digit", 0, 1, sudoku.MaxSize)
	galleryPage, badPage := web.Number(query, "page", 0, 1, math.MaxInt32)
	state.Link, state.Digit, state.GalleryPage = int(link), int(digit), galleryPage
	var badTree error
	state.Tree, badTree = ReadTreeState(query)
	return state, cmp.Or(append(faults, badDigit, badPage, badTree)...)
}

// cursor places the options among so many steps. A step past either end is that
// end: a link to a run that is still recording may be ahead of it.
func (o Options) cursor(steps int64, running bool) playerview.Cursor {
	cursor := playerview.Cursor{State: o.State, Path: o.Path, Frames: cmp.Or(o.Frames, o.Path+"/frame"), Last: steps, Running: running}
	if o.To != nil && *o.To <= steps {
		cursor.Last, cursor.Running = *o.To, false
	}
	cursor.First = min(o.From, cursor.Last)
	cursor.Step = max(cursor.First, min(cursor.Last, o.Step))
	return cursor
}
