package player

import (
	"net/url"
	"strconv"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/views"
)

// Cursor is where a player stands among its steps. Its state is the query of an
// address, so every control is a plain link and every frame can be linked to.
type Cursor struct {
	State
	Path        string // the page that shows this player
	Frames      string // the route that draws the player alone, for the same query
	First, Last int64
	Running     bool            // more steps are coming
	Offline     bool            // it stands in a file, so no link may lead to the server
	Timeline    templ.Component // the scrubber's background, if any
}

// Href returns the address of this frame with some parameters changed, given as
// name and value in turn. An empty value drops its parameter.
func (c Cursor) Href(changes ...string) string {
	return c.Path + "?" + views.ChangedQuery(c.Query(), changes)
}

// passing are the parameters that belong to one step, and are left behind with it.
var passing = []string{"link", "view", "instead"}

// stepHref returns the address of another step, with the same panel open.
func (c Cursor) stepHref(step int64) string {
	changes := []string{"step", strconv.FormatInt(max(c.First, min(c.Last, step)), 10)}
	for _, name := range passing {
		changes = append(changes, name, "")
	}
	return c.Href(changes...)
}

// kept returns the parameters that a form which sets the step must carry along.
func (c Cursor) kept() url.Values {
	query := c.Query()
	for _, name := range append(passing, "step") {
		query.Del(name)
	}
	return query
}

// Attributes are what player/player.js needs on the player's root element.
func (c Cursor) Attributes() templ.Attributes {
	return templ.Attributes{
		"data-module": "player/start", "data-frames": c.Frames, "data-query": c.Query().Encode(), "tabindex": "-1",
		"data-step": strconv.FormatInt(c.Step, 10), "data-running": strconv.FormatBool(c.Running),
		"data-first": strconv.FormatInt(c.First, 10), "data-last": strconv.FormatInt(c.Last, 10),
	}
}

// speed is a rate of playback, in steps a second.
type speed struct {
	value, words string
}

// speeds offers no rate that would be over in under a second or two.
func (c Cursor) speeds() []speed {
	speeds := []speed{{"0.25", "4 s a step"}, {"0.5", "2 s a step"}, {"1", "1 step/s"}, {"3", "3 steps/s"}, {"10", "10 steps/s"}}
	for rate := int64(100); rate <= 10_000_000 && (c.Running || rate*2 <= c.Last-c.First); rate *= 10 {
		speeds = append(speeds, speed{strconv.FormatInt(rate, 10), views.Number(rate) + "/s"})
	}
	return speeds
}
