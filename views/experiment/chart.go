package experiment

import (
	"math"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/experiment"
	"github.com/pencilmark/pencilmark/views"
)

// The charts place everything by percentages, so they take any width while their words keep their size.

// axis is a logarithmic scale between two powers of ten.
type axis struct {
	measure   experiment.Measure
	low, high int  // exponents
	zero      bool // a count of 0, which has no logarithm, stands apart before the scale
}

// zeroRoom is how much of an axis is kept for 0.
const zeroRoom = 9.0

// leastTime is where a time too short for the clock is drawn.
const leastTime = 1e-6

func axisOf(m experiment.Measure, trials []experiment.Trial) axis {
	a := axis{measure: m}
	var costs []float64
	for _, t := range trials {
		switch cost := m.Of(t); {
		case m == experiment.Time:
			costs = append(costs, max(cost, leastTime))
		case cost == 0:
			a.zero = true
		default:
			costs = append(costs, cost)
		}
	}
	if len(costs) > 0 {
		a.low, a.high = int(math.Floor(math.Log10(slices.Min(costs)))), int(math.Ceil(math.Log10(slices.Max(costs))))
	}
	if a.zero {
		a.low = 0
	}
	a.high = max(a.high, a.low+1)
	return a
}

// at returns a cost's place, from 0 to 100.
func (a axis) at(cost float64) float64 {
	start := 0.0
	if a.zero {
		start = zeroRoom
	}
	if a.zero && cost < 1 {
		return start * cost // a median may be a half
	}
	share := (math.Log10(max(cost, leastTime)) - float64(a.low)) / float64(a.high-a.low)
	return start + (100-start)*share
}

// tick is a grid line, which may have no room for words.
type tick struct {
	at    float64
	words string
}

func (a axis) ticks() (ticks []tick) {
	if a.zero {
		ticks = append(ticks, tick{0, "0"})
	}
	const mostWords = 6
	every := (a.high-a.low)/mostWords + 1
	if a.measure == experiment.Time && a.high-a.low >= mostWords-1 {
		every = max(every, 2) // its words are longer
	}
	for exponent := a.low; exponent <= a.high; exponent++ {
		t := tick{at: a.at(math.Pow10(exponent))}
		if (exponent-a.low)%every == 0 {
			t.words = a.power(exponent)
		}
		ticks = append(ticks, t)
	}
	return ticks
}

func (a axis) power(exponent int) string {
	if a.measure == experiment.Time {
		return views.Seconds(math.Pow10(exponent))
	}
	return "1" + strings.Repeat("0", exponent%3) + []string{"", "k", "M", "G", "T", "P", "E"}[exponent/3]
}

// point is a mark on a chart, from its top left. It stands for a trial.
type point struct {
	x, y     float64
	trial    int
	finished bool
	words    string
}

// points returns one method's trials, placed by a function of each one's puzzle and cost.
func (r Results) points(method int, place func(puzzle int, cost float64) (x, y float64)) (points []point) {
	for i := method; i < len(r.Trials); i += len(r.Methods) {
		t := r.Trials[i]
		x, y := place(i/len(r.Methods), r.Measure.Of(t))
		points = append(points, point{x, y, i, t.Outcome.Finished(), r.puzzleName(i) + ". " + r.costWords(t)})
	}
	return points
}

// strip lays a method's trials along an axis. Multiples of the golden ratio spread them evenly across it.
func (r Results) strip(a axis, method int) []point {
	return r.points(method, func(puzzle int, cost float64) (float64, float64) {
		_, across := math.Modf(0.5 + float64(puzzle)*math.Phi)
		return a.at(cost), 18 + 64*across
	})
}

// growth sets a method's cost against the number of queens.
func (r Results) growth(a axis, method int) []point {
	return r.points(method, func(puzzle int, cost float64) (float64, float64) { return r.sizeAt(puzzle + 1), 100 - a.at(cost) })
}

func (r Results) sizeAt(n int) float64 { return 100 * (float64(n) - 0.5) / float64(r.N) }

func (r Results) sizeTicks() (ticks []tick) {
	for n := r.N; n > 0; n -= (r.N-1)/12 + 1 {
		ticks = append(ticks, tick{r.sizeAt(n), views.Number(n)})
	}
	return ticks
}

// pairs returns a point for each puzzle, with the axis that the two chosen methods share.
func (r Results) pairs() ([]point, axis) {
	across, up := experiment.OfMethod(r.Trials, r.Methods[r.Across]), experiment.OfMethod(r.Trials, r.Methods[r.Up])
	a := axisOf(r.Measure, slices.Concat(across, up))
	points := r.points(r.Up, func(puzzle int, cost float64) (float64, float64) {
		return a.at(r.Measure.Of(across[puzzle])), 100 - a.at(cost)
	})
	for i, t := range across {
		points[i].finished = points[i].finished && t.Outcome.Finished()
		points[i].words += ". " + r.costWords(t)
	}
	return points, a
}
