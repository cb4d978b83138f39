package player

import (
	"fmt"
	"strings"
)

// Depths is a search's depth over time.
type Depths struct {
	Cursor
	Width int64 // the steps that each span covers
	Spans []DepthSpan
}

// DepthSpan is the fewest and the most guesses standing over some steps.
type DepthSpan struct{ Min, Max uint8 }

// viewBox crops the whole run's graph, a unit to a span, to the player's steps.
func (d Depths) viewBox() string {
	deepest := uint8(1)
	for _, span := range d.Spans {
		deepest = max(deepest, span.Max)
	}
	width := float64(d.Width)
	return fmt.Sprintf("%g %d %g %d", float64(d.First)/width, -int(deepest), float64(max(d.Last-d.First, 1))/width, deepest)
}

// area outlines the graph of one end of the spans.
func (d Depths) area(of func(DepthSpan) uint8) string {
	var path strings.Builder
	path.WriteString("M0 0")
	for _, span := range d.Spans {
		fmt.Fprintf(&path, "V%dh1", -int(of(span)))
	}
	return path.String() + "V0z"
}
