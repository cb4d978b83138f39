package experiment

import (
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// Measure is a cost by which methods can fairly be compared.
type Measure string

// The measures.
const (
	Choices Measure = "choices"
	Time    Measure = "time" // in seconds
)

// ParseMeasure returns the measure of a name.
func ParseMeasure(name string) (Measure, error) {
	if m := Measure(name); m == Choices || m == Time {
		return m, nil
	}
	return "", fmt.Errorf("there is no measure %.40q: choose %s or %s", name, Choices, Time)
}

// Of returns a trial's cost.
func (m Measure) Of(t Trial) float64 {
	if m == Time {
		return t.Time.Seconds()
	}
	return float64(t.Choices)
}

// Summary is one method's trials together. Its spreads are of the finished ones alone, and nil if there are none.
type Summary struct {
	Method   solver.Method `json:"method"`
	Puzzles  int           `json:"puzzles"`
	Finished int           `json:"finished"`
	CutOff   int           `json:"cutOff"`
	Stuck    int           `json:"stuck"`
	Choices  *Spread       `json:"choices"`
	Seconds  *Spread       `json:"seconds"`
}

// Spread describes some costs.
type Spread struct {
	Least  float64 `json:"least"`
	Median float64 `json:"median"`
	Mean   float64 `json:"mean"`
	Most   float64 `json:"most"`
	Total  float64 `json:"total"`
}

// Spread returns that of one measure.
func (s Summary) Spread(m Measure) *Spread {
	if m == Time {
		return s.Seconds
	}
	return s.Choices
}

// OfMethod returns one method's trials, in the order of their puzzles.
func OfMethod(trials []Trial, method solver.Method) (own []Trial) {
	for _, t := range trials {
		if t.Method == method {
			own = append(own, t)
		}
	}
	return own
}

// Summarise sums up one method's trials, and ignores the others.
func Summarise(trials []Trial, method solver.Method) Summary {
	s := Summary{Method: method}
	var choices, seconds []float64
	for _, t := range OfMethod(trials, method) {
		s.Puzzles++
		switch t.Outcome {
		case CutOff:
			s.CutOff++
		case Stuck:
			s.Stuck++
		default:
			s.Finished++
			choices, seconds = append(choices, Choices.Of(t)), append(seconds, Time.Of(t))
		}
	}
	s.Choices, s.Seconds = spreadOf(choices), spreadOf(seconds)
	return s
}

func spreadOf(costs []float64) *Spread {
	n := len(costs)
	if n == 0 {
		return nil
	}
	slices.Sort(costs)
	s := &Spread{Least: costs[0], Median: (costs[(n-1)/2] + costs[n/2]) / 2, Most: costs[n-1]}
	for _, cost := range costs {
		s.Total += cost
	}
	s.Mean = s.Total / float64(n)
	return s
}

// Tally counts the puzzles on which each of two methods cost less.
type Tally struct {
	First, Second, Equal int
	Unknown              int // one was stuck, or was cut off while still no dearer than the other
}

// Against compares two methods' trials, puzzle by puzzle.
func Against(first, second []Trial, m Measure) (tally Tally) {
	beats := func(a, b Trial) bool { return a.Outcome.Finished() && b.Outcome != Stuck && m.Of(a) < m.Of(b) }
	for i, a := range first {
		switch b := second[i]; {
		case beats(a, b):
			tally.First++
		case beats(b, a):
			tally.Second++
		case a.Outcome.Finished() && b.Outcome.Finished():
			tally.Equal++
		default:
			tally.Unknown++
		}
	}
	return tally
}
