package player

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views"
)

// Difficulty is a graph of how hard a reasoned run's steps are.
type Difficulty struct {
	Cursor
	Bars []Bar // one a step, or for a long run, the hardest step of each stretch
}

// Bar is one step of the graph.
type Bar struct {
	Step      int64
	Rating    float64
	Technique string // empty for a guess
}

func (b Bar) words() string {
	switch {
	case b.Technique != "":
		return fmt.Sprintf("%s, rated %.1f", views.TechniqueTitle(b.Technique), b.Rating)
	case b.Rating > 0:
		return "a guess"
	}
	return "no deduction"
}

func (d Difficulty) hardest() Bar {
	return slices.MaxFunc(d.Bars, func(a, b Bar) int { return cmp.Compare(a.Rating, b.Rating) })
}

// The graph is drawn on 100 by 100, and stretched.
const graphSide = 100.0

// top is the rating at the graph's upper edge.
func (d Difficulty) top() float64 { return max(d.hardest().Rating*1.08, 3) }

// height returns how far a rating is from the graph's upper edge.
func (d Difficulty) height(rating float64) float64 { return graphSide * (1 - rating/d.top()) }

func (d Difficulty) barWidth() float64 { return graphSide / float64(len(d.Bars)) }

// holdsStep reports whether a bar stands for the current step.
func (d Difficulty) holdsStep(i int) bool {
	return d.Step > d.First && int((d.Step-d.First-1)*int64(len(d.Bars))/(d.Last-d.First)) == i
}

// timeline centres each bar on the place where the scrubber's thumb stands for it.
func (d Difficulty) timeline() string {
	var path strings.Builder
	width, top := d.barWidth(), d.top()
	for i, bar := range d.Bars {
		fmt.Fprintf(&path, "M%.1f 100v%.0fh%.2fV100z", (float64(i)+0.6)*width, -graphSide*bar.Rating/top, 0.8*width)
	}
	return path.String()
}

// levelLine is where a level begins.
type levelLine struct {
	name   string
	rating float64
}

// levelLines leaves out any that has no room for its name above it.
func (d Difficulty) levelLines() (lines []levelLine) {
	const nameHeight = 7
	levels := solver.Levels()
	for i, level := range levels {
		if rating, ok := level.Limit(); ok && d.height(rating) >= nameHeight {
			lines = append(lines, levelLine{string(levels[i+1]), rating})
		}
	}
	return lines
}
