package player

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/pencilmark/pencilmark/views"
	boardview "github.com/pencilmark/pencilmark/views/board"
)

// Comparison is several runs side by side on one clock.
type Comparison struct {
	Cursor
	Lanes    []Lane
	Unlinked bool // the reader cannot open the runs
}

// Lane is one run of a comparison, at the clock's step or else at its last.
type Lane struct {
	Run   Run
	Board boardview.Board

	Time              time.Duration // of the whole run, made with nothing recorded
	Timed, BeingTimed bool
}

// unfinished says why the lane's counts are not those of a whole solve, if they are not.
func (l Lane) unfinished() string {
	if l.Run.Outcome == "solved" || l.Run.Outcome == "impossible" {
		return ""
	}
	return l.Run.stateWords()
}

func (l Lane) timeWords() string {
	if !l.Timed {
		return "not timed"
	}
	return views.Seconds(l.Time.Seconds())
}

func (l Lane) choices() int64 { return l.Run.Choices }

func (l Lane) microseconds() int64 {
	if !l.Timed {
		return 0
	}
	return l.Time.Microseconds()
}

func (l Lane) standing(step int64) string {
	if step < l.Run.Steps || l.Run.Running() || step == 0 {
		return fmt.Sprintf("%s %s", views.StepTitle(l.Board.Step), views.StepChange(l.Board.Step))
	}
	return fmt.Sprintf("%s after %s", l.Run.stateWords(), views.Count(l.Run.Steps, "step", "steps"))
}

// Scale turns counts into lengths. It is logarithmic when they are too far
// apart for the small ones to show.
type Scale struct {
	most float64
	log  bool
}

func scaleOf(counts []int64) Scale {
	most := float64(max(slices.Max(counts), 1))
	return Scale{most, most > 200*float64(max(slices.Min(counts), 1))}
}

// Share returns a count's length, from 0 to 100.
func (s Scale) Share(count int64) float64 {
	if s.log {
		return 100 * math.Log1p(float64(count)) / math.Log1p(s.most)
	}
	return 100 * float64(count) / s.most
}

func (c *Comparison) scale(cost func(Lane) int64) Scale {
	var costs []int64
	for _, lane := range c.Lanes {
		costs = append(costs, cost(lane))
	}
	return scaleOf(costs)
}
